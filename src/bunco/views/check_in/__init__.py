"""Checking guests in at a large event."""

from typing import NamedTuple

from bunco.game import commands as c
from bunco.game.players import LONGEST_NAME, tidy
from bunco.game.refusal import AlreadyDone, Refusal
from bunco.views.frame import Page
from bunco.views.parts.controls import dotted
from bunco.views.parts.guests import here_of_all, volunteers
from bunco.views.parts.lists import Search, matches
from bunco.views.parts.tables import place_of
from bunco.views.screen import FormScreen
from bunco.views.view import Content, View


class Guest(NamedTuple):
    player: int
    name: str
    detail: str
    here: bool
    command: str
    focused: bool


class CheckedIn(View):
    name: str
    place: str


class CheckInPage(View):
    path: str
    count: str
    before_the_draw: bool
    above: Content
    guests: list[Guest]
    can_add: bool
    walk_in: str


class CheckIn(FormScreen):
    paths = ("/door",)
    open_to = "volunteer"

    async def page(self) -> Page:
        night, path = self.night, f"{self.home}/door"
        name = self.typed["name"] if self.refusal else self.given["name"]
        found, done = matches(self, name), night.players.get(self.given.number("done"))

        def place(player: int) -> str:
            return place_of(self, player) if night.round and night.players[player].present else ""

        def guest(player: int) -> Guest:
            here = night.players[player].present
            change = c.RemovePlayer(player) if here else c.ReturnPlayer(player)
            # After the draw, leaving is the host's matter, under Players.
            command = "" if here and night.round else self.sending(change)
            detail, only = dotted([f"#{player}", place(player)]), bool(name) and len(found) == 1
            return Guest(
                player, self.names.player(player), detail, here, command, only and not here
            )

        confirmed = CheckedIn(done.name, place(done.id)) if done and done.present else None
        main = CheckInPage(
            path,
            here_of_all(self),
            not night.round,
            [self.problem, confirmed, Search(path, name, bool(name and not found), not name)],
            list(map(guest, found)),
            self.may(c.AddPlayer("")),
            name if self.refusal or not found else "",
        )
        return Page(self.say("Check-in"), [main, volunteers(self)])

    def accepts(self, refusal: Refusal) -> bool:
        """Another device may have checked her in a moment ago."""
        return isinstance(refusal, AlreadyDone)

    def afterwards(self) -> str:
        added, ticked = tidy(self.typed["name"], LONGEST_NAME), self.typed["player"]
        done = next((p.id for p in self.night.people if str(p.id) == ticked or p.name == added), 0)
        return f"door?done={done}"
