"""`bunco print`."""

from pathlib import Path
from random import Random, SystemRandom
from textwrap import wrap

import click

from bunco.cli import shared
from bunco.files.guest_list import GuestList, How
from bunco.files.paper.contents import KIT, PARTS, contents_of
from bunco.files.paper.style import PAPERS, Paper, Style
from bunco.game.commands import DrawSeats, SetDetails, SetGroups
from bunco.game.details import Details
from bunco.game.referee import Referee
from bunco.game.refusal import Malformed
from bunco.themes import THEMES, checked_theme
from bunco.words.language import Words
from bunco.words.wishes import unmet_wishes

# The poster has a link for joining a night, and this command stores no night.
PRINTABLE = [part for part in PARTS if part not in ("poster", "results", "money")]


@click.command("print")
@click.option("--players", type=int, help="How many, for blank cards.")
@click.option("--roster", metavar="FILE", help="A guest list, for named cards with drawn seats.")
@shared.column_option
@shared.sheet_option
@shared.encoding_option
@click.option("--output", metavar="FILE.pdf", required=True, help="Where to write it.")
@click.option(
    "--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", show_default=True
)
@click.option(
    "--only", type=click.Choice(PRINTABLE), multiple=True, help="Just this part. May be repeated."
)
@click.option("--large", is_flag=True, help="Large print: a whole page for each card.")
@click.option(
    "--theme",
    metavar="NAME",
    default="classic",
    help="\b\nOne of these, or your own color and emoji, such as '#7b2ff7 EMOJI':\n"
    + "\n".join(wrap(", ".join(THEMES), 50, break_on_hyphens=False)),
)
@click.option("--ink-saver", is_flag=True, help="The same design in outline.")
@click.option("--title", default="", help="A name for the night.")
@click.option("--seed", type=int, help="The same seed gives the same seats.")
@shared.rules_option
@shared.set_option
@shared.lang_option
def print_kit(
    players: int | None,
    roster: str | None,
    column: str,
    sheet: str,
    encoding: str | None,
    output: str,
    paper: Paper,
    only: tuple[str, ...],
    large: bool,
    theme: str,
    ink_saver: bool,
    title: str,
    seed: int | None,
    rules: str,
    settings: tuple[str, ...],
    words: Words,
) -> None:
    """Make the paper kit: score cards, tallies, table signs and the rules."""
    from bunco.files.paper.kit import make_pdf
    from bunco.files.paper.typefaces import unprintable

    with shared.refusals_in(words):
        if (players is None) == (roster is None):
            raise Malformed("players-or-roster")
        style = Style(checked_theme(theme), paper, large, ink_saver)
        how = How(column, sheet, encoding or "")
        listed = shared.read_roster(words, roster, how) if roster is not None else GuestList()
        guests = listed.names
        shared.check_players(players or len(guests))
        referee = Referee(SystemRandom() if seed is None else Random(seed))
        referee.open(guests or map(str, range(players or 0)), *shared.chosen_rules(rules, settings))
        referee.play(SetDetails(Details(title)))
        referee.play(SetGroups(tuple(listed.groups())))
        referee.play(DrawSeats())
        for line in unmet_wishes(words, referee.night):
            click.echo(line, err=True)
        contents = contents_of(words, referee.night, named=bool(guests))
        try:
            if roster and Path(output).exists() and Path(output).samefile(roster):
                raise Malformed("output-is-input")
            Path(output).write_bytes(make_pdf(contents, only or KIT, style))
        except OSError as error:
            raise Malformed("unwritable-file", path=output, cause=error.strerror) from None
    if lacking := unprintable(guests):
        warning = words.say(
            "The font lacks some letters in: %(names)s.", names=words.listing(lacking)
        )
        click.echo(warning, err=True)
