"""A pasted or uploaded list of a club's people, on a new club's form or the People page."""

from markupsafe import Markup

from bunco.club.club import Role
from bunco.club.people import Listed
from bunco.files.guest_list import GuestList
from bunco.game.refusal import Malformed
from bunco.live.worker import Worker
from bunco.views.core.fields import Fields
from bunco.views.widgets.guest_list.box import GuestBox
from bunco.views.widgets.guest_list.posted import box_to_review, render_review
from bunco.words.language import Words


class Roster:
    """The list in the text box named `field`, and in the review above it."""

    def __init__(self, worker: Worker, typed: Fields, field: str) -> None:
        self._worker, self._typed, self._field = worker, typed, field
        self.box, self.needs_review = GuestBox.posted(typed, field), False

    async def read(self) -> None:
        """Read what was posted. Only a paste that leaves no doubt skips the review."""
        typed = self._typed
        if box := await box_to_review(self._worker, self.box, typed):
            guests = box.review.guests
            self.box, typed[self._field] = box, box.typed
            has_substitutes = any(column.role == "member" for column in guests.columns)
            expected = ("", "heading") if has_substitutes else ("",)
            self.needs_review = (
                bool(typed["review"])
                or typed["action"] == "import-guests"
                or guests.unclear
                or any(row.why not in expected for row in guests.rows if row.line)
                or any(column.role == "ignore" for column in guests.columns)
            )
        # "Anne (2)" is fine for one night, but not for a club.
        for row in GuestList(self.box.rows).coming:
            if row.why == "same-name" and row.name.startswith(f"{row.text} ("):
                raise Malformed("duplicate-name", name=row.text)

    async def review(self, words: Words) -> Markup:
        return await render_review(self._worker, words, self.box)


def listed_in(box: GuestBox, role: Role = "member") -> list[Listed]:
    return [
        Listed(row.name, "substitute" if row.substitute else role, row.phone, row.address)
        for row in box.guests.coming
    ]
