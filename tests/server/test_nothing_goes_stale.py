"""Screens are redrawn when the news says so. After any command, each must equal a fresh one."""

import asyncio
from contextlib import suppress
from random import Random

import pytest

from bunco.game import commands as c
from bunco.game.refusal import Refusal
from bunco.game.ways import VirtualDice
from bunco.live.access import commands as a
from bunco.live.broadcast import screens
from bunco.live.opening import Setup
from bunco.views.board import Board
from bunco.views.host.desk import Desk
from bunco.views.host.prizes import Prizes
from bunco.views.player.card import Card
from bunco.views.player.dice import Play
from bunco.views.player.join import Join
from bunco.views.player.pad import Pad
from bunco.views.player.standings import Results
from tests.support.clock import settled
from tests.support.live import HOST_PHONE, Live

GUESTS = [f"Guest {number}" for number in range(15)]
NIGHTS = {
    "one table": (Setup(GUESTS[:6], "wba", {"games": 1}), (Card, Pad)),
    "ghosts": (Setup(GUESTS[:11], "wba", {"games": 1}), (Card, Pad)),
    "sections": (Setup(GUESTS, "wba", {"section_tables": 2}), (Card, Pad)),
    "dice on screen": (Setup(GUESTS[:6], "wba", dice=VirtualDice(seats=8, countdown=3)), (Play,)),
    "one device": (Setup(GUESTS[:6], dice=VirtualDice(seats=8, one_device=True)), (Play,)),
}


def any_command(night, chance):
    round = night.round
    table, player = chance.choice(round.tables), chance.choice(list(round.table_of))
    past = chance.choice(night.rounds[-2:])
    old = chance.choice(past.tables)
    at_the_table = [
        *[c.Roll(round.number, player, (chance.choice([round.target, 3]),) * 3)] * 3,
        *[c.Roll(round.number, player, points=1, starts=True)] * 3,
        *[c.Confirm(round.number, table.number)] * 4,
        c.Undo(round.number, chance.choice([*round.rolls, "none"])),
        c.Reopen(past.number, old.number),
        c.WithdrawBell(round.number),
        c.GiveTraveller(player, chance.choice([None, round.number])),
        c.Roll(round.number, player, points=7, starts=True),
        a.OwnRoll(round.number, player, points=2),
        c.ShoutBunco(past.number, player),
        c.Undo(past.number, chance.choice([*old.shouts, "none"])),
        *[c.ReportWin(past.number, old.number, chance.choice(old.sides))] * 2,
        a.TakePencil(round.number, table.number),
    ]
    on_screen = [
        *[c.Roll(round.number, player), c.Unpause()] * 3,
        *(c.TakeOver(player), c.CallBunco(round.number, player), c.RollFor(round.number, player)),
        chance.choice([c.Pause(), c.SetWaits(chance.choice([3, 0]))]),
    ]
    result = c.SetResult(
        past.number, old.number, chance.choice(old.sides), buncos={old.seats[0]: 1}
    )
    return chance.choice(
        [
            *(on_screen if night.way.rolls_dice else at_the_table),
            *[result] * (len(round.tables) + 1),
            *[c.StartRound(round.number)] * 2,
            c.RingBell(round.number),
            c.AddPlayer(f"Guest {len(night.players) + 100}"),
            chance.choice([c.RemovePlayer, c.ReturnPlayer])(player),
            a.ClaimName(player),
        ]
    )


def fresh(page):
    """With nothing that was worked out before."""
    room = page.screen.room
    room.night.cache.clear()
    kept, room.screens.rendered = room.screens.rendered, {}
    try:
        return page.screen.render_regions()
    finally:
        room.screens.rendered = kept


@pytest.mark.parametrize("kind", NIGHTS)
@pytest.mark.slow
def test_every_screen_is_told_of_every_change(tmp_path, monkeypatch, kind):
    monkeypatch.setattr(screens, "OVERVIEW_SECONDS", 0)
    chance, (setup, own_screens) = Random(kind), NIGHTS[kind]

    async def scenario(live):
        room, early_seats = await live.create(setup), False
        hosts = (Board, Desk, Results, Join, Prizes, *[Play] * (kind == "one device"))
        pages = [live.open(room, each, HOST_PHONE) for each in hosts]
        pages += [live.open(room, each, player=p) for p in (1, 6) for each in own_screens]
        for _ in range(200):
            command = any_command(room.night, chance)
            with suppress(Refusal):
                await live.send(room, command, HOST_PHONE)
            await live.clock.advance(1.6)
            await asyncio.sleep(0.001)
            await settled()
            shown = [dict(await page.shown()) for page in pages]
            for page, regions in zip(pages, shown, strict=True):
                drawn = fresh(page)
                assert not [name for name in drawn if regions.get(name) != drawn[name]], command
                assert regions == drawn
            early_seats |= bool(room.night.round.next_table)
        assert len(room.night.rounds) > 2
        assert early_seats == (kind == "sections")

    Live.run(tmp_path, scenario)
