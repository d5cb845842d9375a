"""A table in play: its scores, its dice, and whose turn it is."""

from typing import NamedTuple

from bunco.game import commands as c
from bunco.game.events import Seats
from bunco.game.pacing import Turn, at_the_table, step_at, turn_at
from bunco.game.round import Round
from bunco.game.rules.scoring import Kind
from bunco.game.rules.turns import in_a_tie_break
from bunco.game.table import Table
from bunco.live.access.rights import ANY_HOST, as_player
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Switch, button_for
from bunco.views.widgets.rounds import Countdown, paused, roll_for
from bunco.views.widgets.tables import Contender, Side, Tally, own_points, score, side_style


class Cube(NamedTuple):
    """One 3D die. `faces` starts with the front face, which is the number rolled."""

    faces: tuple[int, ...]
    scores: bool


class Thrown(View):
    key: str
    at: float
    dice: tuple[int, ...]
    cubes: list[Cube]
    name: str
    worth: str


class Resting(View):
    dice: tuple[int, ...]
    invitation: str


class Action(View):
    """The turn's status and button. `mine` is the player this screen can act for now, if any."""

    mine: int | None
    news: str
    countdown: Content
    button: Content


def _in_play(ctx: NightContext, number: int | None) -> tuple[Round, Table] | None:
    round = ctx.night.in_play
    return (round, round.tables[number - 1]) if number and round and round.started else None


def sides(ctx: NightContext, number: int | None) -> Tally | None:
    if not (playing := _in_play(ctx, number)):
        return None
    table, name = playing[1], ctx.names.player
    due = turn.player if (turn := turn_at(ctx.night, table)) else None

    def line(at: int, side: Seats) -> Side:
        who = [Contender(name(player), own_points(table, player), player == due) for player in side]
        return Side(side_style(table, at), who, side == table.winners, score(table, at))

    return Tally([line(at, side) for at, side in enumerate(table.sides)])


def dice(ctx: NightContext, number: int | None) -> Thrown | Resting | None:
    if not (playing := _in_play(ctx, number)):
        return None
    (round, table), names = playing, ctx.names
    if not (roll := table.last_throw) or not roll.dice or not roll.player:
        return Resting((round.target,) * 3, roll_for(ctx, round))

    def cube(face: int) -> Cube:
        # Opposite faces add up to 7, as on a real die.
        a, b = (each for each in (1, 2, 3) if each not in (face, 7 - face))
        scores = bool(roll.points) and (face == round.target or roll.kind is Kind.MINI)
        return Cube((face, 7 - face, a, 7 - a, b, 7 - b), scores)

    worth = names.roll(roll.kind, roll.points)
    if table.showing:
        worth = ctx.say("Three of the target!")
    elif roll.points and roll.kind is not Kind.HITS:
        worth += f" +{roll.points}"
    return Thrown(
        roll.id, roll.at, roll.dice, list(map(cube, roll.dice)), names.player(roll.player), worth
    )


def action(ctx: NightContext, number: int | None, player: int | None) -> Action | None:
    """Return the turn's status and button. `player` is None on a device that is passed around."""
    if not (playing := _in_play(ctx, number)):
        return None
    (round, table), night, say = playing, ctx.night, ctx.say
    sender, turn = as_player(player) if player else ANY_HOST, turn_at(night, table)
    go = step = None
    if turn and at_the_table(night, turn.roller):
        step, whose = step_at(night, table), (round.number, turn.player)
        go = ctx.button(sender, c.CallBunco(*whose), say("Bunco!"), "call", id="go")
        go = go or ctx.button(sender, c.Roll(*whose), say("Roll"), "primary", id="go")
    countdown: Content = Countdown(step.at) if step else None
    if turn and step and night.dice.only_if_disconnected and not turn.calling:
        # Offer the others a way to go on, once the roller has had the usual time.
        label = say("Roll for %(name)s", name=ctx.names.player(turn.roller))
        for_her = None if go else ctx.button(ANY_HOST, step.command, label, "quiet settles")
        countdown = Switch(step.at, None, for_her)
    back = (
        ctx.button(sender, c.TakeOver(player or 0), say("I am back"), "primary", id="go")
        if player
        else None
    )
    # A disabled button holds the layout and the keyboard focus while others roll.
    idle = button_for(
        c.Roll(round.number, player), say("Roll"), "primary", id="go", aria_disabled="true"
    )
    return Action(
        turn.player if turn and go else None,
        _news(ctx, round, table, turn, bool(go), player),
        countdown,
        back or go or idle,
    )


def _news(
    ctx: NightContext, round: Round, table: Table, turn: Turn | None, mine: bool, player: int | None
) -> str:
    night, say = ctx.night, ctx.say
    if night.pause and not night.pause.until_someone_returns:
        return paused(ctx)
    if table.result:
        won = say("%(names)s won", names=ctx.names.side(table.winners))
        return f"{won}. " + (say("Waiting for the other tables.") if night.tables > 1 else "")
    if not turn:
        won = say("%(names)s won", names=ctx.names.side(table.sides[table.leading_side or 0]))
        return f"{won}." if round.final else say("The bell has rung.")
    name = ctx.names.player(turn.roller)
    if turn.calling:
        news = say("Call it!") if mine else say("Will %(name)s call it?", name=name)
    elif turn.roller != turn.player:
        news = say("%(name)s rolls for the ghost.", name=name)
    elif mine and player:
        again = table.rolls and table.rolls[-1].player == player and not round.bell
        news = say("Roll again!") if again else say("Your turn!")
    elif night.players[turn.roller].away:
        news = say("Rolling for %(name)s, who is away.", name=name)
    else:
        news = say("%(name)s's turn", name=name)
    return say("Tiebreaker") + f": {news}" if in_a_tie_break(round, table) else news
