"""A refusal as an HTTP answer: JSON under /api, a page elsewhere."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from bunco.game.refusal import Malformed, Refusal, Untimely
from bunco.live.access.keys import Forbidden, Unknown
from bunco.live.nights import Missing
from bunco.store.log import NotSaved
from bunco.web.bodies import TooLarge
from bunco.web.guesses import TooMany
from bunco.web.visit import Visit
from bunco.words.refusals import explain

_STATUS = {
    Unknown: 401,
    Forbidden: 403,
    Missing: 404,
    Untimely: 409,
    TooLarge: 413,
    Malformed: 422,
    TooMany: 429,
    NotSaved: 503,
}


def status_of(refusal: Refusal | None) -> int:
    if refusal is None:
        return 200
    return next((status for kind, status in _STATUS.items() if isinstance(refusal, kind)), 500)


async def answer_error(request: Request, error: Exception) -> Response:
    headers: dict[str, str] = {}
    if isinstance(error, Refusal):
        refusal, status = error, status_of(error)
    elif isinstance(error, HTTPException):
        status, headers = error.status_code, dict(error.headers or {})
        refusal = Refusal("not-found" if status == 404 else "bad-request")
    else:
        # FastAPI only validates paths and queries for us, so this is an address we do not have.
        refusal, status = Refusal("not-found"), 404
    visit = Visit(request)
    if not request.url.path.startswith("/api/"):
        return visit.page("error", status, refusal=refusal)
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    problem = {"code": refusal.code, "message": explain(visit.words, refusal)}
    return JSONResponse({"error": problem}, status, headers)
