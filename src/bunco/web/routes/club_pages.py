"""A club's pages and forms."""

from collections.abc import Callable
from urllib.parse import urlencode

from fastapi import APIRouter
from starlette.responses import PlainTextResponse, Response

from bunco.club import dates
from bunco.club.players import player_of
from bunco.game.refusal import Refusal
from bunco.live.access.keys import Forbidden, Holder
from bunco.live.clubs.clubhouse import host_for
from bunco.live.room import Missing, Room
from bunco.views.club import ClubVisit
from bunco.views.club.dates import dates_page, meeting_page
from bunco.views.club.forms import Form
from bunco.views.club.front import next_page
from bunco.views.club.money import money_page
from bunco.views.club.people import people_page
from bunco.views.club.settings import delete_page, settings_page
from bunco.views.frame import Page
from bunco.web.club_visit import PERSON_COOKIE, Member, Organizer, club_page, let_in
from bunco.web.quotas import network_of
from bunco.web.statuses import status_of
from bunco.web.visit import Anyone, Visit

Drawing = Callable[[ClubVisit], Page]

_ORGANIZERS: dict[str, Drawing] = {"settings": settings_page, "delete": delete_page}
_PAGES: dict[str, Drawing] = _ORGANIZERS | {
    "next": next_page,
    "dates": dates_page,
    "meetings": meeting_page,
    "money": money_page,
    "people": people_page,
}

router = APIRouter(include_in_schema=False)


@router.get("/c/{code}")
async def home(visit: Anyone, at: Member) -> Response:
    """While she is playing, the club's link is her card."""
    if meeting := at.playing:
        return await to_her_card(visit, at, meeting.id)
    return await club_page(visit, at, next_page(at))


@router.get("/c/{code}/version")
async def version(at: Member) -> Response:
    return PlainTextResponse(at.house.version)


@router.post("/c/{code}/me")
async def say_who(visit: Anyone, at: Member) -> Response:
    person = (await visit.form())["player"][:9]
    return visit.set_cookie(visit.go(at.home), PERSON_COOKIE, person, at.home)


@router.get("/c/{code}/meetings/{meeting}/card")
async def to_her_card(visit: Anyone, at: Member, meeting: int) -> Response:
    room = await visit.site.nights.find(at.club.meeting(meeting).night or "")
    room.known_networks.add(network_of(visit.connection))
    return _as_a_player(visit, at, meeting, room, "card")


@router.post("/c/{code}/meetings/{meeting}/night")
async def start_tonight(visit: Anyone, at: Member, meeting: int) -> Response:
    room, _ = await visit.site.start_meeting(visit.connection, at.house, meeting, at.by)
    host = host_for(room, at.organizer)
    return visit.give_key_to(room, _as_a_player(visit, at, meeting, room, "desk"), host)


def _as_a_player(visit: Visit, at: ClubVisit, meeting: int, room: Room, page: str) -> Response:
    response = visit.go(f"/n/{room.code}/{page}")
    player = player_of(at.club, at.club.meeting(meeting), room.night, at.person)
    return visit.give_key_to(room, response, Holder("player", player)) if player else response


@router.post("/c/{code}/delete")
async def delete(visit: Anyone, at: Organizer) -> Response:
    await visit.site.clubs.delete(at.house)
    return visit.remember_club(visit.go("/"), at.house.code, None)


def _drawing(at: ClubVisit) -> Drawing:
    if at.given["page"] not in _PAGES:
        raise Missing("not-found")
    if at.given["page"] in _ORGANIZERS and not at.organizer:
        raise Forbidden("organizer-only")
    return _PAGES[at.given["page"]]


@router.get("/c/{code}/{page}")
@router.get("/c/{code}/{page}/{meeting}")
async def page(visit: Anyone, at: Member) -> Response:
    return await club_page(visit, at, _drawing(at)(at))


@router.post("/c/{code}/{page}")
@router.post("/c/{code}/{page}/{meeting}")
async def send_form(visit: Anyone, at: Member) -> Response:
    draw, typed, last_night = _drawing(at), await visit.form(), None
    try:
        async with at.house.changing() as club:
            if typed["action"] == "keep-rules" and (played := dates.played(club)):
                last_night = (await visit.site.nights.find(played[-1].night or "")).night
            form = Form(at, club, typed, last_night)
            form.carry_out()
    except Refusal as refusal:
        at.typed, at.refusal = typed, refusal
        return visit.page(draw(at), status_of(refusal))
    if typed["action"] == "renew-organizer":
        return await let_in(visit, at.house, "organizer", "/settings")
    if form.joined:
        return visit.set_cookie(visit.go(at.home), PERSON_COOKIE, str(form.joined), at.home)
    return visit.go(_what_follows(form, visit.path))


def _what_follows(form: Form, path: str) -> str:
    at, typed = form.visit, form.typed
    # The two buttons are on the club's front and on every meeting's page.
    if typed["meeting"]:
        first = dates.next_meeting(at.club, at.now)
        is_next = first and first.id == form.meeting
        path = at.home if is_next else f"{at.home}/meetings/{form.meeting}"
    if form.seated is not None and at.club.settings.seats:
        return f"{path}?{urlencode({'seated': form.seated or [0]}, doseq=True)}"
    if typed["action"] == "keep-rules":
        return f"{path}?kept=1#rules"
    is_in_a_list = typed["action"] in ("answer", "seat") and not typed["meeting"]
    return f"{path}#person-{form.person}" if is_in_a_list else path
