"""A browser's request to a club's pages. Each needs a key: the club's code alone opens nothing."""

from typing import Annotated, Self, TypeVar
from urllib.parse import unquote

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.responses import Response

from bunco.club.actions import Actions
from bunco.game.refusal import Forbidden, Refusal
from bunco.live.access.keys import CLUB_HANDOVER, CLUB_MEMBER, CLUB_ORGANIZER, KeyHolder
from bunco.live.access.rights import Sender
from bunco.live.clubs.live_club import LiveClub
from bunco.views.club.screen import ClubScreen
from bunco.web.device_nights import DeviceNights
from bunco.web.visit import PERSON_COOKIE, Visit, origin_checked

AnyClubScreen = TypeVar("AnyClubScreen", bound=ClubScreen)

_KEY_COOKIES = "bunco-club-"


class ClubVisit(Visit):
    live_club: LiveClub
    sender: Sender

    @classmethod
    async def to(cls, connection: HTTPConnection, code: str) -> Self:
        """Return a visit to the club, with whatever keys the browser has for it."""
        visit, cookies = cls(connection), connection.cookies
        keys = [unquote(key) for name, key in cookies.items() if name.startswith(_KEY_COOKIES)]
        if listed := await DeviceNights(visit).club_key(code):
            keys.append(listed)
        visit.live_club, visit.sender = await visit.site.admit_to_club(
            connection, code, keys, visit.owner, CLUB_MEMBER
        )
        return visit

    @property
    def home(self) -> str:
        return f"/c/{self.live_club.code}"

    def screen(self, kind: type[AnyClubScreen]) -> AnyClubScreen:
        person = self.connection.cookies.get(PERSON_COOKIE, "")
        return kind(self.live_club, self.visitor(self.sender), self.params, person)

    async def show(self, screen: ClubScreen, refusal: Refusal | None = None) -> Response:
        """Respond with the screen, and renew the cookies, which last a year."""
        response = await self.respond(screen, refusal)
        if screen.gives_members_key:
            _set_key_cookie(self, self.live_club, CLUB_MEMBER, response)
        if screen.person:
            self.set_person(response, screen.person)
        if self.owner or refusal:
            return response
        return await give_club_key(self, self.live_club, self.sender.organizer, response)

    def set_person(self, response: Response, person: int | str) -> Response:
        return self.set_cookie(response, PERSON_COOKIE, str(person), self.home)


async def redirect_to_club(
    visit: Visit, live_club: LiveClub, organizer: bool, page: str = ""
) -> Response:
    """Redirect to the club, with the organizer's key or the members'."""
    return await give_club_key(
        visit, live_club, organizer, visit.redirect(f"/c/{live_club.code}{page}")
    )


async def give_club_key(
    visit: Visit, live_club: LiveClub, organizer: bool, response: Response
) -> Response:
    holder, code = CLUB_ORGANIZER if organizer else CLUB_MEMBER, live_club.code
    _set_key_cookie(visit, live_club, holder, response)
    await (device_nights := DeviceNights(visit)).add_club(live_club, holder)
    return device_nights.with_cookie(
        visit.remember_club(response, code, live_club.club.settings.name)
    )


def _set_key_cookie(visit: Visit, club: LiveClub, holder: KeyHolder, response: Response) -> None:
    visit.set_cookie(response, _KEY_COOKIES + holder.role, club.key(holder), f"/c/{club.code}")


async def take_over_club(visit: Visit, code: str, key: str) -> Response:
    """Make the visitor the only organizer. An organizer who tries the link does not use it up."""
    live_club, _ = await visit.site.admit_to_club(
        visit.connection, code, [key], False, CLUB_HANDOVER
    )
    keys = (unquote(each) for each in visit.connection.cookies.values())
    if not live_club.sender(keys, visit.owner).organizer:
        async with live_club.changing() as club:
            if live_club.holder_of(key) != CLUB_HANDOVER:
                raise Forbidden("needs-club-link")
            Actions(club, live_club.clock.now(), organizer=True).replace_link(organizers=True)
    return await redirect_to_club(visit, live_club, True, "/links")


async def _member(connection: HTTPConnection, code: str) -> ClubVisit:
    origin_checked(Visit(connection))
    return await ClubVisit.to(connection, code)


Member = Annotated[ClubVisit, Depends(_member)]


async def _organizer(visit: Member) -> ClubVisit:
    if not visit.sender.organizer:
        raise Forbidden("organizer-only")
    return visit


Organizer = Annotated[ClubVisit, Depends(_organizer)]
