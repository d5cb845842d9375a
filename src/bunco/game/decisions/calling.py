"""Caller mode: the app calls the rounds, and gets the results from paper cards afterward."""

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.checks import person
from bunco.game.night import Night
from bunco.game.refusal import AlreadyDone, Malformed, Untimely

HIGHEST_TOTAL = 99_999


def next_round(night: Night, command: c.StartRound, now: float) -> list[e.Event]:
    """Start the next round with an empty seating, since players follow the signs."""
    if night.finished or night.finals or command.round > night.rules.rounds:
        raise Untimely("night-over")
    if not night.rounds[-1].bell:
        raise Untimely("before-bell")
    return [e.RoundSeated(command.round, (), night.teams), e.RoundStarted(command.round, now)]


def enter_card(night: Night, command: c.EnterCard) -> list[e.Event]:
    """Enter a card. One that does not add up is kept and flagged: the player may have been late."""
    if night.way.knows_seats:
        raise Untimely("not-caller-mode")
    player = person(night, command.player)
    totals = (command.wins, command.losses, command.buncos, command.minis)
    if not all(
        0 <= total <= HIGHEST_TOTAL for total in (*totals, command.points or 0, command.wipeouts)
    ):
        raise Malformed("bad-total", highest=HIGHEST_TOTAL)
    card = e.CardEntered(player.id, *totals, command.points, command.wipeouts)
    if command.only_if_new and player.id in night.cards:
        kind = AlreadyDone if night.cards[player.id] == card else Untimely
        raise kind("card-entered", name=player.name)
    return [card]


def remove_card(night: Night, command: c.RemoveCard) -> list[e.Event]:
    player = person(night, command.player)
    if player.id not in night.cards:
        raise AlreadyDone("no-card", name=player.name)
    return [e.CardRemoved(player.id)]
