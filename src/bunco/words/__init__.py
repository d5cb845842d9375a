"""Localized text for the game."""
