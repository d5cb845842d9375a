"""The rules of a club: its people, dates, seats and money. Like the game, it is told the time."""
