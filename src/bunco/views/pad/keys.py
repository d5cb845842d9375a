"""The two sides with their scores and keys, and the questions that the keys ask."""

from collections.abc import Sequence
from typing import NamedTuple

from bunco.game import commands as c
from bunco.game.events import Seats
from bunco.game.round import Round
from bunco.game.rules.house import Rules
from bunco.game.rules.scoring import Kind
from bunco.game.rules.taps import Tap, named_taps
from bunco.game.table import Table
from bunco.live.access.rights import anyone_at
from bunco.views.parts.controls import Box, Button, Question, asks, button_for
from bunco.views.parts.tables import own_points, score, side_style
from bunco.views.scene import Scene
from bunco.views.view import BLANK, Content, View, draw_once, filled
from bunco.words.language import Words
from bunco.words.names import roll_name, side_name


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


class Whose(View):
    name: str


class TravellerKey(View):
    dice: tuple[int, ...]
    points: int


class Instead(View):
    """The same names again, for a roll that looks like the key's and is not."""

    dice: tuple[int, ...]
    choices: Box


def takes_taps(scene: Scene, round: Round, table: Table) -> bool:
    return scene.room.may(anyone_at(table.number), c.Roll(round.number, table.seats[0], hits=1))


def sides(scene: Scene, number: int | None, watching: bool) -> Content:
    round, rules = scene.night.in_play, scene.night.rules
    table = round.scored(number) if round else None
    if not round or not table or round.has_moved(table):
        return None
    is_open = not watching and takes_taps(scene, round, table)
    who = tuple(map(scene.names.player, table.seats))
    place = (round.number, table.number, table.seats, table.teams)
    stencil = draw_once(scene.words, _stencil, rules, *place, who, table.winners, is_open)
    numbers: list[str] = []
    for at, side in enumerate(table.sides):
        # As they come in the template: the players' own points, and the side's score twice.
        numbers += filter(None, [own_points(table, player) for player in side])
        numbers += [score(table, at)] * 2
    return filled(stencil, *numbers)


def _stencil(
    words: Words,
    rules: Rules,
    round: int,
    number: int,
    seats: Seats,
    teams: bool,
    who: tuple[str, ...],
    winners: Seats,
    is_open: bool,
) -> Sides:
    """All but the numbers, which are all that a tap changes."""
    table, name = Table(number, seats, teams, rules), dict(zip(seats, who, strict=True))
    taps = named_taps(rules, rules.target_of(round))

    def half(at: int, side: Seats) -> Half:
        together = [(None, side_name(name[player] for player in side))]
        lanes = [(player, name[player]) for player in side] if table.own_points_count else together
        keys = _keys(words, round, number, at, lanes, taps if teams else ()) if is_open else None
        players = [(name[player], own_points(table, player) and BLANK) for player in side]
        return Half(side_style(table, at), players, BLANK, side == winners, keys)

    # Individuals share one row of named keys, which belongs to no side.
    shared = _named_keys(words, "all", taps) if is_open and not teams else None
    style = ("halves" if teams else "lanes") + ("" if is_open else " closed")
    return Sides(style, round, number, [half(*each) for each in enumerate(table.sides)], shared)


def _keys(
    words: Words,
    round: int,
    table: int,
    side: int,
    lanes: Sequence[tuple[int | None, str]],
    taps: tuple[Tap, ...],
) -> Content:
    def key(player: int | None, who: str, points: int) -> Button:
        roll = c.Roll(round, player, hits=points, table=table, team=None if player else side + 1)
        label = [f"+{points}", Whose(who) if len(lanes) > 1 and points == 1 else None]
        counts = _counts(side, points, f"+{points}", who) | {"aria_label": f"+{points} {who}"}
        return button_for(roll, label, f"key hits-{points}", "", **counts)

    hits = [Box("hits own" if p else "hits", [key(p, who, 1), key(p, who, 2)]) for p, who in lanes]
    return [hits, _named_keys(words, str(side), taps) if taps else None]


def _named_keys(words: Words, group: str, taps: tuple[Tap, ...]) -> Box:
    def key(tap: Tap) -> Button:
        bear = TravellerKey(tap.dice or (), tap.score.points) if tap.name == "traveller" else None
        label = bear or roll_name(words, tap.name)
        return asks(f"ask-{tap.name}-{group}", label, f"key for-{tap.name}")

    return Box("named", [key(tap) for tap in taps if tap.called])


def _counts(side: int, points: int, roll: str, who: str) -> dict[str, object]:
    """What lets the page show a tap before the server has answered."""
    return {"data_side": side, "data_points": points, "data_roll": roll, "data_who": who}


def pickers(scene: Scene, number: int | None) -> list[Question]:
    round, names = scene.night.in_play, scene.names
    table = round.table(number or 0) if round else None
    if not round or not table or not takes_taps(scene, round, table):
        return []
    taps = named_taps(scene.night.rules, round.target)

    def people(tap: Tap, players: Seats, style: str = "") -> Box:
        def choice(player: int) -> Button:
            side, name = table.side_of[player], names.player(player)
            roll = c.Roll(round.number, player, tap.dice, mini=not tap.dice, called=tap.called)
            counts = _counts(side, tap.score.points, names.roll(tap.name), name)
            return button_for(roll, name, style or f"key {side_style(table, side)}", "", **counts)

        return Box("choices", list(map(choice, players)))

    def question(tap: Tap, group: object, players: Seats) -> Question:
        alike = {
            "bunco": [each for each in taps if not each.called],
            "mini": [t for t in taps if t.name == "traveller" and t.score.kind is Kind.MINI],
        }.get(tap.name, [])
        others = [
            Instead(t.dice or () if t.called else (), people(t, players, "instead")) for t in alike
        ]
        heading = scene.say("%(roll)s: who rolled it?", roll=names.roll(tap.name))
        return Question(f"ask-{tap.name}-{group}", heading, [people(tap, players), others])

    groups = list(enumerate(table.sides)) if table.teams else [("all", table.seats)]
    return [question(tap, *group) for group in groups for tap in taps if tap.called]
