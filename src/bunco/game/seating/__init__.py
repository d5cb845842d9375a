"""Who sits where: the draw, moving, sections, and those who fill empty seats."""
