"""The routes. Those of a night's screens are made from the screens themselves."""
