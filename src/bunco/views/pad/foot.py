"""Under the keys: the latest rolls, and the one thing that the table can do next."""

from typing import Literal

from markupsafe import Markup

from bunco.game import commands as c
from bunco.game.events import Rolled
from bunco.game.round import Round
from bunco.game.table import HEAD_TABLE, Table
from bunco.live.access.commands import TakePencil
from bunco.live.access.rights import anyone_at
from bunco.views.parts.controls import Note, command_text
from bunco.views.parts.tables import first_to_the_goal, side_style
from bunco.views.scene import Scene
from bunco.views.view import BLANK, Content, View, draw, draw_once, filled
from bunco.words.language import Words
from bunco.words.names import roll_name
from bunco.words.rulebook import tie_break

CHIPS = 12

Holding = Literal["free", "mine", "other"]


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


class Level(View):
    tie_break: str


class Bell(View):
    pass


class Foot(View):
    is_open: bool
    untapped: bool
    chips: str = BLANK
    action: str = BLANK


def foot(scene: Scene, number: int | None, holding: Holding) -> Content:
    round, names = scene.night.in_play, scene.names
    table = round.scored(number) if round else None
    if not round or not table:
        return None
    is_open = not table.result and holding != "other"
    sides = [(side_style(table, at), names.side(side)) for at, side in enumerate(table.sides)]
    chips = []
    for roll in table.rolls[: -CHIPS - 1 : -1] if is_open else ():
        style, who = sides[roll.side]
        who = names.player(roll.player) if roll.player else who
        chips.append(draw_once(scene.words, _chip, roll, style, who))
    stencil = draw_once(scene.words, _stencil, is_open, not chips)
    action = draw(scene.words, _action(scene, round, table, holding))
    return filled(stencil, Markup("".join(chips)), action) if is_open else filled(stencil, action)


def _stencil(words: Words, is_open: bool, untapped: bool) -> Foot:
    return Foot(is_open, untapped)


def _own_pencil(words: Words) -> Note:
    return Note(words.say("You have the pencil."), icon="pencil")


def _latest(scene: Scene, table: Table) -> Latest:
    names = scene.names

    def said(roll: Rolled) -> str:
        who = names.side([roll.player] if roll.player else table.sides[roll.side])
        return f"{names.roll(roll.kind, roll.points)} ({who})"

    return Latest({roll.id: said(roll) for roll in table.rolls[: -2 * CHIPS - 1 : -1]})


def _chip(words: Words, roll: Rolled, style: str, who: str) -> Markup:
    alike = (style, roll.side, roll.kind, roll.points, roll.takes_traveller)
    undo = command_text(c.Undo(roll.round, roll.id))
    return filled(draw_once(words, _chip_stencil, *alike), roll.id, who, undo, who)


def _chip_stencil(
    words: Words, style: str, side: int, kind: str, points: int, travels: bool
) -> Chip:
    return Chip(style, side, points, roll_name(words, kind, points), travels)


def _action(scene: Scene, round: Round, table: Table, holding: Holding) -> Content:
    say, button, us = scene.say, scene.button, anyone_at(table.number)
    where = (round.number, table.number)
    if table.result:
        waiting = Note(say("Waiting for the other tables."), "grows")
        return [waiting, button(us, c.Reopen(*where, keep_written=True), say("Reopen"), "settles")]
    if holding == "other":
        pencil, holder = scene.room.access.pencil(*where), say("Another device has the pencil.")
        if pencil and pencil.player:
            holder = say("%(name)s has the pencil.", name=scene.names.player(pencil.player))
        take = button(us, TakePencil(*where), say("Take the pencil"), "primary settles", "pencil")
        return [Note(holder, "grows"), take, _latest(scene, table)]
    if round.bell:
        label, style = say("Confirm the score"), "primary large grows settles"
        confirm = button(us, c.Confirm(*where), label, style, "check", data_with_scores="")
        spoken, withdraw = say("Take back the bell"), c.WithdrawBell(round.number)
        return [
            first_to_the_goal(scene, table),
            confirm or Level(tie_break(scene.words, scene.night.rules)),
            button(us, withdraw, Bell(), "settles", "undo", aria_label=spoken),
        ]
    if table.number == HEAD_TABLE:
        label = say("Ring the bell by hand")
        return button(us, c.RingBell(round.number), label, "quiet settles", "bell")
    return draw_once(scene.words, _own_pencil) if holding == "mine" else None
