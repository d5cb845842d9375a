"""The pad's footer, below the keys: the latest rolls and the table's next action."""

from bunco.game import commands as c
from bunco.game.events import Rolled
from bunco.game.round import Round
from bunco.game.table import HEAD_TABLE, Table
from bunco.live.access.commands import TakePencil
from bunco.live.access.events import EVERYONE
from bunco.live.access.rights import table_sender
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.player import reports
from bunco.views.player.pad.keeper import Scorekeeper, open_for_scoring
from bunco.views.widgets.controls import Note, asks, command_text
from bunco.views.widgets.tables import first_to_goal_note, side_style
from bunco.words.rulebook import tie_break

CHIPS = 12


class Chip(View):
    style: str
    side: int
    points: int
    what: str
    takes_traveller: bool
    id: str
    who: str
    undo: str


class Latest(View):
    """Hidden recent rolls, used to tell a phone without the pencil what the holder entered."""

    rolls: dict[str, str]


class Tie(View):
    tie_break: str


class Bell(View):
    pass


class Foot(View):
    is_open: bool
    hint: str
    chips: list[Chip]
    action: Content


def foot(ctx: NightContext, keeper: Scorekeeper) -> Content:
    if not (playing := open_for_scoring(ctx.night, keeper.table)):
        return None
    round, table = playing
    is_open = not table.result and keeper.holding != "other"
    chips = [_chip(ctx, table, roll) for roll in table.rolls[: -CHIPS - 1 : -1]] if is_open else []
    hint = _hint(ctx, table) if is_open and not chips else ""
    return Foot(is_open, hint, chips, _action(ctx, round, table, keeper))


def _hint(ctx: NightContext, table: Table) -> str:
    say, name = ctx.say, ctx.names.player
    rollers = [table.partner_of(p) or p for p in table.seats if ctx.night.players[p].ghost]
    lines = [say("%(name)s rolls for the ghost.", name=name(roller)) for roller in rollers[:1]]
    first = say("%(name)s rolls first.", name=name(table.seats[0]))
    return " ".join([first, *(lines or [say("Tap a panel to add a point.")])])


def _who_rolled(ctx: NightContext, table: Table, roll: Rolled) -> str:
    return ctx.names.side([roll.player] if roll.player else table.sides[roll.side])


def _latest(ctx: NightContext, table: Table) -> Latest:
    def said(roll: Rolled) -> str:
        return f"{ctx.names.roll(roll.kind, roll.points)} ({_who_rolled(ctx, table, roll)})"

    return Latest({roll.id: said(roll) for roll in table.rolls[: -2 * CHIPS - 1 : -1]})


def _chip(ctx: NightContext, table: Table, roll: Rolled) -> Chip:
    return Chip(
        side_style(table, roll.side),
        roll.side,
        roll.points,
        ctx.names.roll(roll.kind, roll.points),
        roll.takes_traveller,
        roll.id,
        _who_rolled(ctx, table, roll),
        command_text(c.Undo(roll.round, roll.id)),
    )


def _action(ctx: NightContext, round: Round, table: Table, keeper: Scorekeeper) -> Content:
    say, button, us = ctx.say, ctx.button, table_sender(table.number)
    where = (round.number, table.number)
    if table.result:
        reopen = button(us, c.Reopen(*where), say("Reopen"), "settles")
        return [
            Note(say("Waiting for the other tables."), "grows"),
            reports.keep_the_score(ctx, round, table),
            reports.change_button(ctx, round, table) if table.source == "table" else reopen,
        ]
    if keeper.holding == "other":
        return [_other_pencil(ctx, round, table, keeper), _latest(ctx, table)]
    if not table.tapped:
        first, *others = reports.who_won(ctx, round, table, keeper.side)
        return [first, _bell(ctx, round, table), others]
    label = say("Enter the scores") if table.on_points else say("Just who won")
    instead = asks(f"ask-won-{round.number}", label, "quiet instead")
    if not round.is_over_at(table):
        return [instead, _bell(ctx, round, table)]
    label, style = say("Confirm the score"), "primary large grows settles"
    confirm = button(us, c.Confirm(*where), label, style, "check", data_with_scores="")
    return [
        first_to_goal_note(ctx, table),
        confirm or Tie(tie_break(ctx.words, table)),
        _bell(ctx, round, table) or instead,
    ]


def _bell(ctx: NightContext, round: Round, table: Table) -> Content:
    """Return the head table's bell button. It is optional, since a real bell works too."""
    if table.number != HEAD_TABLE or round.final:
        return None
    say, us, number = ctx.say, table_sender(HEAD_TABLE), round.number
    if round.bell:
        spoken = say("Take back the bell")
        return ctx.button(
            us, c.WithdrawBell(number), Bell(), "bell settles", "undo", aria_label=spoken
        )
    if not round.started:
        start, spoken = c.StartRound(number), say("Start the round")
        return ctx.button(us, start, say("Start"), "bell settles", "bell", aria_label=spoken)
    spoken = say("Ring the bell by hand")
    return ctx.button(
        us, c.RingBell(number), say("Ring"), "bell settles", "bell", aria_label=spoken
    )


def _other_pencil(ctx: NightContext, round: Round, table: Table, keeper: Scorekeeper) -> Content:
    say, pencil = ctx.say, ctx.room.access.pencil(round.number, table.number)
    holder: Content = Note(say("Another phone is keeping score."), "grows")
    if pencil and pencil.device == EVERYONE:
        holder = Note(say("Everyone taps their own turns."), "grows")
        if keeper.side is not None:
            holder = ctx.link("pad?own=1", say("Tap my own turns"), "button grows")
    elif pencil and pencil.player:
        holder = Note(
            say("%(name)s is keeping score.", name=ctx.names.player(pencil.player)), "grows"
        )
    take, label = TakePencil(round.number, table.number), say("Keep score here")
    return [
        holder,
        ctx.button(table_sender(table.number), take, label, "primary settles", "pencil"),
    ]
