"""The house rules, and the scoring and turn order that follow from them."""
