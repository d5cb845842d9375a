"""The base class of a club's pages."""

from collections.abc import Iterable
from typing import ClassVar

from bunco.club.actions import Actions
from bunco.club.club import Club, Meeting
from bunco.club.dates import next_meeting, upcoming
from bunco.game.refusal import Forbidden, Malformed
from bunco.live.access.keys import CLUB_MEMBER, KeyHolder
from bunco.live.broadcast.screens import Reason
from bunco.live.clubs.live_club import LiveClub
from bunco.live.policy import MOST_SCREENS, QuotaExceeded
from bunco.live.room import NotFound
from bunco.views.core.fields import Fields
from bunco.views.core.frame import Connection, Document, Page
from bunco.views.core.frame.menu import Tabs
from bunco.views.core.screen import Screen, Visitor
from bunco.views.core.theme import theme_link
from bunco.views.core.view import Content, View, render
from bunco.views.widgets.controls import Link
from bunco.views.widgets.themes import Banner
from bunco.words.club import date
from bunco.words.money import money

STYLES = ("club/club.css",)


class ClubFrame(View):
    banner: Banner | None
    tabs: Content
    content: Content
    deleted_on: str


class ClubScreen(Screen):
    """A screen under /c/{code}. Its forms post to itself. If it is live, it is one region."""

    tab: ClassVar[str] = ""
    styles: ClassVar[tuple[str, ...]] = ()
    organizer_only: ClassVar[bool] = False
    takes_files: ClassVar[bool] = False
    # A party has only some of the pages. The others lead to its invitation.
    serves_parties: ClassVar[bool] = False
    # Whether to give an organizer the members' key too.
    gives_members_key: ClassVar[bool] = False

    def __init__(
        self, live_club: LiveClub, visitor: Visitor, params: Fields, person_id: str = ""
    ) -> None:
        super().__init__(f"/c/{live_club.code}", live_club, visitor, params)
        self.live_club, self._person_id = live_club, person_id

    def content(self) -> Content:
        raise NotImplementedError

    async def prepare(self) -> None:
        """Do any slow work on a posted form, before it is previewed or submitted."""

    @property
    def is_preview(self) -> bool:
        """Whether to show the posted form again instead of submitting it."""
        return self.typed["action"] == "review"

    def submit(self, act: Actions) -> str | None:
        """Carry out the posted form. Returns the address to go to, if not this page's own."""
        raise Malformed("bad-request")

    @property
    def club(self) -> Club:
        return self.live_club.club

    @property
    def now(self) -> float:
        return self.live_club.clock.now()

    @property
    def party(self) -> bool:
        return self.club.settings.party

    @property
    def organizer(self) -> bool:
        return self.sender.organizer

    @property
    def person(self) -> int | None:
        """The person that the visitor has identified as, if still in the club."""
        return next((each.id for each in self.club.active if str(each.id) == self._person_id), None)

    @property
    def meeting(self) -> Meeting:
        """The meeting that the address names."""
        if not (meeting := self.club.meetings.get(self.params.number("meeting"))):
            raise NotFound("not-found")
        return meeting

    @property
    def playing(self) -> Meeting | None:
        """The meeting whose night the visitor is playing in now."""
        ahead, person = upcoming(self.club, self.now), self.person
        return next((each for each in ahead if each.night and person in each.players), None)

    def actions(self, club: Club) -> Actions:
        return Actions(club, self.now, self.organizer, self.person)

    def runs(self, meeting: Meeting) -> bool:
        return self.actions(self.club).runs(meeting.id)

    def address_of(self, meeting: Meeting, page: str = "") -> str:
        return f"{self.home}/meetings/{meeting.id}/{page}".rstrip("/")

    def button(self, page: str, label: str, style: str = "") -> Link:
        return Link(f"{self.home}/{page}", label, f"button {style}".strip())

    def link(self, holder: KeyHolder = CLUB_MEMBER) -> str:
        return f"{self.visitor.addresses()[0]}{self.home}/enter#{self.live_club.key(holder)}"

    def name(self, person: int) -> str:
        return self.club.people[person].name

    def in_order(self, people: Iterable[int]) -> list[int]:
        return sorted(people, key=lambda person: self.words.name_order(self.name(person)))

    def names(self, people: Iterable[int]) -> str:
        return self.words.listing(map(self.name, self.in_order(people)))

    def money(self, amount: int) -> str:
        return money(self.words, amount, self.club.settings.currency)

    def check_admission(self) -> None:
        if not self.sender.member:
            raise Forbidden("needs-club-link")
        if self.organizer_only:
            self.check_is_organizer()

    def check_is_organizer(self) -> None:
        if not self.organizer:
            raise Forbidden("host-only" if self.party else "organizer-only")

    async def page(self) -> Page:
        name, deleted_at = self.club.settings.name, self.live_club.deleted_at
        deleted_on = date(self.words, self.club.wall_time(deleted_at)) if deleted_at else ""
        content = [self.problem, *self.placed_regions().values()]
        script = "static/scripts/live.js" if self.connection() else ""
        main = ClubFrame(Banner(name), self._tabs(), content, deleted_on)
        if self.party:
            back = Link(f"{self.home}/next", self.say("Back to the invitation"), "back")
            main.banner, main.tabs = (None, None) if self.tab == "next" else (main.banner, back)
            main.deleted_on = deleted_on if self.organizer else ""
        return Page(name, main, [*STYLES, *self.styles], script=script)

    async def document(self) -> Document:
        document, say = await super().document(), self.say
        pages = (
            {"settings": say("Settings"), "links": say("Links and backup")}
            if self.organizer
            else {}
        )
        # The theme is linked in the live region, so that it follows changes.
        document.theme = None
        pages["changes"] = say("Who changed what")
        if self.party:
            pages = {page: pages[page] for page in ("links", "changes") if self.organizer}
        document.menu = [Link(f"{self.home}/{page}", label, "") for page, label in pages.items()]
        document.menu.append(Link("/learn", say("Learn to play"), ""))
        return document

    def _tabs(self) -> Tabs:
        say = self.say
        pages = {
            "next": say("Next"),
            "dates": say("Dates"),
            "winners": say("Winners"),
            "money": say("Money"),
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
        content = self.content()
        shown = self.meeting if "meeting" in self.params else next_meeting(self.club, self.now)
        theme = self.club.details_of(shown).theme if shown else self.club.settings.theme
        return {"club": render(self.words, [theme_link(theme), content])}

    def subscribe(self) -> None:
        if len(self.live_club.screens) >= MOST_SCREENS:
            raise QuotaExceeded("too-many-screens")
        self.live_club.screens.add(self)
        self.refresh()

    def unsubscribe(self) -> None:
        self.live_club.screens.discard(self)
