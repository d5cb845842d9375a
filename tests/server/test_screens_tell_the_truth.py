"""What would otherwise happen unexplained is said, for as long as it is so."""

import re

import pytest

from tests.support.offers import Offers
from tests.support.pages import Visitor, text_of
from tests.support.server import TWELVE


@pytest.fixture
def owner(server):
    return Visitor(server).as_owner()


def test_the_desk_asks_for_the_traveller_until_someone_who_is_here_has_it(server, owner):
    night = server.night(set={"traveller": "bunco"})
    night.do("start-round", round=1)
    night.do("roll", round=1, player=5, dice=[1, 1, 1])
    night.do("remove-player", player=5)
    assert "Eve had the traveler, and has left" in owner.read(f"{night.home}/desk")
    night.do("give-traveller", player=6)
    assert "had the traveler" not in owner.read(f"{night.home}/desk")


def test_a_late_tap_that_passes_the_winner_at_one_table_is_explained(server, owner):
    night = server.night(TWELVE[:3])
    night.do("start-round", round=1)
    night.do("roll", round=1, player=2, points=1, starts=True)
    for player in (1, 2):
        night.do("roll", round=1, player=player, dice=[1, 1, 1])
    assert night.table(1)["scores"] == [21, 22, 0]
    assert "Anne reached 21 first" in owner.read(f"{night.home}/desk")


def test_ending_early_at_one_table_warns_that_the_rounds_points_are_lost(server, owner):
    night, warning = server.night(TWELVE[:3]), "its points do not count"
    night.do("start-round", round=1)
    night.do("roll", round=1, player=1, points=2, starts=True)
    assert warning in owner.get(f"{night.home}/desk").text
    night.do("end-night")
    assert not any(card["points"] for card in night.record()["standings"])
    teams = owner.get(f"{server.night().home}/desk").text
    assert "get no win or loss" in teams
    assert warning not in teams


@pytest.mark.parametrize("games", [1, 2])
def test_a_games_winner_is_named_only_if_there_are_several_games(server, owner, games):
    night = server.night(TWELVE[:3], set={"targets": [1], "games": games})
    for round in range(1, games + 1):
        scores = [21 if player == 1 else 3 for player in night.table(1)["seats"]]
        night.do("set-result", round=round, table=1, winners=[1], scores=scores)
    results = owner.read(f"{night.home}/results")
    assert "Most points Anne" in results
    assert ("Game 1 goes to Anne" in results) == (games > 1)


def test_whoever_a_late_check_in_moves_is_named(owner):
    night = owner.set_up({"names": "\n".join([*TWELVE, "Mia"]), "check-in": ""})
    for player in range(1, 13):
        night.do("return-player", player=player)
    night.do("draw-seats")

    def tables():
        seated = night.record()["rounds"][0]["tables"]
        return {player: table["table"] for table in seated for player in table["seats"]}

    before = tables()
    page = owner.post(f"{night.home}/door", data={"type": "return-player", "player": 13})
    after = tables()
    # Three ghosts at one table would have to partner each other.
    moved = [TWELVE[player - 1] for player in before if before[player] != after[player]]
    assert moved
    assert sorted(re.findall(r"Tell (\w+):", text_of(page.text))) == sorted(moved)


def test_sections_are_named_on_the_desk_and_the_board(server, owner):
    night = server.night([f"Guest {n}" for n in range(16)], set={"section_tables": 2})
    for page in ("desk", "board"):
        assert "section 2" in owner.read(f"{night.home}/{page}").lower(), page


def test_playing_again_keeps_the_tables_names(owner, night):
    night.do("name-table", table=2, name="Kitchen / bar", symbol="heart")
    kept = re.findall(r'name="table-name" value="(.*?)"', owner.get(f"/?again={night.code}").text)
    again = owner.set_up({"names": "\n".join(TWELVE), "table-name": kept})
    assert "Kitchen / bar" in owner.read(f"{again.home}/desk")


def test_a_roll_off_that_bunco_rolls_shows_the_dice_that_decided_it(server, owner):
    prizes = [{"category": "most-wins"}]
    night = server.night(TWELVE[:8], set={"targets": [1]}, prizes=prizes, roll_offs=True)
    night.decide_round()
    night.do("roll-off", prize="most-wins")
    [winner] = night.record()["prizes"][0]["winners"]
    for page in ("prizes", "board"):
        shown = r'class="throw-off">(\w+) <span class="dice" role="img" aria-label="(.*?)"'
        throws = re.findall(shown, owner.get(f"{night.home}/{page}").text)
        sums = {name: sum(map(int, dice.split(","))) for name, dice in throws}
        assert sums.pop(TWELVE[winner - 1]) > max(sums.values())


@pytest.mark.parametrize(("page", "command"), [("desk", "draw-seats"), ("prizes", "set-paid")])
def test_what_cannot_be_taken_back_is_only_offered_behind_a_question(server, owner, page, command):
    night = server.night(pot={"currency": "USD", "buy_in": "5"})
    markup = owner.get(f"{night.home}/{page}").text
    assert {"type": command} in Offers(markup).commands
    assert {"type": command} not in Offers(markup).unasked


@pytest.mark.parametrize(("seated", "place"), [(11, "Any ghost's seat"), (12, "Table 4")])
def test_a_late_guest_in_caller_mode_is_given_a_place(server, owner, seated, place):
    night = server.night(TWELVE[:seated], caller_mode=True)
    night.do("start-round", round=1)
    page = owner.post(f"{night.home}/door", data={"type": "add-player", "name": "Mia"})
    assert f"Mia is checked in. {place}" in text_of(page.text)


def test_the_practice_game_does_not_say_you_rolls(owner):
    page = text_of(owner.post("/play-now").text)
    assert "rolls first" in page
    assert not re.search(r"You (rolls|has|is|was|takes)", page)


def test_a_correction_that_comes_too_late_for_the_finals_says_so(server, owner):
    night = server.night(TWELVE[:8], set={"targets": "1", "finalists": 4})
    night.do("set-result", round=1, table=1, winners=[1, 3])
    night.do("set-result", round=1, table=2, winners=[5, 7])
    warning = "The final: play has begun, so a correction here does not change who is in it."
    assert warning not in owner.read(f"{night.home}/rounds/1/2")
    night.do("start-round", round=2)
    assert warning in owner.read(f"{night.home}/rounds/1/2")
    assert warning not in owner.read(f"{night.home}/rounds/2/1")


def test_a_card_shows_each_game_under_the_targets_it_was_played_with(server):
    night = server.night(TWELVE[:8], set={"targets": "1", "games": 3})
    night.do("set-result", round=1, table=1, winners=[1, 3])
    night.do("set-result", round=1, table=2, winners=[5, 7])
    night.do("change-rules", set={"targets": "6"})
    card = Visitor(server).with_key(night, night.player_key(1)).read(f"{night.home}/card")
    assert "Game 1 1 W Game 6 2 3 Learn" in card


def test_a_final_comes_to_a_finalist_who_stays_at_her_table(server, owner):
    night = server.night(TWELVE[:8], set={"targets": "1", "finalists": 4}, stay={"5": 2})
    night.do("set-result", round=1, table=1, winners=[1, 3])
    night.do("set-result", round=1, table=2, winners=[5, 7])
    for player, told in ((5, "Stay at table 2"), (1, "Go to table 2")):
        visitor = Visitor(server).with_key(night, night.player_key(player))
        assert told in visitor.read(f"{night.home}/card")
    assert "played at table 2" in owner.read(f"{night.home}/table/1")
    assert "Table 1 plays here" in owner.read(f"{night.home}/table/2")
