"""The sides, with their scores and keys."""

from typing import NamedTuple

from bunco.game.events import Seats
from bunco.game.night import Night
from bunco.game.rules.house import Rules
from bunco.game.rules.taps import Tap
from bunco.game.table import Table
from bunco.views.pad.keeper import Keeper, in_hand, taps_in
from bunco.views.pad.lanes import Lane, lanes_of
from bunco.views.parts.controls import Box, Button, asks
from bunco.views.parts.tables import own_points, score, side_style
from bunco.views.scene import Scene
from bunco.views.view import BLANK, Content, View, draw_once, filled, stand_in, with_names
from bunco.words.language import Words
from bunco.words.names import roll_name


class Half(NamedTuple):
    style: str
    players: list[tuple[str, str]]
    score: str
    won: bool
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


class _Layout(NamedTuple):
    """All that decides a pad but its names and numbers. Most nights have the same few."""

    rules: Rules
    round: int
    table: int
    seats: Seats
    teams: bool
    won: tuple[bool, ...]
    taps: tuple[Tap, ...] | None
    own: Seats
    flipped: bool


def own_seats(night: Night, table: Table, player: int | None) -> Seats:
    """Hers, and her ghost's where that has points of its own."""
    if not player:
        return ()
    partner = table.partner_of(player)
    haunted = partner and table.own_points_count and night.players[partner].ghost
    return (player, partner) if partner and haunted else (player,)


def sides(scene: Scene, keeper: Keeper) -> Content:
    night = scene.night
    if not (playing := in_hand(night, keeper.table)):
        return None
    round, table = playing
    if round.has_moved(table):
        return None
    own = own_seats(night, table, keeper.own)
    # A team's keys do not say who its players are, so any four will do.
    seats = table.seats if own or table.own_points_count else (1, 2, 3, 4)
    layout = _Layout(
        round.rules,
        round.number,
        table.number,
        seats,
        table.teams,
        tuple(side == table.winners for side in table.sides),
        None if table.result or keeper.holding == "other" else taps_in(night, round),
        own,
        table.teams and keeper.side == 1,
    )
    numbers: list[str] = []
    for at, side in enumerate(table.sides):
        # As they come in the template: the players' own points, and the side's score twice.
        numbers += filter(None, [own_points(table, player) for player in side])
        numbers += [score(table, at)] * 2
    stencil = draw_once(scene.words, _stencil, layout)
    return filled(with_names(stencil, map(scene.names.player, table.seats)), *numbers)


def _stencil(words: Words, layout: _Layout) -> Sides:
    table, taps = Table(layout.table, layout.seats, layout.teams, layout.rules), layout.taps
    name = {player: stand_in(seat) for seat, player in enumerate(layout.seats)}
    lanes = lanes_of(layout.round, table, name, layout.own) if taps else []

    mini = 0 if any(tap.name == "mini" for tap in taps or ()) else layout.rules.mini_points

    def keys(its: list[Lane], group: str | None) -> Box | None:
        named = _named_keys(words, taps or (), its, group) if group else []
        totals = [lane.drawn(words, _total_keys, len(its) > 1, mini) for lane in its]
        return Box("keys two" if its[1:] else "keys", [totals, named]) if its else None

    def half(at: int, side: Seats) -> Half:
        its = [lane for lane in lanes if lane.side == at and (table.teams or not layout.own)]
        players = [(name[player], own_points(table, player) and BLANK) for player in side]
        group = str(at) if table.teams else None
        return Half(side_style(table, at), players, BLANK, layout.won[at], keys(its, group))

    # Individuals share one row of named keys, which belongs to no side.
    shared = None
    if taps and not table.teams:
        shared = (
            keys(lanes, "all") if layout.own else Box("named", _named_keys(words, taps, [], "all"))
        )
    styles = {"halves": table.teams, "lanes": not table.teams, "closed": not taps}
    styles |= {"flipped": layout.flipped, "own": bool(layout.own)}
    style = " ".join(each for each, wanted in styles.items() if wanted)
    halves = [half(*each) for each in enumerate(table.sides)]
    return Sides(style, layout.round, layout.table, halves, shared)


def _total_keys(words: Words, lane: Lane, shared: bool, mini: int) -> list[Button]:
    """`mini` is the total that stands for one, where nobody is asked who rolled it."""
    captions = {1: lane.who} if shared else {}
    captions.setdefault(mini, roll_name(words, "mini"))
    keys = [
        lane.total(n, [f"+{n}", Caption(captions[n]) if n in captions else None])
        for n in range(1, lane.keys + 1)
    ]
    more = asks(lane.question, words.say("More"), "key for-more")
    more.attributes["aria-label"] = words.say("More points: %(names)s", names=lane.who)
    return [*keys, more]


def _named_keys(words: Words, taps: tuple[Tap, ...], lanes: list[Lane], group: str) -> list[Button]:
    def key(tap: Tap) -> Button:
        bear = TravellerKey(tap.dice or (), tap.score.points) if tap.name == "traveller" else None
        label, style = bear or roll_name(words, tap.name), f"key for-{tap.name}"
        if len(lanes) == 1 and lanes[0].own:
            return lanes[0].named(words, tap, label, style)
        return asks(f"ask-{tap.name}-{group}", label, style)

    return [key(tap) for tap in taps if tap.called]
