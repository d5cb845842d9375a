"""The questions that a pad's keys ask."""

from bunco.game.events import Seats
from bunco.game.rules.scoring import HIGHEST_TURN, Kind
from bunco.game.rules.taps import Tap
from bunco.views.pad.keeper import Keeper, in_hand, taps_in
from bunco.views.pad.keys import own_seats
from bunco.views.pad.lanes import Lane, lanes_of
from bunco.views.parts.controls import Box, Button, Dialog
from bunco.views.parts.reports import result_question
from bunco.views.parts.tables import side_style
from bunco.views.scene import Scene
from bunco.views.view import Content, View
from bunco.words.language import Words


class Instead(View):
    """The same names again, for a roll that looks like the key's and is not."""

    dice: tuple[int, ...]
    choices: Box


def _more(words: Words, lane: Lane, style: str) -> Dialog:
    keys = [lane.total(n, f"+{n}") for n in range(lane.keys + 1, HIGHEST_TURN + 1)]
    return Dialog(lane.question, lane.who, Box(f"more {style}", keys))


def pickers(scene: Scene, keeper: Keeper) -> Content:
    if not (playing := in_hand(scene.night, keeper.table)):
        return []
    (round, table), names = playing, scene.names
    result = result_question(scene, round, table)
    if table.result:
        return [result]
    taps, own = taps_in(scene.night, round), own_seats(scene.night, table, keeper.own)
    name = {player: names.player(player) for player in table.seats}

    def people(tap: Tap, players: Seats, style: str = "") -> Box:
        def choice(player: int) -> Button:
            side = table.side_of[player]
            lane = Lane(round.number, table.number, side, player, name[player], 0, bool(own))
            look = style or f"pick {side_style(table, side)}"
            return lane.named(scene.words, tap, name[player], look)

        return Box("choices", [choice(player) for player in players if player in own or not own])

    def who(tap: Tap, group: object, players: Seats) -> Dialog:
        alike = {
            "bunco": [each for each in taps if not each.called],
            "mini": [t for t in taps if t.name == "traveller" and t.score.kind is Kind.MINI],
        }.get(tap.name, [])
        others = [
            Instead(t.dice or () if t.called else (), people(t, players, "instead")) for t in alike
        ]
        heading = scene.say("%(roll)s: who rolled it?", roll=names.roll(tap.name))
        return Dialog(f"ask-{tap.name}-{group}", heading, [people(tap, players), others])

    groups = list(enumerate(table.sides)) if table.teams else [("all", table.seats)]
    return [
        result,
        *(
            lane.drawn(scene.words, _more, side_style(table, lane.side))
            for lane in lanes_of(round.number, table, name, own)
        ),
        *(who(tap, *group) for group in groups for tap in taps if tap.called),
    ]
