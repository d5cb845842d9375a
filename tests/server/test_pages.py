import html
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from bunco.views.core import assets
from tests.support.clubs import Club
from tests.support.pages import Visitor, text_of
from tests.support.server import TWELVE


@pytest.fixture
def owner(server):
    return Visitor(server).as_owner()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"names": "Anne\n" + "B" * 41}, "limit is 40"),
        ({"names": "Anne"}, "at least two"),
        ({"games": "twenty"}, "Games must be a whole number from 1 to 12"),
        ({"prize": "traveller"}, "needs a traveler"),
    ],
)
def test_a_refused_form_says_why_and_keeps_what_was_typed(owner, fields, message):
    typed = {
        "names": "Anne\nBea",
        "games": "3",
        "title": "Jo's <40th>",
        "prize": "most-wins",
        "label": "Wine",
    }
    answer = owner.post("/", data=typed | {"prizes": "own", "preset": "high-table"} | fields)
    assert answer.status_code == 422
    assert message in text_of(answer.text)
    page = html.unescape(answer.text)
    typed |= fields
    assert f"\n{typed['names']}</textarea>" in page
    for name in ("games", "title", "label"):
        assert f'name="{name}" value="{typed[name]}"' in page


@pytest.mark.parametrize("names", ["Anne\r\n\r\n Bea \r\nCato\r\n", "Anne, Bea,Cato,"])
def test_names_are_read_as_they_are_pasted(owner, names):
    assert "3 players" in owner.post("/outlook", data={"names": names}).text


def test_names_are_shown_as_typed_on_every_page(server, owner):
    names = ["<b>Al</b>", "=1+1", "%(name)s {0} {{7*7}}", '"O\'Neil" &amp;', *TWELVE[:4]]
    night = server.night(names, title="<i>Title</i>")
    night.do("name-table", table=1, name="<u>Den</u>")
    night.do("start-round", round=1)
    night.do("roll", id='"><b>', round=1, player=1, mini=True)
    owner.with_key(night, night.player_key(1))
    for page in ["card", "pad", "board", "desk", "results", "rounds", "rounds/1/1", "players"]:
        markup = owner.get(f"{night.home}/{page}").text
        assert not any(tag in markup for tag in ("<b>Al", "<i>Title", "<u>", '"><b>"')), page
        assert all(name in text_of(markup) for name in names[:4]), page
    assert [player["name"] for player in night.record()["players"]] == names


def test_reloading_between_rounds_changes_nothing(owner, night):
    night.decide_round()
    before = night.record()
    for page in ("desk", "desk", "board", "results"):
        owner.read(f"{night.home}/{page}")
    assert night.record() == before


def test_after_the_bell_no_page_gives_a_table_on_paper_a_score_of_0(server, night):
    night.do("start-round", round=1)
    night.do("roll", round=1, player=1, dice=[1, 1, 1])
    host = Visitor(server).as_owner().with_key(night, night.player_key(5))
    for page in ("desk", "board", "rounds", "card"):
        shown = host.read(f"{night.home}/{page}").replace("Eve Gro", "Eve & Gro")
        assert ("Eve & Gro" in shown, "Eve & Gro 0" in shown) == (True, False), page


def test_a_round_ended_on_0_shows_0_an_unknown_score_does_not_and_unplayed_is_blank(server, night):
    night.do("set-result", round=1, table=1, winners=[1, 3], scores=[21, 0])
    night.do("set-result", round=1, table=2, winners=[5, 7])
    for player, totals, grid in [
        (2, "Wins 0 Losses 1 Buncos 0", "6 L 0 Learn"),
        (5, "Wins 1 Losses 0 Buncos 0", "6 W Learn"),
    ]:
        card = Visitor(server).with_key(night, night.player_key(player)).read(f"{night.home}/card")
        assert (totals in card, grid in card) == (True, True), card


def test_after_the_last_round_there_are_results_everywhere_and_no_start(owner, night):
    for _ in range(6):
        night.decide_round()
    owner.with_key(night, night.player_key(1))
    for page in ("card", "pad", "table/2", "board", "desk", "results"):
        markup = owner.get(f"{night.home}/{page}").text
        assert "Most wins" in markup, page
        assert "start-round" not in markup, page


@pytest.mark.parametrize(
    ("players", "body", "said", "unsaid"),
    [
        (
            12,
            {},
            ["team at the head table reaches 21", "Most losses"],
            ["Shout", "ghost", "traveller"],
        ),
        (11, {"rules": "high-table"}, ["21 alone", "Shout", "ghost", "First Bunco"], ["a team at"]),
        (
            12,
            {"set": {"goal": 30, "mini_points": 7, "games": 3}},
            ["reaches 30", "scores 7", "3 games"],
            [],
        ),
        (12, {"set": {"traveller": "2-2-2", "targets": "2,6"}}, ["rolled 2-2-2", "2 and 6"], []),
        (3, {}, ["first player to reach 21", "Most points"], ["head table", "partner"]),
    ],
)
def test_the_rules_page_is_made_from_the_rules_in_force(server, players, body, said, unsaid):
    page = Visitor(server).read(f"{server.night(TWELVE[:players], **body).home}/rules")
    assert [words for words in said if words not in page] == []
    assert [words for words in unsaid if words in page] == []


def test_guests_joining_in_the_same_instant_all_get_in(server):
    night = server.night([])
    guests = [Visitor(server) for _ in TWELVE]
    with ThreadPoolExecutor(12) as pool:
        cards = pool.map(
            lambda guest, name: guest.post(night.home, data={"name": name}), guests, TWELVE
        )
        assert all(
            f"{name} You are in!" in text_of(card.text)
            for name, card in zip(TWELVE, cards, strict=True)
        )
    night.do("draw-seats")
    late = Visitor(server).post(night.home, data={"name": "Late"})
    assert "Ask the host" in late.text
    assert 'value="Late"' in late.text


def test_a_code_is_found_however_it_is_typed(server, night):
    guest = Visitor(server)
    assert guest.get("/", params={"code": f" {night.code.lower()} "}).url.path == night.home
    assert guest.get(night.home.lower()).url.path == night.home
    wrong = guest.get("/", params={"code": "nope"})
    assert "no night with the code “NOPE”" in wrong.text
    assert 'value="nope"' in wrong.text


def test_the_result_form_sends_only_what_was_altered(owner, night):
    night.do("start-round", round=1)
    night.do("roll", round=1, player=5, dice=[1, 1, 1])
    stale = {"winners": "5 7", "score-0": "", "score-1": "", "buncos-5": "", "buncos-6": "1"}
    owner.post(f"{night.home}/rounds/1/2", data=stale).raise_for_status()
    assert night.table(2)["scores"] == [21, 0]
    assert {card["player"] for card in night.record()["standings"] if card["buncos"]} == {5, 6}
    refused = owner.post(f"{night.home}/rounds/1/2", data=stale | {"score-0": "3", "score-1": "29"})
    assert "highest score" in refused.text
    assert 'name="score-1" value="29"' in refused.text
    for score, cause in (("4", "at least 21 points"), ("x", "“x” is not a score")):
        assert (
            cause
            in owner.post(
                f"{night.home}/rounds/1/2", data=stale | {"score-0": "30", "score-1": score}
            ).text
        )


def test_a_new_version_has_new_script_addresses_and_pages_are_never_cached(server, tmp_path):
    copy = shutil.copytree(assets.FOLDER, tmp_path / "static")
    page = Visitor(server).get("/")
    assert f"{assets.prefix_for(assets.sources_in(copy))}/static/" in page.text
    assert page.headers["cache-control"] == "no-store"
    (copy / "static" / "scripts" / "morph.js").write_text("// Changed")
    assert assets.prefix_for(assets.sources_in(copy)) not in page.text


@pytest.mark.parametrize(
    "back", ["//elsewhere.test", "https://elsewhere.test", "/\\elsewhere.test"]
)
def test_the_language_switch_leads_only_to_our_own_pages(server, back):
    answer = Visitor(server).get("/language/nb", params={"back": back}, follow_redirects=False)
    assert answer.headers["location"] == "/"


def test_new_winners_with_the_old_scores_are_asked_about_and_blank_scores_become_unknown(
    owner, night
):
    night.do("set-result", round=1, table=1, winners=[1, 3], scores=[21, 4])
    shown = {"winners": "2 4", "was-score-0": "21", "was-score-1": "4"}
    kept = owner.post(f"{night.home}/rounds/1/1", data=shown | {"score-0": "21", "score-1": "4"})
    assert "Change the scores" in kept.text
    assert night.table(1)["scores"] == [21, 4]
    owner.post(f"{night.home}/rounds/1/1", data=shown | {"winners": "1 3"}).raise_for_status()
    assert night.table(1)["scores"] is None


def test_one_table_needs_its_scores_since_points_decide_the_game(owner, server):
    night = server.night(TWELVE[:3])
    assert "set-result" not in owner.get(f"{night.home}/desk").text
    assert "won on points" in owner.post(f"{night.home}/rounds/1/1", data={"winners": "1"}).text


@pytest.mark.parametrize("page", ["players", "players/2", "tables/1", "traveller", "rounds/1/1"])
@pytest.mark.parametrize("form", [{}, {"type": "add-player"}, {"type": "rename-player"}])
def test_a_form_with_fields_missing_gets_a_message(owner, night, page, form):
    assert owner.post(f"{night.home}/{page}", data=form).status_code == 422


def test_a_poster_can_be_printed_for_a_lobby_with_one_guest(owner):
    night = owner.set_up({"names": "Anne", "lobby": ""})
    poster = owner.get(f"{night.home}/files/kit.pdf", params={"part": "poster"})
    assert poster.content.startswith(b"%PDF")


def test_head_is_answered_wherever_link_checkers_and_calendars_send_it(server, night):
    club = Club(server)
    feed = f"{club.api}/calendar.ics?key={club.keys['member']}"
    for path in ("/", "/healthz", night.home, f"{night.home}/enter", f"{club.home}/enter", feed):
        answer = server.http.head(path)
        assert (answer.status_code, answer.content) == (200, b""), path
