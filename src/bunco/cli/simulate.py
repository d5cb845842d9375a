"""`bunco simulate`."""

import json
import secrets
import sys

import click

from bunco.cli import shared
from bunco.game.night import Night
from bunco.game.record import record
from bunco.words.language import Words

MOST_NIGHTS = 1_000_000


@click.command()
@shared.players_option
@click.option(
    "--nights",
    type=click.IntRange(1, MOST_NIGHTS),
    default=1,
    help="How many to play. More than one are summed up.",
)
@click.option("--seed", type=int, help="The same seed gives the same output.")
@click.option("--json", "as_json", is_flag=True, help="Print one night record a line.")
@shared.rules_option
@shared.set_option
@shared.lang_option
def simulate(
    players: int,
    nights: int,
    seed: int | None,
    as_json: bool,
    rules: str,
    settings: tuple[str, ...],
    words: Words,
) -> None:
    """Play whole nights with nobody at the tables."""
    from bunco.cli.report import Report
    from bunco.cli.summary_report import print_summary, with_progress
    from bunco.odds.simulation import Simulation
    from bunco.odds.summary import measure, summarize

    with shared.refusals_in(words):
        shared.check_players(players)
        preset, changes = shared.chosen_rules(rules, settings)
    simulation = Simulation(
        players, preset, changes, secrets.randbits(32) if seed is None else seed
    )
    if as_json:
        lines = simulation.nights(nights, _as_json)
        # No progress bar is needed when the records scroll by in a terminal.
        for line in lines if sys.stdout.isatty() else with_progress(words, lines, nights):
            click.echo(line)
    elif nights == 1:
        Report(words, simulation.night(1)).whole_night()
    else:
        print_summary(
            words, summarize(with_progress(words, simulation.nights(nights, measure), nights))
        )


def _as_json(night: Night) -> str:
    return json.dumps(record(night), separators=(",", ":"))
