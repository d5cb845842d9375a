"""The odds of the game, computed exactly or by simulation."""
