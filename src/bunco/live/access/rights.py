"""Who may send which command."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from bunco.game import commands as c
from bunco.game.night import Night, Stage
from bunco.game.pacing import roller_for
from bunco.game.refusal import Forbidden
from bunco.game.round import Round
from bunco.game.table import HEAD_TABLE, Table
from bunco.live.access import commands as a
from bunco.live.access.keys import (
    CLUB_MEMBER,
    CLUB_ORGANIZER,
    HOST,
    ORGANIZERS_HOST,
    VOLUNTEER,
    KeyHolder,
)
from bunco.live.requests import AnyCommand

# Guests can still make corrections for this many seconds after a night ends.
GUESTS_CORRECT_FOR = 10 * 60


@dataclass(frozen=True)
class Sender:
    """Who sent a request: their verified keys with generations, and a browser's `device`."""

    keys: Mapping[KeyHolder, int] = field(default_factory=dict)
    owner: bool = False
    device: str | None = None

    @cached_property
    def host(self) -> bool:
        return self.organizer or HOST in self.keys

    @property
    def organizer(self) -> bool:
        """Whether the sender organizes the club, or the night's club. The owner organizes all."""
        return self.owner or ORGANIZERS_HOST in self.keys or CLUB_ORGANIZER in self.keys

    @property
    def member(self) -> bool:
        """Whether the sender may open the club's pages."""
        return self.organizer or CLUB_MEMBER in self.keys

    @property
    def volunteer(self) -> bool:
        return self.host or VOLUNTEER in self.keys

    @cached_property
    def player(self) -> int | None:
        return next((holder.subject for holder in self.keys if holder.role == "player"), None)

    def scores(self, round: Round | None, table: int) -> bool:
        """Whether the sender may keep this table's score."""
        if self.host or KeyHolder("table", table) in self.keys:
            return True
        seated_at = round.table_of.get(self.player or 0) if round else None
        return seated_at is not None and seated_at.number == table

    @property
    def keyless(self) -> bool:
        """Whether the sender has only the join code."""
        return not self.keys and not self.owner

    @property
    def signature(self) -> str:
        """The sender's name in the log."""
        if self is SERVER:
            return "bunco"
        if self.player:
            return f"player {self.player}"
        if self.host:
            return "host"
        if self.volunteer:
            return "volunteer"
        return next((f"table {holder.subject}" for holder in self.keys), "guest")


SERVER = Sender(owner=True)
# These stand in for anyone with such a key, so that all of them can be shown the same buttons.
ANY_HOST = Sender({HOST: 0})
ANY_VOLUNTEER = Sender({VOLUNTEER: 0})


@lru_cache(maxsize=1024)
def table_sender(table: int) -> Sender:
    return Sender({KeyHolder("table", table): 0})


def as_player(player: int) -> Sender:
    return Sender({KeyHolder("player", player): 0})


def guests_locked_at(night: Night) -> float | None:
    """Return the time from which only a host can change a finished night."""
    return None if night.ended_at is None else night.ended_at + GUESTS_CORRECT_FOR


def table_number_for(round: Round, command: AnyCommand) -> int | None:
    """Return the number of the table that a pad's command acts on, or None."""
    match command:
        case (
            c.Roll(player=int(player))
            | c.ShoutBunco(player=player)
            | c.GiveTraveller(player)
            | c.TakeBackTraveller(player)
        ):
            return round.table_of[player].number if player in round.table_of else None
        case c.Undo(command=roll):
            return round.rolls[roll].table if roll in round.rolls else None
        case c.Roll() | c.Confirm() | c.Reopen() | c.ReportWin() | a.TakePencil():
            return command.table
        case _:
            return None


def table_for(night: Night, command: AnyCommand) -> tuple[Round, Table] | None:
    """Return the round and table that a pad's command acts on, if both exist."""
    round = _round(night, getattr(command, "round", None) or 0)
    table = round.table(table_number_for(round, command) or 0) if round else None
    return (round, table) if round and table else None


def check_rights(night: Night, sender: Sender, command: AnyCommand) -> None:
    """Raise unless the sender may send the command.

    A command for an unknown round or table passes, so that the referee gives the precise refusal.
    """
    if sender.host or isinstance(command, a.ClaimName | a.JoinLobby):
        return
    match command:
        case _ if sender.volunteer and _a_volunteer_may(night, command):
            return
        case a.RenewKey(role="player") if command.subject == sender.player:
            return
        case c.RollFor() if night.dice.only_if_disconnected and sender.player and sender.device:
            waiting = night.round.table_of.get(command.player) if night.round else None
            if not waiting or sender.player not in waiting.seats:
                raise Forbidden("other-table")
        case c.Roll() | c.CallBunco() | c.TakeOver() if night.way.rolls_dice and sender.keys:
            if not sender.player or _roller(night, command.player or 0) != sender.player:
                raise Forbidden("own-rolls-only")
        case _ if not night.way.has_pads and sender.keys:
            raise Forbidden("host-only")
        case c.StartRound() | c.RingBell() | c.WithdrawBell() if sender.keys:
            round = _round(night, command.round)
            if round and not sender.scores(round, HEAD_TABLE):
                raise Forbidden("head-table-only")
        case a.OwnRoll() if sender.keys and _roller(night, command.player or 0) != sender.player:
            raise Forbidden("own-rolls-only")
        case (
            c.Roll()
            | c.ShoutBunco()
            | c.Undo()
            | c.Confirm()
            | c.Reopen()
            | c.ReportWin()
            | c.GiveTraveller(round=int())
            | c.TakeBackTraveller()
            | a.TakePencil()
        ) if sender.keys:
            round = _round(night, command.round or 0)
            table = table_number_for(round, command) if round else None
            if table is not None and not sender.scores(round, table):
                raise Forbidden("other-table")
            # Only a host can take back what a host entered.
            found = round.table(table or 0) if round else None
            if isinstance(command, c.Reopen) and found:
                drops_counts = found.host_counts and not command.keep_written
                if found.source == "host" or (found.source == "table" and drops_counts):
                    raise Forbidden("host-only")
        case _:
            raise Forbidden("host-only" if sender.keys else "wrong-key")


def _a_volunteer_may(night: Night, command: AnyCommand) -> bool:
    match command:
        case c.EnterCard() | c.RemoveCard() | c.ReturnPlayer() | c.AddPlayer(replaces=None):
            return night.stage is not Stage.OVER
        case c.SetPaid(player=int()):
            return night.stage is not Stage.OVER
        case c.RemovePlayer():
            # Taking back a check-in.
            return night.stage is not Stage.OVER and not night.has_played(command.player)
        case c.SetResult():
            earliest = night.reopenable.number if night.reopenable else 0
            in_time = night.stage is not Stage.OVER and command.round >= earliest
            return in_time and not night.way.rolls_dice
        case _:
            return False


def _roller(night: Night, player: int) -> int:
    table = night.round.table_of.get(player) if night.round else None
    return roller_for(night, table, player) if table else player


def _round(night: Night, number: int) -> Round | None:
    return night.rounds[number - 1] if 1 <= number <= len(night.rounds) else None
