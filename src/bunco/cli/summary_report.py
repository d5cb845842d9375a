"""Many simulated nights as text for the terminal."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table as Grid

from bunco.cli.report import plain_console
from bunco.game.prizes.categories import CATEGORIES
from bunco.odds.summary import Estimate, Summary
from bunco.words.language import Words

Item = TypeVar("Item")


def with_progress(words: Words, nights: Iterable[Item], total: int) -> Iterator[Item]:
    """Yield the nights while showing a progress bar on standard error, if that is a terminal."""
    console = Console(stderr=True)
    # Use no refresh thread, because the workers are forked while the bar is showing.
    with Progress(
        console=console,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task(words.say("Playing"), total=total)
        for done, night in enumerate(nights, 1):
            yield night
            bar.update(task, completed=done, refresh=done % (total // 200 + 1) == 0)


def print_summary(words: Words, summary: Summary) -> None:
    say = words.say
    nights = words.count("%(num)s night", "%(num)s nights", summary.nights)
    grid = Grid(
        nights,
        say("Average"),
        say("%(level)s interval", level=words.percent(0.95, 0)),
        box=box.SIMPLE_HEAD,
        show_edge=False,
    )

    def number(value: float) -> str:
        return words.number(round(value, 2))

    def row(label: str, estimate: Estimate, shown: Callable[[float], str]) -> None:
        grid.add_row(label, shown(estimate.mean), f"{shown(estimate.low)} – {shown(estimate.high)}")

    row(say("Rolls in a round, at the head table"), summary.figures["rolls"], number)
    row(say("Tables that need a tiebreaker"), summary.figures["ties"], words.percent)
    row(say("Buncos in a night"), summary.figures["buncos"], number)
    if "partners" in summary.figures:
        row(say("Different partners met"), summary.figures["partners"], number)
    for category, estimate in summary.shared.items():
        row(
            say("Shared: %(prize)s", prize=say(CATEGORIES[category].label)), estimate, words.percent
        )
    plain_console().print(grid)
