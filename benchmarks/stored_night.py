"""A stored night that is some rounds in, tapped as scorekeepers would: without the misses."""

from dataclasses import replace
from itertools import count
from random import Random

from bunco.game import commands as c
from bunco.game.rules.dice import roll_dice
from bunco.game.rules.scoring import score
from bunco.live.access.rights import Sender
from bunco.live.envelopes import Envelope, type_of
from bunco.live.nights import Nights, Setup
from bunco.store.log import Entry

ROLLS_AT_A_TABLE = 50
OWNER = Sender(owner=True)

_ids = count()


def envelope_for(command: c.Command) -> Envelope:
    command_id = f"benchmark-{next(_ids):010}"
    if isinstance(command, c.Roll):
        command = replace(command, id=command_id)
    return Envelope(command_id, type_of(command), command)


def store_night(nights: Nights, players: int, in_round: int) -> str:
    """Returns its code. Round `in_round` has just started."""
    chance = Random(players)
    room = nights.create(Setup([f"Player {n}" for n in range(players)], changes={"games": 4}))
    entries: list[Entry] = []

    def play(command: c.Command) -> None:
        entries.append(room.play(OWNER, envelope_for(command), nights.clock.now())[0])

    for number in range(1, in_round):
        play(c.StartRound(number))
        play(c.RingBell(number))
        round = room.night.rounds[-1]
        for table in round.tables:
            for roll in count():
                if roll >= ROLLS_AT_A_TABLE and table.leading_side is not None:
                    break
                dice = roll_dice(chance)
                if score(dice, round.target, room.night.rules).points:
                    play(c.Roll(number, chance.choice(table.seats), dice))
            play(c.Confirm(number, table.number))
    play(c.StartRound(in_round))
    nights.log.append(entries)
    nights.drop(room)
    return room.code
