"""Seeded nights of 2 to 60 players."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco.game import Roll, Undo, play_round, record
from bunco.game.events import Rolled
from bunco.game.night import Night
from bunco.game.rules.turns import due
from bunco.live.facts import read_facts, write_facts
from tests.support.game import Play
from tests.support.recount import check_whole_night, ghosts_of


@pytest.mark.parametrize("players", range(2, 61))
def test_a_whole_night_keeps_the_rules_and_replays_from_its_stored_log(players):
    chance = Random(players)
    preset = chance.choice(["standard", "high-table", "wba"])
    play = Play(players, preset, games=2, layout=chance.choice(["auto", "tables"]), seed=players)
    while not play.night.finished:
        play.log += play_round(play.referee)
    played = play.record()
    check_whole_night(played)
    assert record(Night(read_facts(write_facts(play.log)))) == played

    if play.night.teams:
        # Ghosts have no cards, so their wins and losses are counted here.
        ghosts, tables = ghosts_of(played), [t for r in played["rounds"] for t in r["tables"]]
        ghost_wins = sum(len(ghosts & set(table["winners"])) for table in tables)
        ghost_losses = 12 * len(ghosts) - ghost_wins
        wins, losses = (
            sum(card[key] for card in played["standings"]) for key in ("wins", "losses")
        )
        assert wins + ghost_wins == losses + ghost_losses == 2 * len(tables)


@pytest.mark.parametrize("preset", ["standard", "high-table", "wba"])
def test_a_simulated_roll_is_what_its_command_would_have_made(preset):
    simulated, by_hand = (
        Play(11, preset, traveller="any-triple"),
        Play(11, preset, traveller="any-triple"),
    )
    by_hand.start()
    for event in play_round(simulated.referee):
        if isinstance(event, Rolled):
            assert by_hand.do(Roll(1, event.player, event.dice)) == [event]


@settings(max_examples=150)
@given(
    players=st.integers(2, 60),
    preset=st.sampled_from(["standard", "high-table", "wba"]),
    seed=st.integers(0, 10_000),
    rolls=st.integers(0, 120),
    dice=st.sampled_from([(2, 2, 2), (1, 1, 1), (3, 3, 3), (2, 2, 5), (1, 2, 3), (4, 5, 6)]),
)
def test_a_roll_and_its_undo_leave_the_night_as_before(players, preset, seed, rolls, dice):
    play = Play(players, preset, wipeout=True, traveller="any-triple", targets=[2]).start()
    chance, tables = Random(seed), play.round.tables
    for _ in range(rolls):
        if player := due(play.round, chance.choice(tables[:3])):
            play.roll(player, *chance.choices(range(1, 7), k=3))

    def state():
        turns = [due(play.round, table) for table in tables]
        return play.record(), play.round.bell, turns

    before = state()
    play.do(Roll(1, chance.choice(chance.choice(tables[:2]).seats), dice, id="slip"))
    assert state() != before
    play.do(Undo(1, "slip"))
    assert state() == before
