"""Learn to play, and the practice game."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from bunco.game import commands as c
from bunco.game.pacing import turn_at
from bunco.game.rules.presets import PRESETS
from bunco.game.ways import VirtualDice
from bunco.live.opening import Setup
from bunco.views.player.dice import Play
from bunco.words.language import LANGUAGES, words_in
from bunco.words.lesson import lesson, why_it_scored
from tests.support.live import Live, as_player
from tests.support.pages import Visitor, text_of

PRACTICE = Setup(["Anne"], as_listed=True, dice=VirtualDice(seats=12, countdown=0, practice=True))


def test_from_the_front_page_a_stranger_learns_what_scores_when_it_ends_and_where_to_go(server):
    stranger = Visitor(server)
    assert 'href="/learn"' in stranger.get("/").text
    page = stranger.read("/learn")
    for fact in ("Bunco! 21 points", "mini: 5 points", "head table reaches 21", "winners move up"):
        assert fact in page


def test_the_lesson_follows_the_nights_rules_on_screen_and_on_paper(server):
    changes = {"targets": "4,5", "bunco_points": 25, "rotation": "ladder", "wipeout": True}
    night, host = server.night(set=changes), Visitor(server).as_owner()
    [sheet] = PdfReader(BytesIO(host.get(f"{night.home}/files/kit.pdf?part=learn").content)).pages
    for text in (host.read(f"{night.home}/learn"), " ".join(sheet.extract_text().split())):
        for fact in ("The first is 4", "Bunco! 25 points", "losers down one", "wipeout", "9 dice"):
            assert fact in text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("preset", PRESETS)
def test_the_script_is_read_in_a_minute_at_160_words_a_minute(preset, language):
    script = lesson(words_in(language), PRESETS[preset].rules, teams=True, tables=3).script
    assert 60 < len(" ".join(script).split()) < 160


@pytest.mark.parametrize(
    ("dice", "line"),
    [
        ((2, 5, 6), "One die shows 2: 1 point. Roll again!"),
        ((2, 2, 6), "Two dice show 2: 2 points. Roll again!"),
        ((2, 2, 2), "All three show 2. Bunco! 21 points. Roll again!"),
        ((4, 4, 4), "Three of another number is a mini: 5 points. Roll again!"),
        ((1, 4, 4), "No die shows 2, so no points. The dice go to the left."),
    ],
)
def test_each_roll_is_explained(dice, line):
    assert why_it_scored(words_in("en"), dice, 2, PRESETS["standard"].rules) == line


def test_a_practice_game_waits_for_her_explains_itself_and_ends_with_her_place(tmp_path):
    async def scenario(live):
        room = await live.create(PRACTICE)
        page = live.open(room, Play, player=1)

        async def coach():
            return text_of((await page.shown())["play/coach"])

        for number in range(1, 7):
            await live.clock.advance(600)
            assert not room.night.round.started
            assert number == 1 or "won" in await coach()
            await live.send(room, c.StartRound(number))
            while room.night.in_play and len(room.night.rounds) == number:
                await live.clock.advance(60)
                turn = turn_at(room.night, room.night.round.table_of[1])
                if turn and turn.player == 1:
                    rolls = room.night.rolls_made
                    await live.clock.advance(60)
                    assert room.night.rolls_made == rolls
                    await live.send(room, c.Roll(number, 1), as_player(1))
                    assert "You rolled" in await coach()
        assert "of 12. Play again" in await coach()

    Live.run(tmp_path, scenario)


def test_nothing_rolls_while_she_is_away_reading_the_rules(tmp_path):
    async def scenario(live):
        room = await live.create(PRACTICE)
        page = live.open(room, Play, player=1)
        await live.send(room, c.StartRound(1))
        while turn_at(room.night, room.night.round.tables[0]).player == 1:
            await live.clock.advance(2)
            await live.send(room, c.Roll(1, 1), as_player(1))
        await live.clock.advance(5)
        rolls = room.night.rolls_made
        live.close(room, page)
        await live.clock.advance(600)
        assert room.night.rolls_made == rolls

    Live.run(tmp_path, scenario)
