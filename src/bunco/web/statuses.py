"""The HTTP status of each kind of refusal."""

from bunco.game.refusal import Forbidden, Malformed, Refusal, TooLarge, Untimely
from bunco.live.access.keys import Unauthorized
from bunco.live.policy import QuotaExceeded
from bunco.live.room import NotFound
from bunco.store.log import NotSaved

STATUSES = {
    Unauthorized: (401, "No key, or one that does not work"),
    Forbidden: (403, "The key does not allow this"),
    NotFound: (404, "No such night"),
    Untimely: (409, "Not possible now"),
    TooLarge: (413, "The body is too large"),
    Malformed: (422, "Malformed"),
    QuotaExceeded: (429, "Too many wrong codes, or a quota is used up"),
    NotSaved: (503, "Not saved; send it again"),
}


def status_of(refusal: Refusal | None) -> int:
    if refusal is None:
        return 200
    return next((code for kind, (code, _) in STATUSES.items() if isinstance(refusal, kind)), 500)
