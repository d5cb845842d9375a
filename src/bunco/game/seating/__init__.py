"""Seating: the draw, moving between rounds, sections, ghosts and computer players."""
