"""Reading a form's guest list. A long one goes to the worker."""

from collections.abc import Sequence

from markupsafe import Markup

from bunco.files.guest_list import LARGEST_FILE, How
from bunco.views.core.fields import Fields
from bunco.views.widgets.guest_list import rendered_review
from bunco.views.widgets.guest_list.box import GuestBox
from bunco.web.bodies import LARGEST_BODY
from bunco.web.visit import Visit

# A form carries its list's file as text, which is a third longer, beside the rows that were read.
LARGEST_FORM = LARGEST_FILE * 4 // 3 + 2 * LARGEST_BODY
# Within these limits, reading a list or rendering its review takes a few milliseconds.
QUICK_CHARACTERS, QUICK_LINES, FEW_ROWS = 5000, 100, 100


async def box_to_review(
    visit: Visit, box: GuestBox, posted: Fields, taken: Sequence[str] = (), how: How | None = None
) -> GuestBox | None:
    """Return the box for the host to review, or None if its guests can be used as they are."""
    run, action, how = visit.site.nights.worker.run, posted["action"], how or How()
    if action == "import-guests":
        return await run(box.with_file, posted.file("guest-file"), taken, how)
    if action == "drop-list":
        return GuestBox(box.typed)
    if box.is_changed_by(posted, how):
        return await run(box.read_again, posted, taken, how)
    if action == "review":
        return box
    if (
        len(box.typed) <= QUICK_CHARACTERS
        and len(box.lines) + len(box.review.guests.rows) <= QUICK_LINES
    ):
        return box.review_typed(taken, how)
    return await run(box.review_typed, taken, how)


async def render_review(visit: Visit, box: GuestBox) -> Markup:
    if len(box.review.guests.rows) <= FEW_ROWS:
        return rendered_review(visit.words, box)
    return await visit.site.nights.worker.run(rendered_review, visit.words, box)
