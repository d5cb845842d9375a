"""A request's URL parameters or form fields."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from urllib.parse import parse_qsl, urlencode

from bunco.game.refusal import Malformed
from bunco.live.room import NotFound


def as_shown(fields: Mapping[str, object]) -> str:
    """Encode a form's initial values for its hidden field `was`, which shows what was edited."""
    return urlencode(fields)


class Fields(dict[str, str]):
    """Text values by name. A missing field reads as an empty string."""

    def __init__(
        self, pairs: Iterable[tuple[str, object]] = (), files: Mapping[str, bytes] = {}
    ) -> None:
        self._files = files
        self.pairs = [(name, str(value)) for name, value in pairs]
        super().__init__(self.pairs)

    def __missing__(self, name: str) -> str:
        return ""

    def file(self, name: str) -> bytes:
        if name not in self._files:
            raise Malformed("no-file")
        return self._files[name]

    def every(self, name: str) -> list[str]:
        return [value for each, value in self.pairs if each == name]

    @cached_property
    def was(self) -> dict[str, str]:
        return dict(parse_qsl(self["was"], keep_blank_values=True))

    def edited(self, name: str) -> bool:
        return self[name] != self.was.get(name)

    def over(self, current: Mapping[str, str]) -> "Fields":
        """Return `current` plus the user's edits, so that a stale form undoes no newer change."""
        edited = filter(self.edited, current)
        return Fields({**current, **{name: self[name] for name in edited}}.items())

    def numbers(self, name: str) -> list[int]:
        return [Fields([(name, each)]).number(name) for each in self.every(name)]

    def whole_number(self, name: str, label: str) -> int:
        """Return a count that someone typed, or 0 if it is blank."""
        if not re.fullmatch(r"[0-9]{0,9}", typed := self[name].strip()):
            raise Malformed("not-a-number", field=label, value=typed)
        return int(typed or 0)

    def number(self, name: str, default: int = 0) -> int:
        """Return an id or page number. Raises `NotFound` if the field is not a number."""
        if name in self and not re.fullmatch(r"-?[0-9]{1,9}", self[name].strip()):
            raise NotFound("not-found")
        return int(self[name]) if name in self else default
