"""Reading a form's guest list. A long one goes to the worker."""

from collections.abc import Sequence

from markupsafe import Markup

from bunco.files.guest_list import LARGEST_FILE
from bunco.views.guest_list import drawn_review
from bunco.views.guest_list.box import GuestBox
from bunco.web.bodies import LARGEST_BODY, Posted
from bunco.web.visit import Visit

LARGEST_FORM = LARGEST_FILE + LARGEST_BODY
# Up to so many characters or rows, it takes a few milliseconds whatever is in it.
SHORT_LIST, FEW_ROWS = 1000, 100


async def to_look_over(
    visit: Visit, box: GuestBox, posted: Posted, taken: Sequence[str] = ()
) -> GuestBox | None:
    """The box as the host must now see it, or None if its guests can be used as they are."""
    run = visit.site.nights.worker.run
    if posted["action"] == "import-guests":
        return await run(box.with_file, await posted.file("guest-file"), taken)
    if choice := posted["read-again"]:
        again = b"" if box.review.source or choice == "drop" else await posted.file("again")
        return await run(box.read_again, choice, taken, again)
    # Looking for phone numbers is slow.
    if len(box.typed) <= SHORT_LIST and sum(map(str.isdigit, box.typed)) < 7:
        return box.looked_over(taken)
    return await run(box.looked_over, taken)


async def review_of(visit: Visit, box: GuestBox, heading: str = "") -> Markup:
    if len(box.review.guests.rows) <= FEW_ROWS:
        return drawn_review(visit.words, box, heading)
    return await visit.site.nights.worker.run(drawn_review, visit.words, box, heading)
