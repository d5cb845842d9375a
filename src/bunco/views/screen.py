"""A screen of a night: where it is, who may see it, what it shows, and what its form does."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, ClassVar, Literal, TypeVar

from markupsafe import Markup

from bunco.game.refusal import Refusal
from bunco.live.access.keys import Forbidden, Holder
from bunco.live.access.rights import Sender
from bunco.live.background import in_slices
from bunco.live.envelopes import AnyCommand, type_of
from bunco.live.room import Room
from bunco.views.frame import Document, Page, framed
from bunco.views.frame.menu import menu_for, tabs_for
from bunco.views.parts.controls import Problem, problem
from bunco.views.scene import Scene
from bunco.views.typed import Typed
from bunco.views.view import FOLDER, Content, View, draw
from bunco.words.language import Words

Who = Literal["anyone", "player", "volunteer", "host"]
Item = TypeVar("Item")


@dataclass
class Visitor:
    """Whoever is looking. `addresses` are where to send guests, best first."""

    words: Words
    sender: Sender
    path: str = ""
    addresses: Callable[[], list[str]] = list
    country: str = ""
    clubs: Collection[str] = ()


class Screen(Scene):
    """`paths` are under /n/{code}. The .css and .js named for its folder come with it."""

    paths: ClassVar[tuple[str, ...]] = ()
    open_to: ClassVar[Who] = "anyone"
    has_tabs: ClassVar[bool] = False

    def __init__(self, room: Room, visitor: Visitor, given: Typed) -> None:
        super().__init__(room, visitor.words)
        self.visitor, self.sender, self.given = visitor, visitor.sender, given
        # A form that was refused is shown again as it was typed.
        self.typed = Typed()
        self.refusal: Refusal | None = None

    @classmethod
    def name(cls) -> str:
        return cls.__module__.rpartition(".")[2]

    def instead(self) -> "str | Screen | None":
        """Where to send someone who has no use for this screen, or another to show her here."""
        return None

    def check_admission(self) -> None:
        sender = self.sender
        match self.open_to:
            case "player" if not sender.player:
                raise Forbidden("wrong-key")
            case "volunteer" | "host" if not getattr(sender, self.open_to):
                raise Forbidden("host-only")
            case _:
                pass

    async def page(self) -> Page:
        raise NotImplementedError

    async def document(self) -> Document:
        page, path = await self.page(), self.visitor.path
        menu = menu_for(self, self.sender, self.visitor.clubs)
        document = framed(self.words, path, page, self.name(), menu)
        document.home = self.home + "/desk" * self.sender.host
        document.tabs = tabs_for(self, self.sender, path) if self.has_tabs else None
        return document

    @property
    def keeps_it(self) -> bool:
        """The night is among the viewer's own. A laptop's are all its owner's."""
        return self.sender.host if self.room.terms.open else self.sender.owner

    def check_may_delete(self) -> None:
        if not (self.keeps_it or self.sender.organizer):
            raise Forbidden("host-only" if self.room.terms.open else "owner-only")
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
        """The type for a form to send, or nothing if the command would be refused."""
        return type_of(command) if self.may(command) else ""

    async def drawn_in_slices(
        self, items: Iterable[Item], build: Callable[[Item], View]
    ) -> Content:
        """For a list as long as the room is large. The gate has been passed again afterwards."""
        drawn = []
        async for item in in_slices(items):
            await self.room.gate.wait()
            drawn.append(draw(self.words, build(item)))
        await self.room.gate.wait()
        return Markup("\n".join(drawn))

    @property
    def problem(self) -> Problem | None:
        return problem(self.words, self.refusal)

    def address(self, holder: Holder | None = None) -> str:
        """The join link, or a private one. A key goes in the fragment, which reaches no log."""
        link = self.visitor.addresses()[0] + self.home
        return f"{link}/enter#{self.room.key(holder)}" if holder else link


class FormScreen(Screen):
    """Its forms are posted to the last of its `paths`."""

    open_to: ClassVar[Who] = "host"
    has_tabs = True

    def command(self) -> Mapping[str, Any] | None:
        """The fields of the command that `typed` asks for, if it asks for any."""
        return self.typed

    def accepts(self, refusal: Refusal) -> bool:
        """Whether this refusal leaves the sender with what she wanted."""
        return False

    def afterwards(self) -> str:
        """The page to go on to."""
        raise NotImplementedError


def every_screen() -> list[type[Screen]]:
    """One for each folder that has one."""
    folders = (each.name for each in iter_modules([str(FOLDER)]) if each.ispkg)
    modules = [import_module(f"bunco.views.{folder}") for folder in folders]
    return [
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type)
        and issubclass(kind, Screen)
        and kind.__module__ == module.__name__
    ]
