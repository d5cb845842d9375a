"""Searching and paging for long lists."""

from collections.abc import Container, Iterable, Sequence
from typing import TypeVar
from urllib.parse import urlencode

from bunco.views.core.context import NightContext
from bunco.views.core.view import View
from bunco.views.widgets.controls import Link
from bunco.words.language import LETTERS, Words, plain, spellings

LONG_LIST = 24
NAMES_ON_A_PAGE = 30

Item = TypeVar("Item")


class Filter(View):
    """Hides the names on the page that do not match what is typed."""

    letters: dict[str, dict[str, str]]


class Search(View):
    """A search box whose query is answered by the server."""

    path: str
    name: str
    no_matches: bool
    focused: bool


class NameButtons(View):
    """A button per name. Each entry is a player's id, name, and whether they have joined."""

    names: list[tuple[int, str, bool]]


class Pager(View):
    label: str
    links: list[Link]


def name_filter(ctx: NightContext) -> Filter | None:
    return Filter(LETTERS) if len(ctx.night.people) > LONG_LIST else None


def name_buttons(
    ctx: NightContext, players: Iterable[int], joined: Container[int] = ()
) -> NameButtons:
    names = ctx.names
    return NameButtons(
        [(each, names.player(each), each in joined) for each in names.in_order(players)]
    )


def matches(ctx: NightContext, typed: str) -> list[int]:
    """Return the guests whose name has every typed word, in any order and ignoring accents."""
    wanted = plain(typed[:100]).replace(",", " ").split()
    found = ctx.night.guests
    for word in wanted:
        found = [player for player in found if word in spellings(player.name)]
    return ctx.names.in_order(player.id for player in found)


def best_matches(ctx: NightContext, found: list[int], typed: str) -> list[int]:
    """Narrow the `matches` to the guest with exactly that name, if there is one."""
    wanted = " ".join(typed.split()).casefold()
    return [each for each in found if ctx.night.players[each].name.casefold() == wanted] or found


def paged(
    words: Words, path: str, items: Sequence[Item], page: int, size: int, **query: str
) -> tuple[Sequence[Item], Pager | None]:
    """Return one page of items and its pager. A page number past the end gives the last page."""
    firsts = range(0, len(items), size)
    if len(firsts) < 2:
        return items, None
    start = firsts[min(max(page, 1), len(firsts)) - 1]
    links = [
        Link(
            f"{path}?{urlencode({**query, 'page': n})}",
            f"{at + 1}–{min(at + size, len(items))}",
            current=at == start,
        )
        for n, at in enumerate(firsts, 1)
    ]
    return items[start : start + size], Pager(words.say("Pages"), links)
