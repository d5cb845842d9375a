"""Reads the guest list of a posted form. A long one goes to the worker."""

from collections.abc import Sequence

from markupsafe import Markup

from bunco.files.guest_list import How
from bunco.live.worker import Worker
from bunco.views.core.fields import Fields
from bunco.views.widgets.guest_list import rendered_review
from bunco.views.widgets.guest_list.box import GuestBox
from bunco.words.language import Words

# Within these limits, reading a list or rendering its review takes about as long as a page.
# In the worker, it could wait seconds behind the same form's estimate of the night's length.
QUICK_CHARACTERS, QUICK_LINES, FEW_ROWS = 5000, 200, 100


async def box_to_review(
    worker: Worker, box: GuestBox, posted: Fields, taken: Sequence[str] = (), how: How | None = None
) -> GuestBox | None:
    """Return the box for the host to review, or None if its guests can be used as they are."""
    action, how = posted["action"], how or How()
    if action == "import-guests":
        return await worker.run(box.with_file, posted.file("guest-file"), taken, how)
    if action == "drop-list":
        return GuestBox(box.typed)
    if box.is_changed_by(posted, how):
        return await worker.run(box.read_again, posted, taken, how)
    if action == "review":
        return box
    if (
        len(box.typed) <= QUICK_CHARACTERS
        and len(box.lines) + len(box.review.guests.rows) <= QUICK_LINES
    ):
        return box.review_typed(taken, how)
    return await worker.run(box.review_typed, taken, how)


async def render_review(
    worker: Worker, words: Words, box: GuestBox, for_a_night: bool = False
) -> Markup:
    if len(box.review.guests.rows) <= FEW_ROWS:
        return rendered_review(words, box, for_a_night)
    return await worker.run(rendered_review, words, box, for_a_night)
