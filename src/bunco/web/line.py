"""A page's line to its night, whether a socket or plain HTTP carries it."""

import secrets
from functools import partial
from typing import Any, Self

from starlette.requests import HTTPConnection

from bunco.game.commands import TakeOver
from bunco.game.refusal import Malformed, Refusal
from bunco.live.access.keys import Forbidden
from bunco.live.envelopes import Envelope, read_envelope, read_object, type_of
from bunco.live.nights import Nights
from bunco.live.room import Missing
from bunco.live.shares import MOST_SOCKETS, current_share, is_play
from bunco.live.terms import TooMany
from bunco.views.live_screen import LiveScreen
from bunco.views.screen import every_screen
from bunco.web.visit import NightVisit

LARGEST_MESSAGE = 16 * 1024

# Tells the page to load itself again, and so be told why.
NOT_WELCOME = 4403
HUNG_UP = 1012
TRY_LATER = 1013

SCREENS = {kind.name(): kind for kind in every_screen() if issubclass(kind, LiveScreen)}


def closing_code(refusal: Refusal) -> int:
    # The page itself loads from any origin, so loading it again would never end.
    explained = isinstance(refusal, Forbidden | Missing) and refusal.code != "other-site"
    return NOT_WELCOME if explained else TRY_LATER


class Line:
    """Its screen is in the audience until it is closed. Any task that serves it may be play."""

    def __init__(self, screen: LiveScreen, nights: Nights) -> None:
        self.screen, self._nights = screen, nights
        room, player = screen.room, screen.sender.player
        self._plays = not (screen.sender.keyless or screen.sender.host)
        is_play.set(self._plays)
        room.audience.add(screen)
        self._share = current_share.get()
        if self._share:
            self._share.sockets += 1
        self.hear("ping")
        nights.plan(room)
        if player and screen.playing and room.night.players[player].away:
            back = TakeOver(player)
            envelope = Envelope(secrets.token_urlsafe(12), type_of(back), back)
            nights.scribe.submit(room, screen.sender, envelope, lambda answer: None)

    @classmethod
    async def open(cls, connection: HTTPConnection, code: str, name: str) -> Self:
        visit = await NightVisit.to(connection, code)
        visit.check_origin()
        if name not in SCREENS:
            raise Missing("not-found")
        room, share = visit.room, current_share.get()
        if share and visit.sender.keyless:
            await share.give_way()
            await room.gate.wait()
        screen = visit.screen(SCREENS[name])
        screen.check_admission()
        fits = room.audience.has_room_for(screen, room.terms.most_screens(room.night))
        if not fits or (share and share.sockets >= MOST_SOCKETS):
            raise TooMany("too-many-screens")
        return cls(screen, visit.site.nights)

    async def next_message(self) -> dict[str, Any] | None:
        is_play.set(self._plays)
        return await self.screen.next_message()

    def hear(self, text: str) -> None:
        is_play.set(self._plays)
        if text == "ping":
            self.screen.pong(self._nights.clock.now())
        elif text == "turn":
            self.screen.turn_page()
        else:
            self._submit(text)

    def _submit(self, text: str) -> None:
        screen, body = self.screen, {}
        try:
            body = read_object(text)
            anyway = body.pop("anyway", False) is True
            answers = body.pop("answers", None)
            answers = answers if isinstance(answers, list) else []
            envelope = read_envelope(body, anyway=anyway, answers=answers)
        except Malformed as refusal:
            screen.answer(body.get("id"), refusal)
        else:
            reply = partial(screen.answer, envelope.id)
            self._nights.scribe.submit(screen.room, screen.sender, envelope, reply)

    def close(self) -> None:
        room = self.screen.room
        room.audience.remove(self.screen)
        if self._share:
            self._share.sockets -= 1
        room.last_used = self._nights.clock.now()
        self._nights.plan(room)
