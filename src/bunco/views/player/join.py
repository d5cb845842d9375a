"""The join page, where a guest picks or adds their name."""

from dataclasses import replace

from bunco.game.refusal import Untimely
from bunco.live.access.commands import ClaimName, JoinLobby
from bunco.views.core.context import NightContext
from bunco.views.core.frame import Page, link_preview
from bunco.views.core.live_screen import LiveScreen, Region, region
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Note
from bunco.views.widgets.lists import (
    NAMES_ON_A_PAGE,
    NameButtons,
    Search,
    matches,
    name_buttons,
    name_filter,
)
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
    socket_name = "join"
    overview = True

    def instead(self) -> str | None:
        if self.params["code"] != self.room.code:
            # Redirect to the uppercase code, since the cookies are scoped to that path.
            return self.home
        return f"{self.home}/card" if self.sender.player else None

    def regions(self) -> dict[str, Region]:
        return {
            "join/names": region(
                _names,
                self.may(ClaimName(0)),
                self.params["name"][:100] if self.room.large else "",
                refresh_on=self.lists,
                cached=not self.room.large,
            ),
            "join/lobby": region(_lobby, refresh_on=self.lists),
        }

    async def page(self) -> Page:
        title, typed = self.room.row.title or self.say("Welcome to Bunco"), self.typed["name"]
        # If a phone added a name but lost the response, adding it again returns the key.
        can_add = self.room.may(replace(self.sender, device=None), JoinLobby("")) or bool(typed)
        taken = self.typed["player"] if self.refusal and self.refusal.code == "name-claimed" else ""
        name = self.params["name"]
        no_matches = bool(name.strip()) and not matches(self, name)
        search = (
            Search(self.home, name, no_matches, not name) if self.room.large else name_filter(self)
        )
        main = JoinPage(
            self.home, title, self.problem, search, self.placed_regions(), can_add, typed, taken
        )
        preview = link_preview(self.words, self.address(), self.night.details)
        return Page(self.say("Who are you?"), main, preview=preview)


def _names(ctx: NightContext, can_claim: bool, sought: str) -> NameButtons | Note:
    if not can_claim:
        return Note(explain(ctx.words, Untimely("joining-closed")), "panel")
    people = ctx.night.expected
    if ctx.room.large:
        # List only search matches. A thousand names are slow to render and useless on a phone.
        expected, found = set(people), matches(ctx, sought) if sought.strip() else []
        people = [each for each in found if each in expected][:NAMES_ON_A_PAGE]
    people = [each for each in people if not ctx.night.players[each].computer]
    return name_buttons(ctx, people, ctx.room.access.claims)


def _lobby(ctx: NightContext) -> Note | None:
    if ctx.night.guests_can_join:
        return None
    return Note(ctx.say("Not on the list? Ask the host to add you."), "aside centred")
