"""File import and export."""
