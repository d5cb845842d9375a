"""A club's pages. They belong to no night, so `web/routes/club_pages.py` finds them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bunco.club.club import ORGANIZER, Club, Meeting
from bunco.club.dates import upcoming
from bunco.game.refusal import Refusal
from bunco.live.clubs.clubhouse import Clubhouse, Standing
from bunco.views.frame import Page
from bunco.views.frame.menu import Tabs
from bunco.views.parts.controls import Link, problem
from bunco.views.typed import Typed
from bunco.views.view import Content, View
from bunco.words.club import date
from bunco.words.language import Words


class ClubFrame(View):
    """With a `version`, the page follows other people's changes."""

    name: str
    home: str
    version: str
    tabs: Tabs
    content: Content
    deleted_on: str


@dataclass
class ClubVisit:
    """Who is looking at which club. `typed` is a form that was refused."""

    words: Words
    house: Clubhouse
    organizer: bool
    person: int | None
    site: str
    now: float
    given: Typed
    typed: Typed = field(default_factory=Typed)
    refusal: Refusal | None = None

    @property
    def club(self) -> Club:
        return self.house.club

    @property
    def home(self) -> str:
        return f"/c/{self.house.code}"

    @property
    def by(self) -> int | None:
        return self.person or (ORGANIZER if self.organizer else None)

    @property
    def playing(self) -> Meeting | None:
        ahead = upcoming(self.club, self.now)
        return next((each for each in ahead if each.night and self.person in each.players), None)

    def link(self, standing: Standing = "member") -> str:
        return f"{self.site}{self.home}/enter#{self.house.key(standing)}"

    def names(self, people: Sequence[int]) -> list[str]:
        return sorted((self.club.people[each].name for each in people), key=self.words.name_order)

    def page(self, tab: str, content: Content, follows: bool = False) -> Page:
        say, name = self.words.say, self.club.settings.name
        pages = {
            "next": say("Next"),
            "dates": say("Dates"),
            "money": say("Totals"),
            "people": say("People"),
        }
        links = [
            Link(f"{self.home}/{to}", label, "", current=to == tab) for to, label in pages.items()
        ]
        if not self.playing:
            # That is the address which turns into her card.
            links[0].address = self.home
        version, tabs = self.house.version * follows, Tabs(say("Club pages"), links)
        deleted_at = self.house.deleted_at
        deleted_on = date(self.words, self.club.wall_time(deleted_at)) if deleted_at else ""
        content = [problem(self.words, self.refusal), content]
        main = ClubFrame(name, self.home, version, tabs, content, deleted_on)
        return Page(name, main, ["club/club.css", "club/club.js", "scripts/copy.js"])
