"""A browser's request: its language, its cookies, and the pages it is sent."""

import re
import secrets
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Self, TypeVar, cast
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from fastapi import Depends
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from bunco.game.refusal import Forbidden, Refusal
from bunco.live.access.keys import KeyHolder, device_id
from bunco.live.access.rights import Sender
from bunco.live.questions import Question
from bunco.live.requests import read_request
from bunco.live.room import Room
from bunco.store.log import NotSaved
from bunco.views.core.context import NightContext
from bunco.views.core.fields import Fields
from bunco.views.core.frame import Document, Page, framed
from bunco.views.core.night_screen import NightScreen
from bunco.views.core.questions import question_page
from bunco.views.core.screen import Screen, Visitor
from bunco.views.core.view import render
from bunco.web.addresses import is_loopback
from bunco.web.bodies import LARGEST_BODY, read_form
from bunco.web.site import site_of
from bunco.web.statuses import status_of
from bunco.words.language import Words, best_language, known_timezones, words_in

AnyScreen = TypeVar("AnyScreen", bound=NightScreen)

# A form resent within this time, with no other form in between, is a retry and not a new command.
SAME_FORM_SECONDS = 300
MOST_UNCONFIRMED_FORMS = 1000
OWNER_COOKIE = "bunco-key-owner"
LANGUAGE_COOKIE = "bunco-language"
LAST_NIGHT_COOKIE = "bunco-last-night"
PERSON_COOKIE = "bunco-person"
_DEVICE_COOKIE, _ZONE_COOKIE = "bunco-device", "bunco-zone"
_KEY_COOKIES = "bunco-key-"
_CLUBS_COOKIE, _CLUBS_REMEMBERED = "bunco-clubs", 4
_A_YEAR = 365 * 24 * 3600


def words_for(connection: HTTPConnection) -> Words:
    # Browsers list their languages in order of preference, so the weights add nothing.
    accepted = connection.headers.get("accept-language", "").split(",")
    return words_in(best_language([connection.cookies.get(LANGUAGE_COOKIE, ""), *accepted]))


class Visit:
    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.site = site_of(connection)
        self.words = words_for(connection)
        self.path: str = connection.scope["path"]
        self._device = connection.cookies.get(_DEVICE_COOKIE) or secrets.token_urlsafe(16)

    @cached_property
    def owner(self) -> bool:
        key = unquote(self.connection.cookies.get(OWNER_COOKIE, ""))
        owner = self.site.is_owner(key)
        if key and not owner:
            self.site.count_wrong_key(self.connection)
        return owner

    @property
    def timezone(self) -> str:
        """The browser's time zone, once one of our pages has run in it. Otherwise ""."""
        name = unquote(self.connection.cookies.get(_ZONE_COOKIE, ""))
        return name if name in known_timezones() else ""

    @property
    def may_host(self) -> bool:
        return self.site.policy.open or self.owner

    @property
    def clubs(self) -> dict[str, str]:
        """The names of the clubs this browser last entered, by code. Their keys are elsewhere."""
        pairs = parse_qsl(unquote(self.connection.cookies.get(_CLUBS_COOKIE, "")))
        return {code: name for code, name in pairs if re.fullmatch(r"[A-Z]+", code)}

    def remember_club(self, response: Response, code: str, name: str | None) -> Response:
        others = [each for each in self.clubs.items() if each[0] != code]
        clubs = [(code, name if len(name) <= 30 else f"{name[:29]}…"), *others] if name else others
        return self.set_cookie(response, _CLUBS_COOKIE, urlencode(clubs[:_CLUBS_REMEMBERED]))

    def check_origin(self) -> None:
        """Refuse a request made by another site, since browsers add our cookies to those too."""
        headers = self.connection.headers
        origin = headers.get("origin")
        # A proxy may pass the browser's host on under another name, or not at all.
        hosts = (headers.get("host"), headers.get("x-forwarded-host"))
        if origin and origin.partition("://")[2] not in hosts and origin not in self._public():
            raise Forbidden("other-site")

    def _public(self) -> list[str]:
        return [*filter(None, [self.site.addresses.public])]

    def addresses(self) -> list[str]:
        """Return the URLs to give guests, best first. Loopback is only a last resort."""
        if public := self._public():
            return public[:1]
        # A live page is rendered for its socket, whose address starts with ws or wss.
        base = self.connection.base_url
        here = str(base.replace(scheme=base.scheme.replace("ws", "http"))).rstrip("/")
        if self.site.policy.open:
            return [here]
        reached_at = None if is_loopback(urlsplit(here).hostname or "") else here
        return self.site.addresses.for_guests(reached_at) or [here]

    async def form(self, largest: int = LARGEST_BODY) -> Fields:
        """Return the posted form. It is kept with the request, in case it must be shown again."""
        scope = self.connection.scope
        if "posted" not in scope:
            scope["posted"] = await read_form(cast(Request, self.connection), largest)
        return cast(Fields, scope["posted"])

    def page(self, page: Page, status: int = 200) -> Response:
        return self._html_response(framed(self.words, self.path, page), status)

    async def last_night(self) -> str:
        """Return the code of the night that this browser last joined, unless it was deleted."""
        try:
            code = self.connection.cookies.get(LAST_NIGHT_COOKIE, "")
            return code and (await self.site.nights.find_without_loading(code)).code
        except Refusal:
            return ""

    @property
    def params(self) -> Fields:
        """The parameters in the URL's query and path."""
        connection = self.connection
        return Fields([*connection.query_params.multi_items(), *connection.path_params.items()])

    def visitor(self, sender: Sender | None = None) -> Visitor:
        country = self.connection.headers.get("accept-language", "")[3:5].upper()
        about = (self.path, self.addresses, country, self.clubs, self.timezone)
        local_only = not (self.site.policy.open or self.site.addresses.public)
        return Visitor(self.words, sender or Sender(), *about, local_only)

    async def respond(self, screen: Screen, refusal: Refusal | None = None) -> Response:
        # A key may have been replaced while the request was waiting.
        screen.check_still_admitted()
        screen.refusal = refusal
        return self._html_response(await screen.document(), status_of(refusal))

    def _html_response(self, document: Document, status: int) -> Response:
        response = HTMLResponse(render(self.words, document), status)
        if _DEVICE_COOKIE not in self.connection.cookies:
            self.set_cookie(response, _DEVICE_COOKIE, self._device)
        return response

    def redirect(self, path: str) -> Response:
        return RedirectResponse(path, 303)

    def set_cookie(self, response: Response, name: str, value: str, path: str = "/") -> Response:
        secure = self.connection.url.scheme == "https"
        response.set_cookie(
            name, quote(value), _A_YEAR, path=path, secure=secure, httponly=True, samesite="lax"
        )
        return response

    def forget_name(self, response: Response, night: str | None, club: str | None) -> Response:
        """Forget who the visitor is, in a night and in its club, or one would lead to the other."""
        if night:
            response.delete_cookie(f"{_KEY_COOKIES}player", f"/n/{night}")
        if club:
            response.delete_cookie(PERSON_COOKIE, f"/c/{club}")
        return response

    def give_key_to(self, room: Room, response: Response, holder: KeyHolder) -> Response:
        # One browser can be the host, the club's organizer, one player and several tables.
        name = "player" if holder.role == "player" else f"{holder.role}{holder.subject or ''}"
        self.set_cookie(response, LAST_NIGHT_COOKIE, room.code)
        return self.set_cookie(response, _KEY_COOKIES + name, room.key(holder), f"/n/{room.code}")


class NightVisit(Visit):
    """A request to one night's pages. After any of its coroutines, the room can be read."""

    room: Room
    sender: Sender

    @classmethod
    async def to(cls, connection: HTTPConnection, code: str, link: str = "") -> Self:
        """Return a visit to the night, with whatever keys the browser has for it."""
        visit, cookies = cls(connection), connection.cookies
        keys = [unquote(key) for name, key in cookies.items() if name.startswith(_KEY_COOKIES)]
        device = device_id(visit._device)
        visit.room, visit.sender = await visit.site.admit(connection, code, keys, device, link)
        return visit

    @property
    def home(self) -> str:
        return f"/n/{self.room.code}"

    def _public(self) -> list[str]:
        own = None if self.site.policy.open else self.room.access.address
        return [*filter(None, [own]), *super()._public()]

    def screen(self, kind: type[AnyScreen]) -> AnyScreen:
        return kind(self.room, self.visitor(self.sender), self.params)

    async def show(self, screen: Screen, refusal: Refusal | None = None) -> Response:
        if isinstance(screen, NightScreen) and screen.loads_club and self.room.row.club:
            live_club = await self.site.clubs.find(self.room.row.club)
            meeting = live_club.meeting_of(self.room)
            screen.meeting = (live_club.club, meeting) if meeting else None
        await self.room.lock.wait()
        return await self.respond(screen, refusal)

    async def form(self, largest: int = LARGEST_BODY) -> Fields:
        posted = await super().form(largest)
        await self.room.lock.wait()
        return posted

    def ask(self, ctx: NightContext, question: Question, typed: Fields) -> Response:
        """Respond with a question, whose buttons post the same form again with an answer."""
        return self.page(question_page(ctx, question, typed), status_of(question))

    def give_key(self, response: Response, holder: KeyHolder) -> Response:
        return self.give_key_to(self.room, response, holder)

    async def send_command(self, fields: Mapping[str, Any]) -> None:
        """Carry out a command made from a form. If resent after "try again", it counts once."""
        room, form, now = self.room, hash(repr(fields)), self.site.nights.clock.now()
        last_form, until, command_id = room.unconfirmed_forms.pop(self.sender.device, (0, 0.0, ""))
        if last_form != form or now > until:
            command_id = secrets.token_urlsafe(12)
        answers = self.connection.scope.get("posted", Fields()).every("answer")
        fields = {name: value for name, value in fields.items() if name != "answer"}
        sent = read_request({**fields, "id": command_id}, typed=False, answers=answers)
        try:
            try:
                await self.site.nights.writer.submit_and_wait(room, self.sender, sent)
            finally:
                await room.lock.wait()
        except NotSaved:
            if len(room.unconfirmed_forms) < MOST_UNCONFIRMED_FORMS:
                room.unconfirmed_forms[self.sender.device] = (
                    form,
                    now + SAME_FORM_SECONDS,
                    command_id,
                )
            raise


AnyVisit = TypeVar("AnyVisit", bound=Visit)


# These are coroutines so that FastAPI runs them on the event loop, where the nights live.
async def _anyone(connection: HTTPConnection) -> Visit:
    return origin_checked(Visit(connection))


async def _owner(connection: HTTPConnection) -> Visit:
    visit = origin_checked(Visit(connection))
    if not visit.owner:
        raise Forbidden("owner-only")
    return visit


async def _may_host(connection: HTTPConnection) -> Visit:
    visit = origin_checked(Visit(connection))
    if not visit.may_host:
        raise Forbidden("owner-only")
    return visit


async def _guest(connection: HTTPConnection, code: str) -> NightVisit:
    return origin_checked(await NightVisit.to(connection, code))


async def _host(connection: HTTPConnection, code: str) -> NightVisit:
    visit = await _guest(connection, code)
    if not visit.sender.host:
        raise Forbidden("host-only")
    return visit


def origin_checked(visit: AnyVisit) -> AnyVisit:
    if visit.connection.scope["method"] != "GET":
        visit.check_origin()
    return visit


Anyone = Annotated[Visit, Depends(_anyone)]
Owner = Annotated[Visit, Depends(_owner)]
MayHost = Annotated[Visit, Depends(_may_host)]
Guest = Annotated[NightVisit, Depends(_guest)]
Host = Annotated[NightVisit, Depends(_host)]
