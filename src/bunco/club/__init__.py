"""A club's rules for people, dates, seats and money. Callers pass in the current time."""
