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
from bunco.views.parts.tables import side_style
from bunco.views.scene import Scene
from bunco.views.view import Content, View, draw_once
from bunco.words.language import Words
from bunco.words.names import roll_name
from bunco.words.rulebook import tie_break

CHIPS = 12

Holding = Literal["free", "mine", "other"]


class Chip(View):
    roll: Rolled
    style: str
    what: str
    who: str
    undo: str


class Level(View):
    tie_break: str


class Bell(View):
    pass


class Foot(View):
    is_open: bool
    chips: Markup
    action: Content


def foot(scene: Scene, number: int | None, holding: Holding) -> Foot | None:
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
    return Foot(is_open, Markup("".join(chips)), _action(scene, round, table, holding))


def _chip(words: Words, roll: Rolled, style: str, who: str) -> Chip:
    what = roll_name(words, roll.kind, roll.points)
    return Chip(roll, style, what, who, command_text(c.Undo(roll.round, roll.id)))


def _action(scene: Scene, round: Round, table: Table, holding: Holding) -> Content:
    say, button, us = scene.say, scene.button, anyone_at(table.number)
    where = (round.number, table.number)
    if table.result:
        waiting = Note(say("Waiting for the other tables."), "grows")
        return [waiting, button(us, c.Reopen(*where), say("Reopen"), "settles")]
    if holding == "other":
        pencil, holder = scene.room.access.pencil(*where), say("Another device has the pencil.")
        if pencil and pencil.player:
            holder = say("%(name)s has the pencil.", name=scene.names.player(pencil.player))
        take = button(us, TakePencil(*where), say("Take the pencil"), "primary settles", "pencil")
        return [Note(holder, "grows"), take]
    if round.bell:
        label, style = say("Confirm the score"), "primary large grows settles"
        confirm = button(us, c.Confirm(*where), label, style, "check", data_with_scores="")
        spoken, withdraw = say("Take back the bell"), c.WithdrawBell(round.number)
        return [
            confirm or Level(tie_break(scene.words, scene.night.rules)),
            button(us, withdraw, Bell(), "settles", "undo", aria_label=spoken),
        ]
    if table.number == HEAD_TABLE:
        label = say("Ring the bell by hand")
        return button(us, c.RingBell(round.number), label, "quiet settles", "bell")
    return Note(say("You have the pencil."), icon="pencil") if holding == "mine" else None
