import io
import re

import pypdfium2
import pytest
from PIL import ImageOps, ImageStat
from pypdf import PdfReader

from bunco.files.paper.contents import contents_of
from bunco.game import commands as c
from bunco.game import play_round
from bunco.words.language import words_in
from tests.support.game import Play
from tests.support.pages import Visitor
from tests.support.server import bunco

NAMES = [
    "Bjørn Åsheim",
    "Máŋŋá Ŧuođđa Ǩiǯǯ",
    "Łukasz Żółć",
    "Nguyễn Thị Minh",
    "Жанна Иванова",
    "<b>Al</b>",
]
NAMES += ["=1+1", "Ida", "W" * 40]


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(pdf).pages]


def printed(tmp_path, *arguments):
    done = bunco("print", "--output", tmp_path / "kit.pdf", *arguments)
    assert done.returncode == 0, done.stderr
    return pages_of(tmp_path / "kit.pdf"), done.stderr


def test_a_named_kit_has_every_name_once_in_its_own_seat_and_warns_of_missing_letters(tmp_path):
    (tmp_path / "guests.txt").write_text("\n".join([*NAMES, "王芳"]), "utf-8")
    pages, warnings = printed(tmp_path, "--roster", tmp_path / "guests.txt", "--only", "cards")
    text = " ".join(pages)
    assert len(pages) == 3
    assert [text.count(name) for name in NAMES] == [1] * len(NAMES)
    seats = re.findall(r"Start at: Table (\d), seat (\d)", text)
    assert sorted(map("".join, seats)) == [
        "11",
        "12",
        "13",
        "14",
        "21",
        "22",
        "23",
        "31",
        "32",
        "33",
    ]
    assert warnings == "The font lacks some letters in: 王芳.\n"


def test_a_minus_is_printed_as_a_dash(tmp_path):
    pages, _ = printed(tmp_path, "--players", 4, "--only", "cards", "--title", "−5")
    assert "–5" in pages[0]


@pytest.mark.parametrize(
    ("rotation", "ways"),
    [
        (
            "winners-up",
            [
                ("stay here", "go to table 3"),
                ("go to table 1", "stay here"),
                ("go to table 2", "stay here"),
            ],
        ),
        (
            "ladder",
            [
                ("stay here", "go to table 2"),
                ("go to table 1", "go to table 3"),
                ("go to table 2", "stay here"),
            ],
        ),
    ],
)
def test_signs_say_where_winners_and_losers_go(tmp_path, rotation, ways):
    pages, _ = printed(
        tmp_path, "--players", 12, "--only", "signs", "--set", f"rotation={rotation}"
    )
    # A sign is folded, and has the same on both sides.
    signs = re.split(r"Table \d", " ".join(pages))[1::2]
    for sign, (winners, losers) in zip(signs, ways, strict=True):
        assert f"Winners {winners} Losers {losers}" in sign


def picture_of(pdf, page=0):
    """The page in grays, at one pixel to a point."""
    return pypdfium2.PdfDocument(pdf)[page].render().to_pil().convert("L")


@pytest.mark.parametrize("options", [[], ["--paper", "letter"], ["--ink-saver"]])
@pytest.mark.slow
def test_a_kit_for_twelve_has_eight_pages_at_most_and_leaves_a_margin(tmp_path, options):
    pages, _ = printed(tmp_path, "--players", 12, "--theme", "halloween", *options)
    text = " ".join(pages)
    assert (
        len(pages) <= 8,
        text.count("How to play"),
        "UsSeats1and3Them" in text.replace(" ", ""),
    ) == (
        True,
        1,
        True,
    )
    for number in range(len(pages)):
        picture = picture_of(tmp_path / "kit.pdf", number)
        left, top, right, bottom = ImageOps.invert(picture).getbbox()
        # A quarter of an inch.
        assert min(left, top, picture.width - right, picture.height - bottom) >= 18


def test_saving_ink_halves_it_at_least(tmp_path):
    def ink(*options):
        printed(tmp_path, "--players", 4, "--only", "cards", "--theme", "halloween", *options)
        return 255 - ImageStat.Stat(picture_of(tmp_path / "kit.pdf")).mean[0]

    assert ink("--ink-saver") <= ink() / 2


def test_emoji_in_a_title_are_drawn(tmp_path):
    def drawn(title):
        pages, warnings = printed(tmp_path, "--players", 4, "--only", "cards", "--title", title)
        assert (warnings, "?" in pages[0]) == ("", False)
        return picture_of(tmp_path / "kit.pdf").tobytes()

    assert drawn("Boo 🎃") != drawn("Boo 👻")


@pytest.mark.slow
def test_a_blank_norwegian_kit_on_letter_paper_with_the_rules_on_one_page(tmp_path):
    rules = ["--rules", "wba", "--set", "wipeout=true", "--set", "goal=30"]
    pages, _ = printed(tmp_path, "--players", 11, "--lang", "nb", "--paper", "letter", *rules)
    assert PdfReader(tmp_path / "kit.pdf").pages[0].mediabox[2:] == [612, 792]
    # Cards, tallies, signs and the rules.
    assert len(pages) == 3 + 2 + 2 + 1
    assert pages[0].count("Seire Tap Buncoer Poeng") == 4
    slips, _ = printed(tmp_path, "--players", 11, "--lang", "nb", "--only", "slips")
    assert re.search(r"\b9 ?Bord 3 plass 1", slips[0])
    for words in ("kommer til 30", "stryk", "Spøkelser", "Flest buncoer"):
        assert words in pages[-1]


def test_rounds_are_printed_with_the_targets_they_were_played_with():
    play = Play(8, targets="1,2,3")
    for _ in range(2):
        play_round(play.referee)
    play.do(c.ChangeRules({"targets": "6,5,4,3"}))
    assert contents_of(words_in("en"), play.night).targets == [1, 2, 4, 3]


@pytest.mark.parametrize(("players", "semifinals"), [(12, 0), (20, 4)])
@pytest.mark.slow
def test_each_table_of_the_finals_has_a_tally(tmp_path, players, semifinals):
    rules = ["--set", "finalists=16", "--set", "goal=30"]
    text = " ".join(printed(tmp_path, "--players", players, "--only", "tallies", *rules)[0])
    assert (text.count("Semifinals"), text.count("The final")) == (semifinals, 1)
    assert text.count("the first to reach 30 wins") == semifinals + 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "either"),
        (["--players", 1], "at least two"),
        (["--players", 8, "--theme", "haloween"], "halloween"),
        (["--players", 8, "--output", "no/kit.pdf"], "cannot be written"),
    ],
)
def test_bad_input_exits_2(tmp_path, arguments, cause):
    done = bunco("print", "--output", "kit.pdf", *arguments, cwd=tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert cause in done.stderr


def test_the_desk_prints_the_nights_own_seats_poster_and_results(server):
    night = server.night(
        NAMES[:8], title="Jo's 40th", prizes=[{"category": "most-points", "label": "Wine"}]
    )
    night.do("name-table", table=2, name="Kitchen", symbol="heart")
    night.do("set-result", round=1, table=2, winners=[5, 7], scores=[30, 2])
    parts = {"part": ["cards", "signs", "poster", "results"]}
    assert Visitor(server).get(f"{night.home}/files/kit.pdf", params=parts).status_code == 403
    pdf = (
        Visitor(server)
        .with_key(night, night.host_key)
        .get(f"{night.home}/files/kit.pdf", params=parts)
    )
    *cards, head_sign, poster, results = pages_of(io.BytesIO(pdf.content))
    assert re.search(
        "Жанна Иванова #5 Start at: Kitchen, seat 1", " ".join(cards).replace(" ,", ",")
    ), cards
    assert "Losers go to Kitchen" in head_sign
    assert "Scan to keep score" in head_sign
    assert night.code in poster
    assert "Most points =1+1 30 points · Wine" in results
    assert "1 Жанна Иванова 1 0 0 30" in results
