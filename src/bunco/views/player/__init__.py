"""The screens that guests use."""
