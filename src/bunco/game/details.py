"""What an occasion is called, when and where it is, and how it looks."""

from dataclasses import dataclass, replace
from typing import Self

from bunco.game.players import LONGEST_LABEL, tidy
from bunco.game.refusal import Malformed

LONGEST_PLACE = 120
LONGEST_NOTE = 600
LONGEST_HOUSE_NOTES = 1000
# In seconds since 1970. Windows can show no later date.
LATEST_MOMENT = 32e9


@dataclass(frozen=True, slots=True)
class Details:
    """The details of a night or of a club's meeting. `starts` is a timestamp, or 0 if unknown."""

    title: str = ""
    starts: float = 0.0
    timezone: str = ""
    place: str = ""
    note: str = ""
    theme: str = ""

    def checked(self) -> Self:
        """Return the details with their text tidied. Raises if anything is out of range."""
        if not 0 <= self.starts <= LATEST_MOMENT:
            raise Malformed("impossible-time")
        return replace(
            self,
            title=tidy(self.title, LONGEST_LABEL),
            timezone=tidy(self.timezone, LONGEST_LABEL),
            place=tidy(self.place, LONGEST_PLACE),
            note=tidy_note(self.note),
            theme=tidy(self.theme, LONGEST_LABEL),
        )


def tidy_note(text: str, longest: int = LONGEST_NOTE) -> str:
    """Like `tidy`, but keep the line breaks."""
    lines = (tidy(line, longest) for line in text[: 20 * longest].splitlines())
    if len(note := "\n".join(filter(None, lines))) > longest or len(text) > 20 * longest:
        raise Malformed("text-too-long", text=note, longest=longest)
    return note
