"""Under the keys: the latest rolls, and the one thing that the table can do next."""

from markupsafe import Markup

from bunco.game import commands as c
from bunco.game.events import Rolled
from bunco.game.round import Round
from bunco.game.table import HEAD_TABLE, Table
from bunco.live.access.commands import TakePencil
from bunco.live.access.events import EVERYONE
from bunco.live.access.rights import anyone_at
from bunco.views.pad.keeper import Keeper, in_hand
from bunco.views.parts import reports
from bunco.views.parts.controls import Note, asks, command_text
from bunco.views.parts.tables import first_to_the_goal, side_style
from bunco.views.scene import Scene
from bunco.views.view import BLANK, Content, View, draw, draw_once, filled
from bunco.words.language import Words
from bunco.words.names import roll_name
from bunco.words.rulebook import tie_break

CHIPS = 12


class Chip(View):
    style: str
    side: int
    points: int
    what: str
    takes_traveller: bool
    id: str = BLANK
    who: str = BLANK
    undo: str = BLANK


class Latest(View):
    """Unseen: for telling a phone without the pencil what the other has entered."""

    rolls: dict[str, str]


class Tie(View):
    tie_break: str


class Bell(View):
    pass


class Foot(View):
    is_open: bool
    hint: str
    chips: str = BLANK
    action: str = BLANK


def foot(scene: Scene, keeper: Keeper) -> Content:
    if not (playing := in_hand(scene.night, keeper.table)):
        return None
    round, table = playing
    is_open = not table.result and keeper.holding != "other"
    chips = _chips(scene, table) if is_open else ""
    hint = [] if chips or not is_open else [_hint(scene, table)]
    stencil = draw_once(scene.words, _stencil, is_open, bool(hint))
    action = draw(scene.words, _action(scene, round, table, keeper))
    return filled(stencil, *([chips, *hint] if is_open else []), action)


def _stencil(words: Words, is_open: bool, has_hint: bool) -> Foot:
    return Foot(is_open, BLANK if has_hint else "")


def _hint(scene: Scene, table: Table) -> str:
    say, name = scene.say, scene.names.player
    rollers = [table.partner_of(p) or p for p in table.seats if scene.night.players[p].ghost]
    lines = [say("%(name)s rolls for the ghost.", name=name(roller)) for roller in rollers[:1]]
    first = say("%(name)s rolls first.", name=name(table.seats[0]))
    return " ".join([first, *(lines or [say("Tap each turn's total.")])])


def _latest(scene: Scene, table: Table) -> Latest:
    names = scene.names

    def said(roll: Rolled) -> str:
        who = names.side([roll.player] if roll.player else table.sides[roll.side])
        return f"{names.roll(roll.kind, roll.points)} ({who})"

    return Latest({roll.id: said(roll) for roll in table.rolls[: -2 * CHIPS - 1 : -1]})


def _chips(scene: Scene, table: Table) -> Markup:
    names, kept = scene.names, scene.room.audience.chips
    sides = [(side_style(table, at), names.side(side)) for at, side in enumerate(table.sides)]
    before = kept.get((table.number, scene.words), {})
    chips = kept[table.number, scene.words] = {}
    for roll in table.rolls[: -CHIPS - 1 : -1]:
        style, who = sides[roll.side]
        chip = (roll, style, names.player(roll.player) if roll.player else who)
        chips[chip] = before.get(chip) or str(_chip(scene.words, *chip))
    return Markup("".join(chips.values()))


def _chip(words: Words, roll: Rolled, style: str, who: str) -> Markup:
    alike = (style, roll.side, roll.kind, roll.points, roll.takes_traveller)
    undo = command_text(c.Undo(roll.round, roll.id))
    return filled(draw_once(words, _chip_stencil, *alike), roll.id, who, undo, who)


def _chip_stencil(
    words: Words, style: str, side: int, kind: str, points: int, travels: bool
) -> Chip:
    return Chip(style, side, points, roll_name(words, kind, points), travels)


def _action(scene: Scene, round: Round, table: Table, keeper: Keeper) -> Content:
    say, button, us = scene.say, scene.button, anyone_at(table.number)
    where = (round.number, table.number)
    if table.result:
        reopen = button(us, c.Reopen(*where), say("Reopen"), "settles")
        return [
            Note(say("Waiting for the other tables."), "grows"),
            reports.keep_the_score(scene, round, table),
            reports.change_button(scene, round, table) if table.reported else reopen,
        ]
    if keeper.holding == "other":
        return [_other_pencil(scene, round, table, keeper), _latest(scene, table)]
    if not table.tapped:
        first, *others = reports.who_won(scene, round, table, keeper.side)
        return [first, _bell(scene, round, table), others]
    instead = draw_once(scene.words, _say_who_won, round.number, table.on_points)
    if not round.is_over_at(table):
        return [instead, _bell(scene, round, table)]
    label, style = say("Confirm the score"), "primary large grows settles"
    confirm = button(us, c.Confirm(*where), label, style, "check", data_with_scores="")
    return [
        first_to_the_goal(scene, table),
        confirm or Tie(tie_break(scene.words, table)),
        _bell(scene, round, table) or instead,
    ]


def _say_who_won(words: Words, round: int, on_points: bool) -> Content:
    label = words.say("Enter the scores") if on_points else words.say("Just who won")
    return asks(f"ask-won-{round}", label, "quiet instead")


def _bell(scene: Scene, round: Round, table: Table) -> Content:
    """The head table's. A real bell does as well."""
    if table.number != HEAD_TABLE or round.final:
        return None
    say, us, number = scene.say, anyone_at(HEAD_TABLE), round.number
    if round.bell:
        spoken = say("Take back the bell")
        return scene.button(
            us, c.WithdrawBell(number), Bell(), "bell settles", "undo", aria_label=spoken
        )
    if not round.started:
        start, spoken = c.StartRound(number), say("Start the round")
        return scene.button(us, start, say("Start"), "bell settles", "bell", aria_label=spoken)
    spoken = say("Ring the bell by hand")
    return scene.button(
        us, c.RingBell(number), say("Ring"), "bell settles", "bell", aria_label=spoken
    )


def _other_pencil(scene: Scene, round: Round, table: Table, keeper: Keeper) -> Content:
    say, pencil = scene.say, scene.room.access.pencil(round.number, table.number)
    holder: Content = Note(say("Another device has the pencil."), "grows")
    if pencil and pencil.device == EVERYONE:
        holder = Note(say("Everyone taps their own turns."), "grows")
        if keeper.side is not None:
            holder = scene.link("pad?own=1", say("Tap my own turns"), "button grows")
    elif pencil and pencil.player:
        holder = Note(
            say("%(name)s has the pencil.", name=scene.names.player(pencil.player)), "grows"
        )
    take, label = TakePencil(round.number, table.number), say("Take the pencil")
    return [holder, scene.button(anyone_at(table.number), take, label, "primary settles", "pencil")]
