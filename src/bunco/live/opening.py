"""Builds a new night's row and first log entry from the host's choices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random, SystemRandom
from typing import Literal

from bunco.game.commands import (
    DrawSeats,
    KeepAtTable,
    NameTable,
    SetDetails,
    SetGroups,
    SetHouseNotes,
    SetPrices,
)
from bunco.game.details import Details
from bunco.game.events import PaidSet
from bunco.game.players import FEWEST_PLAYERS
from bunco.game.prizes.stakes import Stakes
from bunco.game.referee import Referee
from bunco.game.refusal import Malformed
from bunco.game.seating.staying import cannot_stay
from bunco.game.ways import VirtualDice
from bunco.game.wishes import Group
from bunco.live.access.events import AddressSet
from bunco.live.access.public import public_address
from bunco.live.facts import Fact, write_facts
from bunco.store.log import Entry, PackedEntries
from bunco.store.rows import NightRow
from bunco.themes import checked_theme

Seating = Literal["now", "later", "check-in"]


@dataclass(frozen=True)
class Setup:
    """What the host chose for a new night. `stays` maps players to their fixed tables."""

    players: Sequence[str] = ()
    preset: str = "standard"
    changes: Mapping[str, object] = field(default_factory=dict)
    stakes: Stakes = field(default_factory=Stakes)
    details: Details = field(default_factory=Details)
    seating: Seating = "now"
    dice: VirtualDice | None = None
    address: str | None = None
    caller_mode: bool = False
    table_names: Sequence[NameTable] = ()
    club: str | None = None
    as_listed: bool = False
    groups: Sequence[Group] = ()
    stays: Mapping[int, int] = field(default_factory=dict)
    paid: Sequence[int] | None = None
    prices: SetPrices | None = None
    house_notes: str = ""


def opening(
    setup: Setup, now: float, chance: Random | None = None
) -> tuple[NightRow, PackedEntries]:
    referee = Referee(chance or SystemRandom())
    events: list[Fact] = [
        *referee.open(
            setup.players,
            setup.preset,
            setup.changes,
            setup.stakes,
            dice=setup.dice,
            caller_mode=setup.caller_mode,
            at_the_door=setup.seating == "check-in",
            as_listed=setup.as_listed,
        )
    ]
    starts, theme = setup.details.starts or now, checked_theme(setup.details.theme)
    events += referee.play(SetDetails(replace(setup.details, starts=starts, theme=theme)))
    for name in setup.table_names:
        events += referee.play(name)
    if setup.address is not None:
        events.append(AddressSet(public_address(setup.address)))
    if setup.groups:
        events += referee.play(SetGroups(tuple(setup.groups)))
    for player, table in setup.stays.items():
        events += referee.play(KeepAtTable(player, table))
    if setup.paid is not None:
        events.append(PaidSet(tuple(setup.paid), True))
    if setup.prices:
        events += referee.play(setup.prices)
    if setup.house_notes.strip():
        events += referee.play(SetHouseNotes(setup.house_notes))
    if setup.seating == "now":
        if max(len(referee.night.present), referee.night.dice.seats) < FEWEST_PLAYERS:
            raise Malformed("too-few-players")
        events += referee.play(DrawSeats(), now)
        for player in cannot_stay(referee.night):
            raise Malformed("unknown-table", table=setup.stays[player])
    title = referee.night.details.title
    row = NightRow(
        0, "", "", title, now, len(referee.night.expected), False, entries=1, club=setup.club
    )
    # No command can have an empty id, so this entry's id cannot clash with one.
    return row, PackedEntries.of([Entry(0, 1, "", "open-night", "host", now, write_facts(events))])
