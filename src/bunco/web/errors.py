"""Turns a refusal into an HTTP response: JSON under /api, a page elsewhere."""

from contextlib import suppress

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from bunco.game.refusal import Refusal
from bunco.views.site.front import sorry
from bunco.views.site.front.again import send_again
from bunco.web.statuses import status_of
from bunco.web.visit import Visit
from bunco.words.language import Words
from bunco.words.refusals import explain


def error_json(words: Words, refusal: Refusal) -> dict[str, object]:
    return {"error": {"code": refusal.code, "message": explain(words, refusal)}}


async def error_response(request: Request, error: Exception) -> Response:
    headers: dict[str, str] = {}
    if isinstance(error, Refusal):
        refusal, status = error, status_of(error)
    elif isinstance(error, ClientDisconnect):
        return Response(status_code=400)
    elif isinstance(error, HTTPException):
        status, headers = error.status_code, dict(error.headers or {})
        refusal = Refusal("not-found" if status == 404 else "bad-request")
    else:
        # FastAPI validates only paths and queries here, so its error means an unknown URL.
        refusal, status = Refusal("not-found"), 404
    visit = Visit(request)
    if not request.url.path.startswith(("/api/", "/metrics")):
        if status == 503 and request.method == "POST":
            with suppress(Refusal):
                # Do not offer to resend a form that another site posted.
                visit.check_origin()
                return visit.page(send_again(visit.words, refusal, await visit.form()), status)
        return visit.page(sorry(visit.words, refusal, visit.path), status)
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return JSONResponse(error_json(visit.words, refusal), status, headers)
