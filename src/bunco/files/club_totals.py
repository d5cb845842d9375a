"""A club's totals as a sheet."""

from datetime import date

from bunco.club import money
from bunco.club.club import Club
from bunco.files.results import Cell, Sheet
from bunco.words.language import Words
from bunco.words.money import as_decimal


def totals_sheet(words: Words, club: Club, since: date, until: date) -> Sheet:
    say, currency = words.say, club.settings.currency
    counts = [say("Nights"), say("Wins"), say("Losses"), say("Buncos")]
    rows: list[list[Cell]] = [
        [club.people[person].name, *counted, as_decimal(winnings, currency)]
        for person, *counted, winnings in money.best_first(club, since, until)
    ]
    return Sheet(say("Totals"), [say("Player"), *counts, say("Winnings")], rows)
