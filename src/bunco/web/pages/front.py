"""The front page: a new night and the earlier ones for the owner, a box for the code for guests."""

from fastapi import APIRouter
from starlette.responses import Response

from bunco.game.ways import VirtualDice
from bunco.live.access.keys import Holder
from bunco.live.nights import Missing, Setup
from bunco.web.forms.setup import SetupForm
from bunco.web.pages.setup import setup_page
from bunco.web.visit import Anyone, NightVisit, Owner

router = APIRouter()


@router.get("/")
async def front(visit: Anyone, code: str = "", again: str = "") -> Response:
    if code.strip():
        try:
            return visit.go(NightVisit(visit.connection, code).home)
        except Missing as refusal:
            return visit.page("welcome", 404, code=code, refusal=refusal)
    if not visit.owner:
        return visit.page("welcome", code="", refusal=None)
    if again:
        return setup_page(visit, SetupForm.like(visit.site.nights.find(again), visit.words))
    form = SetupForm()
    if visit.site.addresses.public:
        form.dice["where"] = "apart"
    return setup_page(visit, form)


@router.post("/play-now")
async def play_now(visit: Owner) -> Response:
    """The full three tables against computer players, with no hurry."""
    dice = VirtualDice(seats=12, fill_tables=True, countdown=0)
    room = visit.site.nights.create(Setup([visit.words.say("You")], dice=dice))
    night = NightVisit(visit.connection, room.code)
    for command in ({"type": "claim-name", "player": 1}, {"type": "start-round", "round": 1}):
        if refusal := await night.send(command):
            raise refusal
    return night.give_key(night.go(f"{night.home}/card"), Holder("player", 1))


@router.get("/online")
async def online(visit: Owner) -> Response:
    return visit.page("online")


@router.get("/n/{code}/delete")
async def ask_before_deleting(visit: Owner, code: str) -> Response:
    return NightVisit(visit.connection, code).page("delete")


@router.post("/n/{code}/delete")
async def delete(visit: Owner, code: str) -> Response:
    visit.site.nights.delete(visit.site.nights.find(code))
    return visit.go("/")
