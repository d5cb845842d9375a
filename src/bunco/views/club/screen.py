"""The base class of a club's pages."""

from collections.abc import Sequence
from typing import ClassVar

from bunco.club.club import ORGANIZER, Club, Meeting
from bunco.club.dates import upcoming
from bunco.game.refusal import Forbidden
from bunco.live.access.keys import CLUB_MEMBER, KeyHolder
from bunco.live.broadcast.screens import Reason
from bunco.live.clubs.live_club import LiveClub
from bunco.live.policy import MOST_SCREENS, QuotaExceeded
from bunco.views.core.fields import Fields
from bunco.views.core.frame import Connection, Page
from bunco.views.core.frame.menu import Tabs
from bunco.views.core.screen import Screen, Visitor
from bunco.views.core.view import Content, View, render
from bunco.views.widgets.controls import Link
from bunco.words.club import date

STYLES = ("club/club.css",)


class ClubFrame(View):
    name: str
    tabs: Tabs
    content: Content
    deleted_on: str


class ClubScreen(Screen):
    """A screen under /c/{code}. If it is live, all of its content is one region."""

    tab: ClassVar[str]
    organizer_only: ClassVar[bool] = False

    def __init__(
        self, live_club: LiveClub, visitor: Visitor, params: Fields, person_id: str = ""
    ) -> None:
        super().__init__(f"/c/{live_club.code}", live_club, visitor, params)
        self.live_club, self._person_id = live_club, person_id

    @property
    def club(self) -> Club:
        return self.live_club.club

    @property
    def now(self) -> float:
        return self.live_club.clock.now()

    @property
    def organizer(self) -> bool:
        return self.sender.organizer

    @property
    def person(self) -> int | None:
        """The person that the visitor has identified as, if still in the club."""
        return next((each.id for each in self.club.active if str(each.id) == self._person_id), None)

    @property
    def by(self) -> int | None:
        """The person that the club's log credits with this visitor's changes."""
        return self.person or (ORGANIZER if self.organizer else None)

    @property
    def playing(self) -> Meeting | None:
        """The meeting whose night the visitor is playing in now."""
        ahead, person = upcoming(self.club, self.now), self.person
        return next((each for each in ahead if each.night and person in each.players), None)

    def link(self, holder: KeyHolder = CLUB_MEMBER) -> str:
        return f"{self.visitor.addresses()[0]}{self.home}/enter#{self.live_club.key(holder)}"

    def names(self, people: Sequence[int]) -> list[str]:
        return sorted((self.club.people[each].name for each in people), key=self.words.name_order)

    def check_admission(self) -> None:
        if not self.sender.member:
            raise Forbidden("needs-club-link")
        if self.organizer_only and not self.organizer:
            raise Forbidden("organizer-only")

    def content(self) -> Content:
        raise NotImplementedError

    async def page(self) -> Page:
        name, deleted_at = self.club.settings.name, self.live_club.deleted_at
        deleted_on = date(self.words, self.club.wall_time(deleted_at)) if deleted_at else ""
        main = ClubFrame(
            name, self._tabs(), [self.problem, *self.placed_regions().values()], deleted_on
        )
        return Page(
            name, main, STYLES, script="static/scripts/live.js" if self.connection() else ""
        )

    def _tabs(self) -> Tabs:
        say = self.say
        pages = {
            "next": say("Next"),
            "dates": say("Dates"),
            "money": say("Totals"),
            "people": say("People"),
        }
        links = [
            Link(f"{self.home}/{to}", label, "", current=to == self.tab)
            for to, label in pages.items()
        ]
        if not self.playing:
            # This address turns into the visitor's card when the night starts.
            links[0].address = self.home
        return Tabs(say("Club pages"), links)

    def connection(self) -> Connection | None:
        """A refused form is not live, since a refresh would replace what was typed."""
        return super().connection() if self.socket_name and not self.refusal else None

    def render_regions(self, only: Reason | None = None) -> dict[str, str]:
        return {"club": render(self.words, self.content())}

    def subscribe(self) -> None:
        if len(self.live_club.screens) >= MOST_SCREENS:
            raise QuotaExceeded("too-many-screens")
        self.live_club.screens.add(self)
        self.refresh()

    def unsubscribe(self) -> None:
        self.live_club.screens.discard(self)
