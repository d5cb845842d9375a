"""Automatic play of a round, with no people at the tables."""

from bunco.game.commands import Confirm, StartRound, TimeIsUp
from bunco.game.decisions.rolling import rolled
from bunco.game.events import Event
from bunco.game.referee import Referee
from bunco.game.rules.dice import EVERY_ROLL
from bunco.game.rules.scoring import every_score
from bunco.game.rules.turns import due

# The average with real dice, including passing them and talking.
SECONDS_A_ROLL = 4.0


def play_round(referee: Referee, seconds_a_roll: float = SECONDS_A_ROLL) -> list[Event]:
    """Play the seated round to its end, with every Bunco called, and return the events.

    The next table to roll is chosen at random, so all keep the same average pace. Only the player
    who is due rolls, so rolls skip the checks that a command gets.
    """
    night, random = referee.night, referee.chance.random
    round, rules = night.rounds[-1], night.rounds[-1].rules
    events = [] if round.started else referee.play(StartRound(round.number))
    playing = [table for table in round.tables if not table.result]
    scores = every_score(round.target, rules)
    timed = rules.timed
    last_roll = night.rolls_made + int(len(playing) * rules.round_seconds / seconds_a_roll)
    while playing:
        if timed and night.rolls_made == last_roll and not round.bell:
            events += referee.play(TimeIsUp(round.number))
        table = playing[int(random() * len(playing))]
        if player := due(round, table):
            dice = EVERY_ROLL[int(random() * 216)]
            roll = rolled(night, round, table, table.side_of[player], player, dice, scores[dice])
            night.apply(roll)
            events.append(roll)
        else:
            events += referee.play(Confirm(round.number, table.number))
            playing.remove(table)
    return events
