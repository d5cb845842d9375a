"""Shortcuts for playing a night through the referee."""

from random import Random

import pytest

from bunco.game import Confirm, DrawSeats, Referee, Refusal, Roll, SetResult, StartRound, record


class Play:
    """Seated as listed, so in round 1 players 1 and 3 meet 2 and 4 at the head table."""

    def __init__(self, players=12, preset="standard", *, prizes=None, seed=0, **changes):
        self.referee = Referee(Random(seed))
        names = [f"P{number}" for number in range(1, players + 1)]
        self.log = self.referee.open(names, preset, changes, prizes)
        self.do(DrawSeats(as_listed=True))

    @property
    def night(self):
        return self.referee.night

    @property
    def round(self):
        return self.night.round

    def do(self, command, now=0.0):
        events = self.referee.play(command, now)
        self.log += events
        return events

    def start(self):
        self.do(StartRound(self.round.number))
        return self

    def roll(self, player, *dice, **fields):
        """Returns the roll's id."""
        return self.do(Roll(self.round.number, player, dice or None, **fields))[0].id

    def bunco(self, player, **fields):
        return self.roll(player, *[self.round.target] * 3, **fields)

    def confirm(self, *tables):
        for table in tables:
            self.do(Confirm(self.round.number, table))

    def decide_round(self, side=0):
        for table in self.round.tables:
            self.do(SetResult(self.round.number, table.number, table.sides[side]))

    def record(self):
        return record(self.night)

    def scores(self, table=1, round=0):
        return self.record()["rounds"][round - 1]["tables"][table - 1]["scores"]

    def seats(self, round=0):
        return [table["seats"] for table in self.record()["rounds"][round - 1]["tables"]]

    def card(self, player):
        return next(card for card in self.record()["standings"] if card["player"] == player)

    def prize(self, category):
        return next(p["winners"] for p in self.record()["prizes"] if p["category"] == category)

    def ghosts(self):
        return {player["id"] for player in self.record()["players"] if player["ghost"]}


def refused(code):
    """Expects a refusal with this code."""
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)
