"""Reading a form's guest list. A long one goes to the worker."""

from collections.abc import Sequence

from markupsafe import Markup

from bunco.files.guest_list import LARGEST_FILE
from bunco.views.core.fields import Fields
from bunco.views.widgets.guest_list import rendered_review
from bunco.views.widgets.guest_list.box import GuestBox
from bunco.web.bodies import LARGEST_BODY
from bunco.web.visit import Visit

LARGEST_FORM = LARGEST_FILE + LARGEST_BODY
# Within these limits, reading a list or rendering its review takes a few milliseconds.
QUICK_CHARACTERS, QUICK_LINES, FEW_ROWS = 5000, 200, 100


async def box_to_review(
    visit: Visit, box: GuestBox, posted: Fields, taken: Sequence[str] = ()
) -> GuestBox | None:
    """Return the box for the host to review, or None if its guests can be used as they are."""
    run = visit.site.nights.worker.run
    if posted["action"] == "import-guests":
        return await run(box.with_file, posted.file("guest-file"), taken)
    if choice := posted["read-again"]:
        again = b"" if box.review.source or choice == "drop" else posted.file("again")
        return await run(box.read_again, choice, taken, again)
    # Looking for phone numbers is slow.
    is_short = len(box.typed) <= QUICK_CHARACTERS and len(box.lines) <= QUICK_LINES
    if is_short and sum(map(str.isdigit, box.typed)) < 7:
        return box.review_typed(taken)
    return await run(box.review_typed, taken)


async def render_review(visit: Visit, box: GuestBox, heading: str = "") -> Markup:
    if len(box.review.guests.rows) <= FEW_ROWS:
        return rendered_review(visit.words, box, heading)
    return await visit.site.nights.worker.run(rendered_review, visit.words, box, heading)
