"""The host's seating plan. Tapping two names swaps their seats or groups them."""

from functools import cached_property
from typing import NamedTuple

from bunco.game import commands as c
from bunco.game.finals import place_of_table
from bunco.live.requests import type_of
from bunco.live.room import NotFound
from bunco.views.core.frame import Page
from bunco.views.core.view import Content, View
from bunco.views.host.moved import ReseatingScreen, who_was_moved
from bunco.views.widgets.controls import Link, Note, dotted
from bunco.views.widgets.lists import name_filter
from bunco.views.widgets.tables import place_of
from bunco.words.wishes import unmet_wishes


class Chair(NamedTuple):
    player: int
    name: str
    detail: str
    style: str
    enabled: bool


class TablePlan(View):
    heading: str
    field: str
    chairs: list[Chair]


class Wish(View):
    """A form for one seating wish. With `asks_table`, it has a field for the table number."""

    command: str
    player: int
    label: str
    table: int | None = None
    asks_table: bool = False
    suggested: str = ""


class Picked(View):
    name: str
    place: str
    prompt: str
    cancel: Link
    wishes: Content


class SeatsPage(View):
    path: str
    above: Content
    picked: Picked | None
    search: Content
    sends: dict[str, object]
    tables: Content


class Seats(ReseatingScreen):
    paths = ("/seats",)

    @cached_property
    def _picked(self) -> int:
        player = self.params.number("player")
        if player and player not in self.night.players:
            raise NotFound("unknown-player", player=player)
        return player

    @cached_property
    def _second_tap(self) -> c.SwapSeats | c.StartTogether | None:
        player, rounds = self._picked, len(self.night.rounds)
        swap, join = c.SwapSeats(rounds, player, player), c.StartTogether(player)
        if player and "together" not in self.params and self.may(swap):
            return swap
        return join if self._may_group() else None

    def _may_group(self) -> bool:
        found, night = self.night.players.get(self._picked), self.night
        return bool(found and not found.ghost and not night.begun and not night.finished)

    async def page(self) -> Page:
        night, say, tap = self.night, self.say, self._second_tap
        round = night.seated
        tables = (
            [
                (self.names.table(place_of_table(self.night, round, table.number)), table.seats)
                for table in round.tables
            ]
            if round
            else []
        )
        standing = [p for p in night.expected if not round or p not in round.table_of]
        in_order = self.names.in_order(standing)
        fours = [tuple(in_order[at : at + 4]) for at in range(0, len(in_order), 4)]
        tables += [(say("No seat yet") if round else "", four) for four in fours]
        notes = [Note(line, "panel caution") for line in unmet_wishes(self.words, night)]
        hint = say("Tap a name to swap seats, to keep someone at one table, or to join a group.")
        sends: dict[str, object] = {"type": type_of(tap), "player": self._picked} if tap else {}
        main = SeatsPage(
            f"{self.home}/seats",
            [self.problem, who_was_moved(self)] + ([] if self._picked else [*notes, Note(hint)]),
            self._picked_panel() if self._picked else None,
            name_filter(self),
            sends | ({"round": tap.round} if isinstance(tap, c.SwapSeats) else {}),
            await self.render_in_slices(tables, self._plan),
        )
        return Page(say("Seats"), main, kind="wide")

    def next_page(self) -> str:
        return f"seats?{self.moved()}".rstrip("?")

    @cached_property
    def _groups(self) -> dict[int, str]:
        def label(number: int, table: int | None) -> str:
            if table:
                return self.say("asked for %(table)s", table=self.names.to_table(table))
            return self.say("group %(name)s", name=number)

        groups = enumerate([] if self.night.begun else self.night.groups, 1)
        labeled = ((group, label(number, group.table)) for number, group in groups)
        return {player: text for group, text in labeled for player in group.players}

    def _plan(self, table: tuple[str, tuple[int, ...]]) -> TablePlan:
        heading, seats = table
        night, say, tap = self.night, self.say, self._second_tap

        def chair(seat: int, player: int) -> Chair:
            group, stays = self._groups.get(player), night.stays.get(player)
            detail = [
                say("stays at %(table)s", table=self.names.to_table(stays)) if stays else "",
                group or "",
            ]
            enabled = not (isinstance(tap, c.StartTogether) and night.players[player].ghost)
            if isinstance(tap, c.SwapSeats):
                enabled = self.may(c.SwapSeats(tap.round, tap.player, player))
            picked = player == self._picked
            style = "primary" if picked else f"seat-{seat % 2}" * bool(heading and night.teams)
            name = self.names.player(player)
            return Chair(player, name, dotted(detail), style, enabled and not picked)

        chairs = [chair(seat, player) for seat, player in enumerate(seats)]
        return TablePlan(heading, "other" if tap else "player", chairs)

    def _picked_panel(self) -> Picked:
        say, player, night, tap = self.say, self._picked, self.night, self._second_tap
        prompt = say("Tap the person to start with.") if tap else ""
        if swapping := isinstance(tap, c.SwapSeats):
            prompt = say("Tap the person to swap seats with.")
        join = self.link(f"seats?player={player}&together=1", say("Start together with…"))
        leave = Wish("start-together", player, say("Leave the group"))
        wishes = [
            self._staying(),
            join if swapping and self._may_group() else None,
            leave if player in self._groups and self._may_group() else None,
        ]
        place = place_of(self, player) if night.round else ""
        cancel = self.link("seats", say("Cancel"))
        return Picked(self.names.player(player), place, prompt, cancel, wishes)

    def _staying(self) -> Wish | None:
        night, say, player = self.night, self.say, self._picked
        if night.players[player].ghost or night.tables_to_print < 2:
            return None
        if not self.may(c.KeepAtTable(player)):
            return None
        if player in night.stays:
            return Wish("keep-at-table", player, say("Moves like everyone else"))
        known = night.round and night.round.table_of.get(player)
        if not known:
            asked = next((each.table for each in night.groups if player in each.players), None)
            return Wish(
                "keep-at-table", player, say("Stays there all night"), None, True, str(asked or "")
            )
        if not self.may(c.KeepAtTable(player, known.number)):
            return None
        return Wish("keep-at-table", player, say("Stays at this table all night"), known.number)
