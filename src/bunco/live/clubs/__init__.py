"""The clubs on this server: in memory while in use, and changed one step at a time."""
