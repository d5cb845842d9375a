"""The door of a large event: checking guests in, and finding one's seat."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import Response

from bunco.game.players import LONGEST_NAME, tidy
from bunco.game.refusal import AlreadyDone, Refusal
from bunco.live.access.keys import VOLUNTEER
from bunco.web.bodies import read_form
from bunco.web.errors import status_of
from bunco.web.visit import Guest, NightVisit, Volunteer
from bunco.words.language import plain
from bunco.words.names import Names

MOST_MATCHES = 30

router = APIRouter(prefix="/n/{code}")


@router.get("/seat")
async def find_seat(visit: Guest, name: str = "") -> Response:
    return visit.page("seat", name=name, found=_matches(visit, name) if name.strip() else [])


@router.get("/door")
async def door(visit: Volunteer, name: str = "", done: int = 0) -> Response:
    return _door_page(visit, name, done=done)


@router.post("/door")
async def check_in(visit: Volunteer, request: Request) -> Response:
    form = await read_form(request)
    refusal = await visit.send(form)
    # Another device may have checked them in a moment ago, which is just as good.
    if refusal and not isinstance(refusal, AlreadyDone):
        return _door_page(visit, str(form.get("name", "")), refusal)
    return visit.go(f"{visit.home}/door?done={_concerned(visit, form)}")


def _door_page(
    visit: NightVisit, name: str, refusal: Refusal | None = None, done: int = 0
) -> Response:
    return visit.page(
        "door",
        status_of(refusal),
        name=name,
        found=_matches(visit, name),
        done=visit.room.night.players.get(done),
        link=visit.link(VOLUNTEER),
        refusal=refusal,
    )


def _concerned(visit: NightVisit, form: Mapping[str, Any]) -> int:
    """The guest who was ticked off, or the walk-in who was added."""
    added = tidy(str(form.get("name", "")), LONGEST_NAME)
    people = visit.room.night.people
    return next((p.id for p in people if str(p.id) == form.get("player") or p.name == added), 0)


def _matches(visit: NightVisit, typed: str) -> list[int]:
    """Every word must be in the name, in any order and with or without accents."""
    night, wanted = visit.room.night, plain(typed[:100]).replace(",", " ").split()
    people = ((player, plain(player.name)) for player in night.guests)
    found = [player.id for player, name in people if all(word in name for word in wanted)]
    return Names(visit.words, night).in_order(found)[:MOST_MATCHES]
