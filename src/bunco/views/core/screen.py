"""The base class of every page of a night or a club."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from importlib import import_module
from pkgutil import walk_packages
from typing import ClassVar
from urllib.parse import urlencode

from markupsafe import Markup

from bunco.game.refusal import Refusal
from bunco.live.access.keyring import Keyring
from bunco.live.access.rights import Sender
from bunco.live.broadcast.screens import Reason
from bunco.views.core.assets import PREFIX, own_assets
from bunco.views.core.fields import Fields
from bunco.views.core.frame import Connection, Document, Page, framed
from bunco.views.core.updates import Updates
from bunco.views.core.view import FOLDER, Content
from bunco.views.widgets.controls import Problem, problem
from bunco.words.language import Words


@dataclass
class Visitor:
    """The person viewing a page. `addresses` returns the URLs to give guests, best first."""

    words: Words
    sender: Sender
    path: str = ""
    addresses: Callable[[], list[str]] = list
    country: str = ""
    clubs: Collection[str] = ()
    timezone: str = ""
    # Whether links to this server work only on its own network.
    local_only: bool = False


class Screen:
    """A page at one of `paths` under `home`. The .css and .js named for its module come with it.

    A screen with a `socket_name` stays live: the page connects to it, and is sent each region
    whose HTML changes. Open pages reconnect by that name after an upgrade, so it cannot change.
    """

    paths: ClassVar[tuple[str, ...]] = ()
    socket_name: ClassVar[str] = ""
    # The address's parameters that the regions depend on.
    socket_params: ClassVar[tuple[str, ...]] = ()
    default_script: ClassVar[str] = "static/scripts/page.js"

    def __init__(self, home: str, keyring: Keyring, visitor: Visitor, params: Fields) -> None:
        self.home, self.visitor, self.params, self._keyring = home, visitor, params, keyring
        self.words, self.sender = visitor.words, visitor.sender
        self.say, self.count = self.words.say, self.words.count
        # A form that was refused is shown again as it was typed.
        self.typed = Fields()
        self.refusal: Refusal | None = None
        self.updates = Updates()

    def instead(self) -> "str | Screen | None":
        """An address to redirect this visitor to, or another screen to show at this address."""
        return None

    def check_admission(self) -> None:
        """Raise if this visitor may not see the screen."""

    def check_still_admitted(self) -> None:
        """Like `check_admission`, for when a key may have been replaced since it was shown."""
        self.sender = self._keyring.without_replaced_keys(self.sender)
        self.check_admission()

    async def page(self) -> Page:
        raise NotImplementedError

    async def document(self) -> Document:
        page = await self.page()
        styles, script = own_assets(type(self).__module__)
        page.styles, page.script = (
            [*page.styles, *styles],
            page.script or script or self.default_script,
        )
        document = framed(self.words, self.visitor.path, page)
        document.connection = self.connection() if self.socket_name else None
        return document

    @property
    def problem(self) -> Problem | None:
        return problem(self.words, self.refusal)

    def connection(self) -> Connection | None:
        query = urlencode([pair for pair in self.params.pairs if pair[0] in self.socket_params])
        socket = f"{self.home}/socket/{self.socket_name}?{query}"
        return Connection(socket, PREFIX, self.when_offline())

    def when_offline(self) -> str:
        return self.say("No connection. Trying again…")

    def render_regions(self, only: Reason | None = None) -> dict[str, str]:
        """The HTML of each live region by name: all of them, or those that `only` affects."""
        raise NotImplementedError

    def placed_regions(self) -> dict[str, Content]:
        """Each region inside the element that the page will find it by."""
        return {
            name: Markup(f'<div data-region="{name}">{html}</div>')
            for name, html in self.render_regions().items()
        }

    def subscribe(self) -> None:
        """Start following changes. Raises if too many screens are open."""
        raise NotImplementedError

    def unsubscribe(self) -> None:
        raise NotImplementedError

    def refresh(self, only: Reason | None = None) -> None:
        try:
            # Replacing a key refreshes every region, so a tap need not check it.
            if only != "tap":
                self.check_still_admitted()
        except Refusal:
            self.disconnect()
        else:
            self.updates.add_regions(self.render_regions(only))

    def disconnect(self) -> None:
        """Close the connection. The page reconnects, and learns then if it is still admitted."""
        self.updates.close()


def every_screen() -> list[type[Screen]]:
    """The screens in `views/` that have a path or a socket."""
    names = (module.name for module in walk_packages([str(FOLDER)], "bunco.views."))
    return [
        kind
        for module in map(import_module, names)
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Screen)
        if kind.__module__ == module.__name__ and (kind.paths or kind.socket_name)
    ]
