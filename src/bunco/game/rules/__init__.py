"""The house rules, and what a roll is worth and whose it is under them."""
