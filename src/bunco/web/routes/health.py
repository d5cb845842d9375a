"""Whether the server is ready."""

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse

from bunco.store.log import NotSaved
from bunco.web.errors import error_json
from bunco.web.site import site_of
from bunco.web.visit import words_for

router = APIRouter()


@router.get("/healthz", responses={503: {"description": "The database cannot be used just now"}})
async def healthz(request: Request) -> JSONResponse:
    """Answers 200 when the server is ready and can save."""
    try:
        await site_of(request).nights.log.check()
    except NotSaved as refusal:
        return JSONResponse({"ready": False} | error_json(words_for(request), refusal), 503)
    return JSONResponse({"ready": True})
