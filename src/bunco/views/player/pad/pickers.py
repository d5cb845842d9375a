"""The dialogs that the pad's keys open."""

from bunco.game.events import Seats
from bunco.game.rules.scoring import Kind
from bunco.game.rules.taps import Tap
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.player.pad.keeper import Scorekeeper, open_for_scoring, taps_in
from bunco.views.player.pad.keys import own_seats
from bunco.views.player.pad.lanes import KeyRow
from bunco.views.player.reports import result_question
from bunco.views.widgets.controls import Box, Button, Dialog
from bunco.views.widgets.tables import side_style


class Instead(View):
    """The players listed again, for a similar roll: an uncalled Bunco or the traveler's dice."""

    dice: tuple[int, ...]
    choices: Box


def pickers(ctx: NightContext, keeper: Scorekeeper) -> Content:
    if not (playing := open_for_scoring(ctx.night, keeper.table)):
        return []
    (round, table), names = playing, ctx.names
    result = result_question(ctx, round, table)
    if table.result:
        return [result]
    taps, own = taps_in(ctx.night, round), own_seats(ctx.night, table, keeper.own)
    name = {player: names.player(player) for player in table.seats}

    def people(tap: Tap, players: Seats, style: str = "") -> Box:
        def choice(player: int) -> Button:
            side = table.side_of[player]
            lane = KeyRow(round.number, table.number, side, player, name[player], bool(own))
            look = style or f"pick {side_style(table, side)}"
            return lane.named(ctx.words, tap, name[player], look)

        return Box("choices", [choice(player) for player in players if player in own or not own])

    def who(tap: Tap, group: object, players: Seats) -> Dialog:
        alike = {
            "bunco": [each for each in taps if not each.called],
            "mini": [t for t in taps if t.name == "traveller" and t.score.kind is Kind.MINI],
        }.get(tap.name, [])
        others = [
            Instead(t.dice or () if t.called else (), people(t, players, "instead")) for t in alike
        ]
        heading = ctx.say("%(roll)s: who rolled it?", roll=names.roll(tap.name))
        return Dialog(f"ask-{tap.name}-{group}", heading, [people(tap, players), others])

    groups = list(enumerate(table.sides)) if table.teams else [("all", table.seats)]
    return [result, *(who(tap, *group) for group in groups for tap in taps if tap.called)]
