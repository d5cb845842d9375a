import pytest

from bunco.game import SetResult
from tests.support.game import Play, refused


@pytest.mark.parametrize("players", range(2, 8))
def test_two_to_seven_play_for_themselves(players):
    play = Play(players).start()
    assert play.seats() == [list(range(1, players + 1))]
    assert play.scores() == [0] * players
    assert [prize["category"] for prize in play.record()["prizes"]] == [
        "most-points",
        "most-buncos",
    ]


def test_the_first_to_21_wins_even_if_a_late_tap_passes_them():
    play = Play(3).start()
    play.roll(3, points=2, starts=True)
    play.bunco(2)
    play.bunco(3)
    play.confirm(1)
    assert play.scores(round=1) == [0, 21, 23]
    assert [(play.card(p)["wins"], play.card(p)["losses"]) for p in (1, 2, 3)] == [
        (0, 1),
        (1, 0),
        (0, 1),
    ]


def test_the_player_to_the_winners_left_starts_the_next_round():
    play = Play(4)
    play.decide_round(side=1)
    assert play.seats() == [[3, 4, 1, 2]]


def game_of(first_scores, last_scores):
    """Player 1 wins five rounds and player 2 the last."""
    play = Play(2)
    for number in range(1, 7):
        winner, points = (1, first_scores) if number < 6 else (2, last_scores)
        scores = tuple(points[player - 1] for player in play.seats()[0])
        play.do(SetResult(number, 1, (winner,), scores))
    return play.record()["games"]


def test_the_game_is_won_on_points_not_rounds():
    assert game_of((21, 20), (0, 21)) == [{"game": 1, "winners": [2]}]


def test_equal_totals_share_the_game():
    assert game_of((21, 20), (16, 21)) == [{"game": 1, "winners": [1, 2]}]


def test_there_are_no_teams_to_tap_for():
    with refused("roll-needs-player"):
        Play(4).start().roll(None, points=1, starts=True, table=1, team=1)


def test_four_in_teams_change_partners_every_round():
    play = Play(4, layout="tables")
    partners = []
    for _ in range(3):
        partners.append(play.round.tables[0].partner_of(1))
        play.decide_round()
    assert sorted(partners) == [2, 3, 4]
