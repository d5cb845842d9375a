"""A stored night that is some rounds in, with the taps that pads would have sent."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

from bunco.game import commands as c
from bunco.game.rules.dice import Dice, roll_dice
from bunco.game.rules.scoring import score
from bunco.game.table import Table
from bunco.live.access.rights import Sender
from bunco.live.clock import Clock
from bunco.live.nights import Nights
from bunco.live.opening import Setup
from bunco.live.requests import CommandRequest, type_of
from bunco.store.database import open_database
from bunco.store.log import Entry
from bunco.store.sql_log import SqlLog

ROLLS_AT_A_TABLE = 50
OWNER = Sender(owner=True)

# A page's ids are random, which scatters them through the database's index.
_ids = Random(0)


@contextmanager
def nights_in(database: Path, clock: Clock | None = None) -> Iterator[Nights]:
    with open_database(str(database)) as engine, closing(SqlLog(engine)) as log:
        nights = Nights(log, clock)
        yield nights
        nights.worker.release_processes()


def request_for(command: c.Command) -> CommandRequest:
    command_id = f"{_ids.getrandbits(80):020x}"
    if isinstance(command, c.Roll):
        command = replace(command, id=command_id)
    return CommandRequest(command_id, type_of(command), command)


def _tap(round: int, table: Table, dice: Dice, points: int, chance: Random) -> c.Roll:
    """A Bunco names its player, and other points only the team."""
    if points == table.rules.bunco_points:
        return c.Roll(round, chance.choice(table.seats), dice, starts=True)
    return c.Roll(round, table=table.number, team=chance.choice([1, 2]), points=points, starts=True)


def store_night(database: Path, players: int, in_round: int, games: int = 4) -> str:
    """Returns its code. Round `in_round` has just started; or, past the last, the night is over."""
    with nights_in(database) as nights:
        return asyncio.run(_store(nights, players, in_round, games))


async def _store(nights: Nights, players: int, in_round: int, games: int) -> str:
    chance, names = Random(players), [f"Player {n}" for n in range(players)]
    room = await nights.create(Setup(names, changes={"games": games}))
    entries: list[Entry] = []

    def play(command: c.Command) -> None:
        entries.append(room.play(OWNER, request_for(command), nights.clock.now())[0])

    for number in range(1, in_round):
        play(c.StartRound(number))
        play(c.RingBell(number))
        round = room.night.rounds[-1]
        for table in round.tables:
            for roll in count():
                if roll >= ROLLS_AT_A_TABLE and table.leading_side is not None:
                    break
                dice = roll_dice(chance)
                if points := score(dice, round.target, room.night.rules).points:
                    play(_tap(round.number, table, dice, points, chance))
            play(c.Confirm(number, table.number))
        await nights.log.append(entries, room.current_row())
        entries.clear()
    if not room.night.finished:
        play(c.StartRound(in_round))
    await nights.log.append(entries)
    room.close()
    return room.code
