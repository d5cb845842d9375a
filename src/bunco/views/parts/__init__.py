"""Views that several screens have."""
