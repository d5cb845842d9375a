"""Lookups and preconditions shared by several commands."""

from bunco.game.night import Night, Stage
from bunco.game.players import Player
from bunco.game.refusal import Malformed, Untimely
from bunco.game.round import Round
from bunco.game.table import Table


def current_round(night: Night, number: int) -> Round:
    match night.stage:
        case Stage.OVER:
            raise Untimely("night-over")
        case Stage.GATHERING:
            raise Untimely("not-seated")
        case Stage.ROUNDS | Stage.FINALS:
            if number != len(night.rounds):
                raise Untimely("other-round", round=number, current=len(night.rounds))
            return night.rounds[-1]


def correctable_round(night: Night, number: int) -> Round:
    """Return the numbered round if it is current, or is the one before and can be reopened."""
    round = night.reopenable
    return round if round and round.number == number else current_round(night, number)


def started_round(night: Night, number: int) -> Round:
    round = current_round(night, number)
    if not round.started:
        raise Untimely("not-started", round=number)
    return round


def real_dice_only(night: Night) -> None:
    """Refuse with dice on screen, where there are no entry errors to undo, only bad rolls."""
    if night.way.rolls_dice:
        raise Untimely("dice-on-screen")


def table_in(round: Round, number: int) -> Table:
    table = round.table(number)
    if not table:
        raise Malformed("unknown-table", table=number)
    return table


def table_of(night: Night, round: Round, player: int) -> Table:
    if player in round.table_of:
        return round.table_of[player]
    if player in night.players:
        raise Untimely("not-playing", name=night.players[player].name)
    raise Malformed("unknown-player", player=player)


def person(night: Night, player: int) -> Player:
    if player not in night.players or night.players[player].ghost:
        raise Malformed("unknown-player", player=player)
    return night.players[player]


def credited(night: Night, table: Table, player: int) -> int | None:
    """Return the player whose card a roll from this seat goes on, if any."""
    if not night.players[player].ghost:
        return player
    return table.partner_of(player) if table.rules.ghost_bunco == "partner" else None
