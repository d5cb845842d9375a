import json
import tomllib

import pytest

from bunco.files.rule_files import read_rules, write_rules
from bunco.game import Refusal, house_rules
from bunco.words.language import words_in
from bunco.words.refusals import explain
from tests.support.server import bunco

CLEAN = (
    'name = "Bjørns regler"\npreset = "wba"\n\ngames = 2\ntargets = [2, 3]\ntraveller = "2-2-2"\n'
)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace('= "', "= “").replace('"', "”").encode(),
        CLEAN.replace("games", "[rules]\ngames").encode(),
    ],
    ids=range(8),
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    found = read_rules(content)
    assert found.name == "Bjørns regler"
    assert (found.rules.games, found.rules.targets, found.rules.rotation) == (2, (2, 3), "ladder")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'games = 2\nrotaton = "ladder"', ["Line 2", "Did you mean “rotation”?"]),
        (b'\n\nrotation = "lader"', ["Line 3", "rotation", "Did you mean “ladder”?"]),
        (b'preset = "hightable"', ["Line 1", "Did you mean “high-table”?"]),
        (b"games = 2\nrotation = laddr\n", ["Line 2", "Did you mean “ladder”?"]),
        (b"games = 2\nrotation: ladder\n", ["Line 2", "one rule per line"]),
        (b"games = 2\ngames = 3", ["Line 2", "already set"]),
        (b"games = 2\nround_seconds = 60", ["Line 2", "no effect"]),
        (b"[games]\nmany = 2", ["Line 1", "whole number"]),
        (b"# Nothing\n", ["no rules"]),
        (b"games = " + b"[" * 5000, ["no rules"]),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", ["not text"]),
        (b"#" * 64_001, ["64 kB"]),
    ],
    ids=range(12),
)
def test_a_fault_gets_its_line_and_the_nearest_word(content, words):
    with pytest.raises(Refusal) as refusal:
        read_rules(content)
    message = explain(words_in("en"), refusal.value)
    assert [word for word in words if word not in message] == [], message


def test_what_is_written_is_toml_and_reads_back():
    rules = house_rules("high-table", {"ends_on": "timer", "round_seconds": 90, "targets": "6,6"})
    name = 'Åse’s "best" \\ rules 🎲'
    text = write_rules(words_in("nb"), name, "high-table", rules)
    assert tomllib.loads(text)["round_seconds"] == 90
    found = read_rules(text.encode())
    assert (found.name, found.preset, found.rules) == (name, "high-table", rules)


def test_the_command_line_takes_a_file_and_set_overrides_it(tmp_path):
    (tmp_path / "ours.toml").write_text(CLEAN, "utf-8")
    done = bunco(
        "simulate",
        "--players",
        8,
        "--json",
        "--rules",
        "ours.toml",
        "--set",
        "games=3",
        cwd=tmp_path,
    )
    rules = json.loads(done.stdout)["rules"]
    assert (rules["games"], rules["targets"], rules["rotation"]) == (3, [2, 3], "ladder")
    missing = bunco("plan", "--players", 8, "--rules", "theirs.toml", cwd=tmp_path)
    assert missing.returncode == 2
    assert "theirs.toml cannot be read" in missing.stderr
