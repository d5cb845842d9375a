"""A guest says who she is."""

from dataclasses import replace

from bunco.game.refusal import Untimely
from bunco.live.access.commands import ClaimName, JoinLobby
from bunco.views.frame import Page
from bunco.views.live_screen import LiveScreen, Region, region
from bunco.views.parts.controls import Note
from bunco.views.parts.lists import (
    NAMES_ON_A_PAGE,
    NameButtons,
    Search,
    matches,
    name_buttons,
    name_filter,
)
from bunco.views.scene import Scene
from bunco.views.view import Content, View
from bunco.words.refusals import explain


class JoinPage(View):
    home: str
    title: str
    problem: Content
    search: Content
    regions: dict[str, Content]
    can_add: bool
    typed: str
    taken: str


class Join(LiveScreen):
    paths = ("",)
    overview = True

    def instead(self) -> str | None:
        if self.given["code"] != self.room.code:
            # The cookies belong to the path in capitals.
            return self.home
        return f"{self.home}/card" if self.sender.player else None

    def regions(self) -> dict[str, Region]:
        return {
            "join/names": region(
                _names,
                self.may(ClaimName(0)),
                self.given["name"][:100] if self.room.large else "",
                wakes_on=self.lists,
                shared=not self.room.large,
            ),
            "join/lobby": region(_lobby, wakes_on=self.lists),
        }

    async def page(self) -> Page:
        title, typed = self.room.heading.title or self.say("Welcome to Bunco"), self.typed["name"]
        # A phone that has added a name and lost the answer gets its key by adding it again.
        can_add = self.room.may(replace(self.sender, device=None), JoinLobby("")) or bool(typed)
        taken = self.typed["player"] if self.refusal and self.refusal.code == "name-claimed" else ""
        name = self.given["name"]
        in_vain = bool(name.strip()) and not matches(self, name)
        search = (
            Search(self.home, name, in_vain, not name) if self.room.large else name_filter(self)
        )
        main = JoinPage(
            self.home, title, self.problem, search, self.placed(), can_add, typed, taken
        )
        return Page(self.say("Who are you?"), main)


def _names(scene: Scene, can_claim: bool, sought: str) -> NameButtons | Note:
    if not can_claim:
        return Note(explain(scene.words, Untimely("joining-closed")), "panel")
    people = scene.night.expected
    if scene.room.large:
        # A thousand names are slow to draw, and no use on a phone.
        expected, found = set(people), matches(scene, sought) if sought.strip() else []
        people = [each for each in found if each in expected][:NAMES_ON_A_PAGE]
    people = [each for each in people if not scene.night.players[each].computer]
    return name_buttons(scene, people, scene.room.access.claims)


def _lobby(scene: Scene) -> Note | None:
    if scene.night.open_to_all:
        return None
    return Note(scene.say("Not on the list? Ask the host to add you."), "aside centred")
