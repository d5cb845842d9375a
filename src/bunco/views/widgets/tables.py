"""A table: its name, its seats and its score."""

from collections.abc import Sequence
from typing import NamedTuple

from bunco.game.events import Seats
from bunco.game.finals import place_of_table
from bunco.game.night import Night
from bunco.game.round import Round
from bunco.game.rules.house import tables_for
from bunco.game.rules.turns import in_a_tie_break
from bunco.game.table import HEAD_TABLE, Table, leader
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Note, dotted


class TableName(View):
    symbol: str
    name: str
    note: str = ""


class Chair(NamedTuple):
    style: str
    name: str
    ghost: bool


class Seating(View):
    """A diagram of the table from above."""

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
    """A player's name, with their own points if those can ring the bell."""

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


def table_name(ctx: NightContext, number: int, round: Round | None = None) -> TableName:
    return TableName(ctx.names.symbol_of(number), ctx.names.table(number, round))


def table_heading(ctx: NightContext, round: Round, number: int) -> TableName:
    """Return the table's name, with a note if it is played at another table."""
    name = table_name(ctx, number, round)
    name.note = played_elsewhere(ctx, number, round)
    return name


def played_elsewhere(ctx: NightContext, number: int, round: Round | None = None) -> str:
    round = round or ctx.night.round
    place = place_of_table(ctx.night, round, number) if round else number
    if place == number:
        return ""
    return ctx.say("played at %(table)s", table=ctx.names.to_table(place))


def tile(
    ctx: NightContext, table: Table, status: Content, content: Content, key: int | None
) -> Tile:
    night, name = ctx.night, table_name(ctx, table.number)
    numbered = night.rules.table_names == "numbered" and not night.finals
    sections = night.seated.sections if night.seated else ()
    section = next((n for n, run in enumerate(sections, 1) if table.number in run), 0)
    name.note = dotted(
        [
            played_elsewhere(ctx, table.number),
            ctx.say("head table")
            if table.number == HEAD_TABLE and night.tables > 1 and numbered
            else "",
            ctx.say("section %(number)s", number=section) if len(sections) > 1 and numbered else "",
        ]
    )
    return Tile(key, name, status, content)


def side_style(table: Table, side: int) -> str:
    return f"team-{side + 1}" if table.teams else "solo"


def score(table: Table, side: int) -> str:
    return str(scores[side]) if (scores := table.scores) else "?"


def own_points(table: Table, player: int) -> str:
    return str(table.own_points[player]) if table.teams and table.own_points_count else ""


def chairs_at(night: Night, table: Table) -> Seats:
    """Return the players by their chairs. If nobody moves, only who rolls first changes."""
    before = night.rounds[0].table(table.number) if night.rules.keeps_chairs else None
    return before.seats if before and {*before.seats} == {*table.seats} else table.seats


def seating(ctx: NightContext, table: Table, me: int | None = None) -> Seating:
    """Return the table's diagram, rotated so that `me` sits nearest the viewer."""
    night, places = ctx.night, chairs_at(ctx.night, table)
    nearest = places.index(me) if me else 2
    chairs = [
        Chair(
            f"{side_style(table, side)} chair-{(places.index(player) - nearest) % 4}"
            + " me" * (player == me),
            ctx.names.player(player),
            night.players[player].ghost,
        )
        for player, side in table.side_of.items()
    ]
    place = place_of_table(night, night.rounds[-1], table.number)
    number = place if night.rules.table_names == "numbered" else None
    return Seating("four" if table.teams else "row", number, chairs)


def tally(ctx: NightContext, round: Round, table: Table, beside: Sequence[Content] = ()) -> Content:
    """Return each side's names and score. `beside` has content for the end of each side's line."""
    # A table with no taps is on paper, and its score is not known.
    known = table.result or table.tapped or (round.started and ctx.night.way.rolls_dice)
    names, scores, winners = ctx.names, table.scores if known else None, table.winners
    sides = [
        Side(
            side_style(table, at),
            names.side(side),
            side == winners,
            str(scores[at]) if scores else "",
            beside[at] if beside else None,
        )
        for at, side in enumerate(table.sides)
    ]
    return Tally(sides) if table.teams else [first_to_goal_note(ctx, table), Tally(sides)]


def first_to_goal_note(ctx: NightContext, table: Table) -> Note | None:
    """Say who reached the goal first, if a late tap in a one-table game passed their score."""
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
    name = ctx.names.player(first.player)
    return Note(ctx.say("%(name)s reached %(goal)s first.", name=name, goal=table.goal))


def status(ctx: NightContext, round: Round, table: Table) -> Status | None:
    say, rolled = ctx.say, ctx.night.way.rolls_dice
    if table.result:
        return Status(say("Done"), "done")
    if not round.is_over_at(table):
        return Status(say("Playing"), "") if round.begun else None
    if not table.tapped and not rolled:
        return Status(say("No result yet"))
    if table.leading_side is None or (rolled and in_a_tie_break(round, table)):
        return Status(say("Tiebreaker"))
    return Status(say("Finishing") if rolled else say("To confirm"))


def place_of(ctx: NightContext, player: int) -> str:
    """Describe where the player sits or should go next."""
    night, round = ctx.night, ctx.night.seated
    if round and (table := round.next_table.get(player) or round.table_of.get(player)):
        seat = ctx.say("seat %(seat)s", seat=chairs_at(night, table).index(player) + 1)
        return f"{ctx.names.table(place_of_table(night, round, table.number))}, {seat}"
    if round and round.final:
        return ctx.say("Not in the finals")
    if not round or not night.players[player].present:
        return ctx.say("No seat yet")
    if night.way.knows_seats:
        return ctx.say("From the next round")
    # Players move by the signs, so the app does not know where the ghosts are.
    last = tables_for(sum(each <= player or each in round.table_of for each in night.present))
    if not round.teams or last <= len(round.tables):
        if night.one_table:
            return ctx.names.table(HEAD_TABLE)
        return ctx.say("Any ghost's seat") if round.teams else ctx.say("Any table of three or four")
    return ctx.say("%(table)s, a new one with ghosts", table=ctx.names.table(last))
