"""A live page's connection to its screen, whether a WebSocket or polling carries it."""

import secrets
from functools import partial
from typing import Self

from starlette.requests import HTTPConnection

from bunco.game.commands import TakeOver
from bunco.game.refusal import Forbidden, Malformed, Refusal
from bunco.live.nights import Nights
from bunco.live.quotas import current_address
from bunco.live.requests import CommandRequest, read_object, read_request, type_of
from bunco.live.room import NotFound
from bunco.views.club.screen import ClubScreen
from bunco.views.core.live_screen import LiveScreen
from bunco.views.core.screen import Screen, every_screen
from bunco.web.club_visit import ClubVisit
from bunco.web.visit import NightVisit

LARGEST_MESSAGE = 16 * 1024
# WebSocket close codes. The first makes the page reload, and so learn why it is not admitted.
NOT_WELCOME = 4403
DISCONNECTED = 1012
TRY_LATER = 1013

_LIVE = [kind for kind in every_screen() if kind.socket_name]
NIGHT_SCREENS = {kind.socket_name: kind for kind in _LIVE if issubclass(kind, LiveScreen)}
CLUB_SCREENS = {kind.socket_name: kind for kind in _LIVE if issubclass(kind, ClubScreen)}


def closing_code(refusal: Refusal) -> int:
    # The page itself loads from any origin, so reloading it for "other-site" would never end.
    explained = isinstance(refusal, Forbidden | NotFound) and refusal.code != "other-site"
    return NOT_WELCOME if explained or refusal.code == "needs-club-link" else TRY_LATER


class ScreenConnection:
    """Keeps a screen subscribed until `close`. Messages for the page come from `screen.updates`."""

    def __init__(self, screen: Screen, nights: Nights) -> None:
        self.screen, self._nights, self._address = screen, nights, current_address.get()
        nights.quotas.check_connections(self._address)
        screen.subscribe()
        nights.quotas.add_connections(self._address, 1)
        self.receive("ping")
        if isinstance(screen, LiveScreen):
            self._return_from_away(screen)

    @classmethod
    async def open(cls, connection: HTTPConnection) -> Self:
        """For a request to /n/{code}/.../{screen} or /c/{code}/.../{screen}."""
        code, name = connection.path_params["code"], connection.path_params["screen"]
        visit: NightVisit | ClubVisit
        screen: Screen
        if connection.scope["path"].startswith("/n/") and name in NIGHT_SCREENS:
            screen = (visit := await NightVisit.to(connection, code)).screen(NIGHT_SCREENS[name])
        elif connection.scope["path"].startswith("/c/") and name in CLUB_SCREENS:
            screen = (visit := await ClubVisit.to(connection, code)).screen(CLUB_SCREENS[name])
        else:
            raise NotFound("not-found")
        visit.check_origin()
        screen.check_still_admitted()
        return cls(screen, visit.site.nights)

    def receive(self, text: str) -> None:
        """Handle what the page sent: "ping", "turn" for a board's next page, or a JSON command."""
        if text == "ping":
            self.screen.updates.add_time(self._nights.clock.now())
        elif isinstance(self.screen, LiveScreen):
            if text == "turn":
                self.screen.turn_page()
            else:
                self._submit(self.screen, text)

    def close(self) -> None:
        self.screen.unsubscribe()
        self._nights.quotas.add_connections(self._address, -1)

    def _submit(self, screen: LiveScreen, text: str) -> None:
        body = {}
        try:
            body = read_object(text)
            anyway = body.pop("anyway", False) is True
            answers = body.pop("answers", None)
            answers = answers if isinstance(answers, list) else []
            request = read_request(body, anyway=anyway, answers=answers)
        except Malformed as refusal:
            screen.answer(body.get("id"), refusal)
        else:
            reply = partial(screen.answer, request.id)
            self._nights.writer.submit(screen.room, screen.sender, request, reply)

    def _return_from_away(self, screen: LiveScreen) -> None:
        """A player who was rolled for while away rolls again on opening the dice screen."""
        player = screen.sender.player
        if player and screen.playing and screen.night.players[player].away:
            command = TakeOver(player)
            request = CommandRequest(secrets.token_urlsafe(12), type_of(command), command)
            self._nights.writer.submit(screen.room, screen.sender, request, lambda answer: None)
