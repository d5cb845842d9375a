"""Screens are redrawn when the news says so. After any command, each must equal a fresh one."""

import asyncio
from contextlib import suppress
from random import Random

import pytest

from bunco.game import commands as c
from bunco.game.refusal import Refusal
from bunco.live.access import commands as a
from bunco.live.audience import screens as audience
from bunco.live.nights import Setup
from bunco.web.screens.room import Board, Desk, Join, Results
from bunco.web.screens.table import Card, Pad
from tests.support.live import HOST_PHONE, Live
from tests.support.server import TWELVE


def any_command(night, chance):
    round = night.round
    table, player = chance.choice(round.tables), chance.choice(list(round.table_of))
    past = chance.choice(night.rounds[-2:])
    old = chance.choice(past.tables)
    return chance.choice(
        [
            *[c.Roll(round.number, player, (chance.choice([round.target, 3]),) * 3)] * 3,
            *[c.Roll(round.number, player, hits=1)] * 3,
            *[c.Confirm(round.number, table.number)] * 4,
            *[
                c.SetResult(
                    past.number, old.number, chance.choice(old.sides), buncos={old.seats[0]: 1}
                )
            ]
            * 3,
            *[c.StartRound(round.number)] * 2,
            c.Undo(round.number, chance.choice([*round.rolls, "none"])),
            c.Reopen(past.number, old.number),
            c.RingBell(round.number),
            c.WithdrawBell(round.number),
            c.GiveTraveller(player),
            c.AddPlayer(f"Guest {len(night.players)}"),
            chance.choice([c.RemovePlayer, c.ReturnPlayer])(player),
            a.TakePencil(round.number, table.number),
            a.ClaimName(player),
        ]
    )


@pytest.mark.parametrize(("players", "seed"), [(6, 1), (11, 2)])
def test_every_screen_is_told_of_every_change(tmp_path, monkeypatch, players, seed):
    monkeypatch.setattr(audience, "OVERVIEW_SECONDS", 0)
    chance = Random(seed)

    async def scenario(live):
        room = live.create(Setup(TWELVE[:players], "wba", {"games": 1}, seating="as-listed"))
        kinds = (Board, Desk, Results, Join)
        pages = [live.open(room, kind, HOST_PHONE) for kind in kinds]
        pages += [live.open(room, kind, player=p) for p in (1, 6) for kind in (Card, Pad)]
        for _ in range(200):
            command = any_command(room.night, chance)
            with suppress(Refusal):
                await live.send(room, command, HOST_PHONE)
            await asyncio.sleep(0.001)
            for page in pages:
                assert await page.shown() == page.screen.draw({}), (page.screen.name, command)
        assert len(room.night.rounds) > 2

    Live.run(tmp_path, scenario)
