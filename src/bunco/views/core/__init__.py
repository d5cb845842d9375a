"""The base classes, rendering and page frame that every screen uses."""
