"""Score cards, prizes and the pot, all computed from the tables' results."""
