"""Options and error handling that several commands share."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from bunco.files import sheets
from bunco.files.guest_list import GuestList, How, read_guests
from bunco.files.guest_list.notes import report_lines
from bunco.files.rule_files import LARGEST_FILE, read_rules
from bunco.files.text import ENCODINGS, read_file
from bunco.game.players import FEWEST_PLAYERS, MOST_PLAYERS, checked_names
from bunco.game.refusal import Malformed, Refusal
from bunco.game.rules.presets import PRESETS, house_rules
from bunco.words.language import LANGUAGES, Words, system_language, words_in
from bunco.words.refusals import explain

players_option = click.option(
    "--players", type=int, required=True, help=f"How many, {FEWEST_PLAYERS} to {MOST_PLAYERS}."
)
rules_option = click.option(
    "--rules",
    default="standard",
    metavar="PRESET_OR_FILE",
    help=f"{', '.join(PRESETS)}, or a TOML file.",
)
set_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="OPTION=VALUE",
    help="Change a house rule, such as games=3. May be repeated.",
)
column_option = click.option(
    "--column",
    metavar="COLUMN",
    default="",
    help="Where the names are: a heading or a number; 1+2 joins two.",
)
sheet_option = click.option("--sheet", metavar="NAME", default="", help="Which sheet of an xlsx.")
encoding_option = click.option(
    "--encoding", type=click.Choice(ENCODINGS), help="If the letters come out wrong."
)
database_option = click.option(
    "--database",
    metavar="PATH_OR_URL",
    envvar="BUNCO_DATABASE",
    help="Where nights are kept; by default your data folder.",
)
lang_option = click.option(
    "--lang",
    "words",
    type=click.Choice(LANGUAGES),
    envvar="BUNCO_LANG",
    callback=lambda context, option, language: words_in(language or system_language()),
    help="The language; by default the computer's.",
)


class BadInput(click.ClickException):
    exit_code = 2


@contextmanager
def refusals_in(words: Words) -> Iterator[None]:
    """Turn a refusal into a command-line error in the given language."""
    try:
        yield
    except Refusal as refusal:
        raise BadInput(explain(words, refusal)) from None


def chosen_rules(rules: str, settings: Sequence[str]) -> tuple[str, dict[str, object]]:
    """Return the validated preset and changes from `--rules` and `--set`."""
    changes: dict[str, object] = {}
    if rules not in PRESETS and (Path(rules).suffix or os.path.lexists(rules) or os.sep in rules):
        _, rules, changes = read_rules(read_file(rules, LARGEST_FILE))
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise Malformed("bad-setting", value=setting)
        changes[name.strip()] = value
    house_rules(rules, changes)
    return rules, changes


def check_players(players: int) -> None:
    if players < FEWEST_PLAYERS:
        raise Malformed("too-few-players")
    if players > MOST_PLAYERS:
        raise Malformed("too-many-players", most=MOST_PLAYERS)


def read_roster(words: Words, path: str, how: How) -> GuestList:
    """Read a guest list, and say on standard error how its columns and odd rows were read."""
    guests = read_guests(read_file(path, sheets.LARGEST_FILE), how)
    if guests.unclear:
        ways = [f"{each.at + 1} ({' · '.join(each.samples)})" for each in guests.columns]
        raise Malformed("which-column", choices=ways)
    for line in report_lines(words, guests):
        click.echo(line, err=True)
    if not checked_names(guests.names):
        raise Malformed("no-names")
    return guests
