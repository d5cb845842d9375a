"""`bunco plan`."""

import json
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

import click

from bunco.cli import shared
from bunco.game.rules.presets import house_rules
from bunco.odds.pace import chosen_pace, usual_pace
from bunco.words.language import Words

if TYPE_CHECKING:
    from bunco.odds.planner import Plan

TIME_OF_DAY = click.DateTime(["%H:%M", "%H.%M", "%H"])


@click.command()
@shared.players_option
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option("--roll-seconds", metavar="SECONDS", help="For one roll; by default 4.")
@click.option(
    "--move-seconds", metavar="SECONDS", help="Between rounds; by default 120, or 30 at one table."
)
@click.option(
    "--start", type=TIME_OF_DAY, metavar="HH:MM", help="When play starts; by default now."
)
@click.option(
    "--until", type=TIME_OF_DAY, metavar="HH:MM", help="Say how many games fit before then."
)
@shared.rules_option
@shared.set_option
@shared.lang_option
def plan(
    players: int,
    as_json: bool,
    roll_seconds: str | None,
    move_seconds: str | None,
    start: datetime | None,
    until: datetime | None,
    rules: str,
    settings: tuple[str, ...],
    words: Words,
) -> None:
    """How long the night takes, what to bring, and the odds."""
    from bunco.odds.planner import Plan

    with shared.refusals_in(words):
        shared.check_players(players)
        chosen = house_rules(*shared.chosen_rules(rules, settings))
        moving = not (chosen.at_one_table(players) or chosen.keeps_chairs)
        pace = chosen_pace(usual_pace(moving), roll_seconds, move_seconds)
    planned = Plan(chosen, players, pace)
    now = datetime.now()
    begins = datetime.combine(now, start.time()) if start else now
    available = (
        (datetime.combine(now, until.time()) - begins) % timedelta(days=1) if until else None
    )
    games = None if available is None else planned.games_within(available.total_seconds())
    if as_json:
        click.echo(
            json.dumps(_figures(planned) | ({} if games is None else {"games_that_fit": games}))
        )
    else:
        from bunco.cli.plan_report import print_plan

        print_plan(words, planned, begins.timestamp(), games)


def _figures(plan: "Plan") -> dict[str, object]:
    return {
        "players": plan.players,
        "tables": plan.tables,
        "ghosts": plan.ghosts,
        "dice": plan.dice,
        "rounds": plan.rules.rounds,
        **({"finalists": plan.finalists} if plan.finalists else {}),
        "rolls_per_round": plan.rolls_per_round,
        "rolls_sd": plan.rolls_sd,
        "rolls_percentiles": plan.rolls_spread._asdict(),
        "first_team_wins": plan.outcome.first_side_wins,
        "ends_on_bunco": plan.outcome.ends_on_bunco,
        "minutes": {name: seconds / 60 for name, seconds in plan.night.spread._asdict().items()},
        "buncos": {"mean": plan.buncos, "p90": plan.buncos_p90},
        "roll_seconds": plan.pace.roll,
        "move_seconds": plan.pace.move,
        "exact": plan.exact and not plan.outcome.rounds,
    }
