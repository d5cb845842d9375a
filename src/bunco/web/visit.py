"""A browser's request: its language, its cookies, and the pages it is sent."""

import secrets
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, TypeVar
from urllib.parse import quote, unquote, urlsplit

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response

from bunco.game.refusal import Refusal
from bunco.live.access.keys import Forbidden, Holder, device_id
from bunco.live.envelopes import read_envelope
from bunco.web.addresses import is_loopback
from bunco.web.screens import screen_named
from bunco.web.screens.base import Screen
from bunco.web.site import site_of
from bunco.web.templating import render
from bunco.words.language import Words, best_language, words_in

OWNER_COOKIE = "bunco-key-owner"
LANGUAGE_COOKIE = "bunco-language"
_DEVICE_COOKIE = "bunco-device"
_KEY_COOKIES = "bunco-key-"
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
        self._device = connection.cookies.get(_DEVICE_COOKIE) or secrets.token_urlsafe(16)

    @cached_property
    def owner(self) -> bool:
        key = unquote(self.connection.cookies.get(OWNER_COOKIE, ""))
        owner = self.site.is_owner(key)
        if key and not owner:
            self.site.note_wrong_key(self.connection)
        return owner

    def check_origin(self) -> None:
        """A browser adds our cookies to requests that other sites make it send."""
        headers = self.connection.headers
        origin = headers.get("origin")
        # A proxy may pass the browser's host on under another name, or not at all.
        hosts = (headers.get("host"), headers.get("x-forwarded-host"))
        if origin and origin.partition("://")[2] not in hosts and origin not in self._public():
            raise Forbidden("other-site")

    def _public(self) -> list[str]:
        return [*filter(None, [self.site.addresses.public])]

    def addresses(self) -> list[str]:
        """Where to send guests, best first. The host's own loopback address is no use to them."""
        if public := self._public():
            return public[:1]
        here = str(self.connection.base_url).rstrip("/")
        found = self.site.addresses.for_guests()
        if is_loopback(urlsplit(here).hostname or ""):
            return found or [here]
        return [here, *(address for address in found if address != here)]

    def page(self, template: str, status: int = 200, /, **context: Any) -> Response:
        html = render(template, self.words, context.pop("room", None), visit=self, **context)
        response = HTMLResponse(html, status)
        if _DEVICE_COOKIE not in self.connection.cookies:
            self.set_cookie(response, _DEVICE_COOKIE, self._device)
        return response

    def go(self, path: str) -> Response:
        return RedirectResponse(path, 303)

    def set_cookie(self, response: Response, name: str, value: str, path: str = "/") -> Response:
        secure = self.connection.url.scheme == "https"
        response.set_cookie(
            name, quote(value), _A_YEAR, path=path, secure=secure, httponly=True, samesite="lax"
        )
        return response


class NightVisit(Visit):
    """A visit to one night's pages, with whatever keys the browser has for it."""

    def __init__(self, connection: HTTPConnection, code: str) -> None:
        super().__init__(connection)
        cookies = connection.cookies
        keys = [unquote(key) for name, key in cookies.items() if name.startswith(_KEY_COOKIES)]
        self.room, self.sender = self.site.admit(connection, code, keys, device_id(self._device))
        self.home = f"/n/{self.room.code}"

    def page(self, template: str, status: int = 200, /, **context: Any) -> Response:
        return super().page(template, status, room=self.room, **context)

    def _public(self) -> list[str]:
        return [*filter(None, [self.room.access.address]), *super()._public()]

    def live_page(
        self, name: str, status: int = 200, table: int | None = None, **context: Any
    ) -> Response:
        screen = self.screen(name, table)
        socket = f"{self.home}/socket/{name}" + ("" if table is None else f"?table={table}")
        return self.page(name, status, regions=screen.placed(), socket=socket, **context)

    def screen(self, name: str, table: int | None) -> Screen:
        screen = screen_named(name)(self.room, self.sender, self.words, table)
        screen.check_admission()
        return screen

    def link(self, holder: Holder | None = None) -> str:
        """The join link, or a private one. A key goes in the fragment, which reaches no log."""
        link = self.addresses()[0] + self.home
        return f"{link}/enter#{self.room.key(holder)}" if holder else link

    def give_key(self, response: Response, holder: Holder) -> Response:
        # One browser can be the host, one player and several tables.
        name = f"table{holder.subject}" if holder.role == "table" else holder.role
        return self.set_cookie(response, _KEY_COOKIES + name, self.room.key(holder), self.home)

    async def send(self, fields: Mapping[str, Any]) -> Refusal | None:
        """Carry out a command made from a form. A refusal is returned, to be shown on that form."""
        try:
            request = read_envelope({**fields, "id": secrets.token_urlsafe(12)}, typed=False)
            await self.site.scribe.carry_out(self.room, self.sender, request)
        except Refusal as refusal:
            if self.room.in_doubt:
                raise
            return refusal
        return None


AnyVisit = TypeVar("AnyVisit", bound=Visit)


# These are coroutines so that FastAPI runs them on the event loop, where the nights live.
async def _anyone(connection: HTTPConnection) -> Visit:
    return _checked(Visit(connection))


async def _owner(connection: HTTPConnection) -> Visit:
    visit = _checked(Visit(connection))
    if not visit.owner:
        raise Forbidden("owner-only")
    return visit


async def _guest(connection: HTTPConnection, code: str) -> NightVisit:
    return _checked(NightVisit(connection, code))


async def _host(connection: HTTPConnection, code: str) -> NightVisit:
    visit = await _guest(connection, code)
    if not visit.sender.host:
        raise Forbidden("host-only")
    return visit


async def _volunteer(connection: HTTPConnection, code: str) -> NightVisit:
    visit = await _guest(connection, code)
    if not visit.sender.volunteer:
        raise Forbidden("host-only")
    return visit


def _checked(visit: AnyVisit) -> AnyVisit:
    if visit.connection.scope["method"] != "GET":
        visit.check_origin()
    return visit


Anyone = Annotated[Visit, Depends(_anyone)]
Owner = Annotated[Visit, Depends(_owner)]
Guest = Annotated[NightVisit, Depends(_guest)]
Volunteer = Annotated[NightVisit, Depends(_volunteer)]
Host = Annotated[NightVisit, Depends(_host)]
