"""What came with a request: an address's parameters, or a form's fields as they were typed."""

import re
from collections.abc import Iterable

from bunco.live.room import Missing


class Typed(dict[str, str]):
    """What is not there reads as empty."""

    def __init__(self, pairs: Iterable[tuple[str, object]] = ()) -> None:
        self._pairs = [(name, str(value)) for name, value in pairs]
        super().__init__(self._pairs)

    def __missing__(self, name: str) -> str:
        return ""

    def every(self, name: str) -> list[str]:
        return [value for each, value in self._pairs if each == name]

    def number(self, name: str, default: int = 0) -> int:
        """From an address, where anything else means that there is no such page."""
        if name in self and not re.fullmatch(r"-?[0-9]{1,9}", self[name].strip()):
            raise Missing("not-found")
        return int(self[name]) if name in self else default
