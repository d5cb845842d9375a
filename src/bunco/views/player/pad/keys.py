"""The main part of the pad: each side's score and keys."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from bunco.game.events import Seats
from bunco.game.night import Night
from bunco.game.rules.taps import Tap
from bunco.game.table import Table
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View, render
from bunco.views.player.pad.keeper import Scorekeeper, open_for_scoring, taps_in
from bunco.views.player.pad.lanes import KeyRow, key_rows
from bunco.views.widgets.controls import Box, Button, asks
from bunco.views.widgets.tables import own_points, score, side_style
from bunco.words.language import Words
from bunco.words.names import roll_name

MOST_KEYS = 6


class Half(NamedTuple):
    """A side's part of the pad. `plus_one` covers the panel that has its names and its score."""

    style: str
    players: list[tuple[str, str]]
    score: str
    won: bool
    plus_one: Content
    keys: Content


class Sides(View):
    style: str
    round: int
    table: int
    halves: list[Half]
    shared_keys: Content


class Caption(View):
    text: str


class TravellerKey(View):
    dice: tuple[int, ...]
    points: int


def own_seats(night: Night, table: Table, player: int | None) -> Seats:
    """Return the player's seat, plus a ghost partner's if each player's points are counted."""
    if not player:
        return ()
    partner = table.partner_of(player)
    scores_for_ghost = partner and table.own_points_count and night.players[partner].ghost
    return (player, partner) if partner and scores_for_ghost else (player,)


def sides(ctx: NightContext, keeper: Scorekeeper) -> Content:
    night = ctx.night
    if not (playing := open_for_scoring(night, keeper.table)):
        return None
    round, table = playing
    if round.has_moved(table):
        return None
    own = own_seats(night, table, keeper.own)
    words, rules = ctx.words, round.rules
    taps = () if table.result or keeper.holding == "other" else taps_in(night, round)
    name = {player: ctx.names.player(player) for player in table.seats}
    rows = key_rows(round.number, table, name, own) if taps else []
    mini = 0 if any(tap.name == "mini" for tap in taps) else rules.mini_points

    def keys(its: list[KeyRow], group: str | None) -> Box | None:
        named = _named_keys(words, taps, its, group) if group else []
        # The most useful totals come first, in case the rules need many named keys.
        wanted = [*dict.fromkeys(filter(None, (2, mini * (mini > 1), 3, 4)))]
        points = sorted(wanted[: MOST_KEYS - len(named) if group else 3])
        totals = [_total_keys(words, row, (1, 2) if its[1:] else (*points,), mini) for row in its]
        return Box("keys two" if its[1:] else "keys", [totals, named]) if its else None

    def half(at: int, side: Seats) -> Half:
        its = [row for row in rows if row.side == at and (table.teams or not own)]
        players = [(name[player], own_points(table, player)) for player in side]
        group, won = str(at) if table.teams else None, side == table.winners
        one = [row for row in rows if row.side == at]
        plus_one = _plus_one(words, one[0]) if len(one) == 1 else None
        style = side_style(table, at)
        return Half(style, players, score(table, at), won, plus_one, keys(its, group))

    # Individuals share one row of named keys, which belongs to no side.
    shared = None
    if taps and not table.teams:
        shared = keys(rows, "all") if own else Box("named", _named_keys(words, taps, [], "all"))
    styles = {"halves": table.teams, "lanes": not table.teams, "closed": not taps}
    styles |= {"flipped": table.teams and keeper.side == 1, "own": bool(own)}
    style = " ".join(each for each, wanted in styles.items() if wanted)
    halves = [half(*each) for each in enumerate(table.sides)]
    return Sides(style, round.number, table.number, halves, shared)


# A pad is rendered after every tap, but these keys stay the same all round. Without these caches, a
# large room or a full site (6,000 rows of keys) misses its speed targets several times over.
@lru_cache(maxsize=8000)
def _total_keys(words: Words, row: KeyRow, points: tuple[int, ...], mini: int) -> Markup:
    """Return a row's keys. `mini` is the total to caption as a mini Bunco, or 0 for none."""
    captions = {mini: roll_name(words, "mini"), 1: row.who}
    labels = {n: [f"+{n}", Caption(captions[n]) if n in captions else None] for n in points}
    return render(words, [row.total(n, label) for n, label in labels.items()])


@lru_cache(maxsize=8000)
def _plus_one(words: Words, row: KeyRow) -> Markup:
    return render(words, row.total(1, "+1", "plus-one"))


def _named_keys(
    words: Words, taps: tuple[Tap, ...], lanes: list[KeyRow], group: str
) -> list[Button]:
    def key(tap: Tap) -> Button:
        bear = TravellerKey(tap.dice or (), tap.score.points) if tap.name == "traveller" else None
        label, style = bear or roll_name(words, tap.name), f"key for-{tap.name}"
        if len(lanes) == 1 and lanes[0].own:
            return lanes[0].named(words, tap, label, style)
        return asks(f"ask-{tap.name}-{group}", label, style)

    return [key(tap) for tap in taps if tap.called]
