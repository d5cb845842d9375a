"""A table: its name, its seats and its score."""

from collections.abc import Sequence
from typing import NamedTuple

from bunco.game.finals import place_of_table
from bunco.game.round import Round
from bunco.game.rules.house import tables_for
from bunco.game.rules.turns import in_a_tie_break
from bunco.game.table import HEAD_TABLE, Table, leader
from bunco.views.parts.controls import Note, dotted
from bunco.views.scene import Scene
from bunco.views.view import BLANK, Content, View, draw, draw_once, filled
from bunco.words.language import Words


class TableName(View):
    symbol: str
    name: str
    note: str = ""


class Chair(NamedTuple):
    style: str
    name: str
    ghost: bool


class Seating(View):
    """The table from above."""

    shape: str
    number: int | None
    chairs: list[Chair]


class Side(NamedTuple):
    style: str
    who: Content
    won: bool
    score: str
    beside: Content = None


class Tally(View):
    sides: list[Side]


class Contender(View):
    """With her own points, where those can ring the bell."""

    name: str
    points: str
    due: bool = False


class Status(View):
    label: str
    style: str = "late"


class Tile(View):
    key: int | None
    name: TableName
    status: Content
    content: Content


class TableJump(View):
    address: str
    focused: bool
    round: int = 0


def table_name(scene: Scene, number: int, round: Round | None = None) -> TableName:
    return TableName(scene.names.symbol_of(number), scene.names.table(number, round))


def table_heading(scene: Scene, round: Round, number: int) -> TableName:
    """Its name, and where it is played if that is somewhere else."""
    name = table_name(scene, number, round)
    name.note = played_elsewhere(scene, number, round)
    return name


def played_elsewhere(scene: Scene, number: int, round: Round | None = None) -> str:
    round = round or scene.night.round
    place = place_of_table(scene.night, round, number) if round else number
    if place == number:
        return ""
    return scene.say("played at %(table)s", table=scene.names.to_table(place))


def tile(scene: Scene, table: Table, status: Content, content: Content, key: int | None) -> Tile:
    night, name = scene.night, table_name(scene, table.number)
    numbered = night.rules.table_names == "numbered" and not night.finals
    sections = night.seated.sections if night.seated else ()
    section = next((n for n, run in enumerate(sections, 1) if table.number in run), 0)
    name.note = dotted(
        [
            played_elsewhere(scene, table.number),
            scene.say("head table")
            if table.number == HEAD_TABLE and night.tables > 1 and numbered
            else "",
            scene.say("section %(number)s", number=section)
            if len(sections) > 1 and numbered
            else "",
        ]
    )
    return Tile(key, name, status, content)


def side_style(table: Table, side: int) -> str:
    return f"team-{side + 1}" if table.teams else "solo"


def score(table: Table, side: int) -> str:
    return str(scores[side]) if (scores := table.scores) else "?"


def own_points(table: Table, player: int) -> str:
    return str(table.own_points[player]) if table.teams and table.own_points_count else ""


def seating(scene: Scene, table: Table, me: int | None = None) -> Seating:
    """Turned so that `me` sits nearest."""
    nearest, night = table.seats.index(me) if me else 2, scene.night
    chairs = [
        Chair(
            f"{side_style(table, side)} chair-{(seat - nearest) % 4}" + " me" * (player == me),
            scene.names.player(player),
            night.players[player].ghost,
        )
        for seat, (player, side) in enumerate(table.side_of.items())
    ]
    place = place_of_table(night, night.rounds[-1], table.number)
    number = place if night.rules.table_names == "numbered" else None
    return Seating("four" if table.teams else "row", number, chairs)


def tally(scene: Scene, round: Round, table: Table, beside: Sequence[Content] = ()) -> Content:
    """`beside` has something to put at the end of each side's line."""
    # A table with no taps is on paper, and its score is not known.
    known = table.result or table.tapped or (round.started and scene.night.way.rolls_dice)
    names, scores, winners = scene.names, table.scores if known else None, table.winners
    lines, parts = [], []
    for at, side in enumerate(table.sides):
        lines.append((side_style(table, at), side == winners))
        parts += [names.side(side), str(scores[at])] if scores else [names.side(side)]
        parts += [draw(scene.words, beside[at])] if beside else []
    drawn = filled(
        draw_once(scene.words, _stencil, tuple(lines), bool(scores), bool(beside)), *parts
    )
    return drawn if table.teams else [first_to_the_goal(scene, table), drawn]


def first_to_the_goal(scene: Scene, table: Table) -> Note | None:
    """At one table a late tap can pass the winner, which needs a word."""
    first, scores = table.reached_goal, table.scores
    if (
        not table.race
        or not first
        or not first.player
        or not scores
        or leader(scores) == first.side
    ):
        return None
    if table.result and first.player not in table.winners:
        return None
    name = scene.names.player(first.player)
    return Note(scene.say("%(name)s reached %(goal)s first.", name=name, goal=table.goal))


def _stencil(words: Words, lines: Sequence[tuple[str, bool]], scored: bool, beside: bool) -> Tally:
    return Tally([Side(style, BLANK, won, BLANK * scored, BLANK * beside) for style, won in lines])


def status(scene: Scene, round: Round, table: Table) -> Status | None:
    say, rolled = scene.say, scene.night.way.rolls_dice
    if table.result:
        return Status(say("Done"), "done")
    if not round.is_over_at(table):
        return Status(say("Playing"), "") if round.begun else None
    if not table.tapped and not rolled:
        return Status(say("No result yet"))
    if table.leading_side is None or (rolled and in_a_tie_break(round, table)):
        return Status(say("Tie-break"))
    return Status(say("Finishing") if rolled else say("To confirm"))


def place_of(scene: Scene, player: int) -> str:
    night, round = scene.night, scene.night.seated
    if round and (table := round.next_table.get(player) or round.table_of.get(player)):
        seat = scene.say("seat %(seat)s", seat=table.seats.index(player) + 1)
        return f"{scene.names.table(place_of_table(night, round, table.number))}, {seat}"
    if round and round.final:
        return scene.say("Not in the finals")
    if not round or not night.players[player].present:
        return scene.say("No seat yet")
    if night.way.knows_seats:
        return scene.say("From the next round")
    # The players follow the signs, so only they know where the ghosts are by now.
    last = tables_for(sum(each <= player or each in round.table_of for each in night.present))
    if not round.teams or last <= len(round.tables):
        if night.one_table:
            return scene.names.table(HEAD_TABLE)
        return (
            scene.say("Any ghost's seat")
            if round.teams
            else scene.say("Any table of three or four")
        )
    return scene.say("%(table)s, a new one with ghosts", table=scene.names.table(last))
