"""The base classes of a night's pages and forms."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Literal, TypeVar

from markupsafe import Markup

from bunco.club.club import Club, Meeting
from bunco.game.refusal import Forbidden, Refusal
from bunco.live.access.keys import KeyHolder
from bunco.live.background import in_slices
from bunco.live.requests import AnyCommand, type_of
from bunco.live.room import Room
from bunco.views.core.context import NightContext
from bunco.views.core.fields import Fields
from bunco.views.core.frame import Document
from bunco.views.core.frame.menu import menu_for, tabs_for
from bunco.views.core.screen import Screen, Visitor
from bunco.views.core.theme import theme_link
from bunco.views.core.view import Content, View, render

Who = Literal["anyone", "player", "volunteer", "host"]
Item = TypeVar("Item")


class NightScreen(Screen, NightContext):
    """A screen under /n/{code}. `has_tabs` shows the host's or the volunteers' tabs."""

    open_to: ClassVar[Who] = "anyone"
    has_tabs: ClassVar[bool] = False
    # With `loads_club`, a club's night has its club and its meeting in `meeting`.
    loads_club: ClassVar[bool] = False
    meeting: tuple[Club, Meeting] | None = None

    def __init__(self, room: Room, visitor: Visitor, params: Fields) -> None:
        NightContext.__init__(self, room, visitor.words)
        Screen.__init__(self, self.home, room, visitor, params)

    def check_admission(self) -> None:
        sender = self.sender
        match self.open_to:
            case "player" if not sender.player:
                raise Forbidden("wrong-key")
            case "volunteer" if sender.keyless:
                raise Forbidden("wrong-key")
            case "volunteer" | "host" if not getattr(sender, self.open_to):
                raise Forbidden("host-only")
            case _:
                pass

    async def document(self) -> Document:
        document, path = await super().document(), self.visitor.path
        document.theme = theme_link(self.night.details.theme)
        document.menu = menu_for(self, self.sender, self.visitor.clubs)
        document.home = self.home + "/desk" * self.sender.host
        document.tabs = tabs_for(self, self.sender, path) if self.has_tabs else None
        return document

    @property
    def owns_night(self) -> bool:
        """Whether the night is the viewer's: a host's on an open site, else the owner's."""
        return self.sender.host if self.room.policy.open else self.sender.owner

    def check_may_delete(self) -> None:
        if not (self.owns_night or self.sender.organizer):
            raise Forbidden("host-only" if self.room.policy.open else "owner-only")
        self.room.check_may_delete(self.sender)

    @property
    def may_delete(self) -> bool:
        try:
            self.check_may_delete()
        except Forbidden:
            return False
        return True

    def may(self, command: AnyCommand) -> bool:
        return self.room.may(self.sender, command)

    def sending(self, command: AnyCommand) -> str:
        """Return the command's type for a form to send, or "" if it would be refused."""
        return type_of(command) if self.may(command) else ""

    async def render_in_slices(
        self, items: Iterable[Item], build: Callable[[Item], View]
    ) -> Content:
        """Render a long list without blocking the event loop. The room is readable afterward."""
        drawn = []
        async for item in in_slices(items):
            await self.room.lock.wait()
            drawn.append(render(self.words, build(item)))
        await self.room.lock.wait()
        return Markup("\n".join(drawn))

    def address(self, holder: KeyHolder | None = None) -> str:
        """The join link, or a private one. A key goes in the fragment, which reaches no log."""
        link = self.visitor.addresses()[0] + self.home
        return f"{link}/enter#{self.room.key(holder)}" if holder else link


class FormScreen(NightScreen):
    """A night's screen with forms that send commands. They post to the last of its `paths`."""

    open_to: ClassVar[Who] = "host"
    has_tabs = True

    def command(self) -> Mapping[str, Any] | None:
        """The fields of the command that `typed` asks for, if it asks for any."""
        return self.typed

    def accepts(self, refusal: Refusal) -> bool:
        """Whether to treat this refusal as success, since the change was already made."""
        return False

    def next_page(self) -> str:
        """Return the page to redirect to after the command is accepted."""
        raise NotImplementedError
