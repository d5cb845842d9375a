"""A club's pages and forms."""

from urllib.parse import urlencode

from fastapi import APIRouter
from starlette.responses import Response

from bunco.club import dates
from bunco.club.actions import Actions
from bunco.club.players import player_of
from bunco.game.night import Night
from bunco.game.refusal import Malformed, Refusal
from bunco.live.access.keys import KeyHolder
from bunco.live.clubs.live_club import host_key_holder
from bunco.live.room import Room
from bunco.views.club import forms
from bunco.views.club.screen import ClubScreen
from bunco.views.core.screen import every_screen
from bunco.web.client_address import address_of
from bunco.web.club_visit import ClubVisit, Member, Organizer, redirect_to_club

router = APIRouter(prefix="/c/{code}", include_in_schema=False)


@router.post("/me")
async def choose_name(visit: Member) -> Response:
    return visit.set_person(visit.redirect(visit.home), (await visit.form())["player"][:9])


@router.get("/meetings/{meeting}/card")
async def go_to_card(visit: Member, meeting: int) -> Response:
    room = await visit.site.nights.find(visit.live_club.club.meeting(meeting).night or "")
    room.known_addresses.add(address_of(visit.connection))
    return _as_a_player(visit, meeting, room, "card")


@router.post("/meetings/{meeting}/night")
async def start_tonight(visit: Member, meeting: int) -> Response:
    by = visit.screen(ClubScreen).by
    room, _ = await visit.site.start_meeting(visit.connection, visit.live_club, meeting, by)
    host = host_key_holder(room, visit.sender.organizer)
    return visit.give_key_to(room, _as_a_player(visit, meeting, room, "desk"), host)


def _as_a_player(visit: ClubVisit, meeting: int, room: Room, page: str) -> Response:
    response, club = visit.redirect(f"/n/{room.code}/{page}"), visit.live_club.club
    player = player_of(club, club.meeting(meeting), room.night, visit.screen(ClubScreen).person)
    return visit.give_key_to(room, response, KeyHolder("player", player)) if player else response


@router.post("/delete")
async def delete(visit: Organizer) -> Response:
    await visit.site.clubs.delete(visit.live_club)
    return visit.remember_club(visit.redirect("/"), visit.live_club.code, None)


def _add_routes(path: str, kind: type[ClubScreen]) -> None:
    @router.get(path)
    async def page(visit: Member) -> Response:
        screen = visit.screen(kind)
        instead = screen.instead()
        return visit.redirect(instead) if isinstance(instead, str) else await visit.show(screen)

    @router.post(path)
    async def form(visit: Member) -> Response:
        screen = visit.screen(kind)
        screen.check_admission()
        screen.typed = await visit.form()
        try:
            return await _submit(visit, screen)
        except Refusal as refusal:
            return await visit.show(screen, refusal)


async def _submit(visit: ClubVisit, screen: ClubScreen) -> Response:
    typed, seated = screen.typed, None
    meeting = typed.number("meeting") or screen.params.number("meeting")
    async with visit.live_club.changing() as club:
        act = Actions(club, screen.now, screen.organizer, screen.person)
        if typed["action"] == "keep-rules":
            act.play_like(await _last_night(visit))
        else:
            seated = forms.submit(act, typed, meeting)
    if typed["action"] == "renew-organizer":
        return await redirect_to_club(visit, visit.live_club, True, "/settings")
    if typed["action"] == "add-me" and act.person:
        return visit.set_person(visit.redirect(visit.home), act.person)
    return visit.redirect(_next_address(screen, meeting, seated))


async def _last_night(visit: ClubVisit) -> Night:
    if not (played := dates.played(visit.live_club.club)):
        raise Malformed("bad-request")
    return (await visit.site.nights.find(played[-1].night or "")).night


def _next_address(screen: ClubScreen, meeting: int, seated: list[int] | None) -> str:
    typed, path = screen.typed, screen.visitor.path
    # The two answer buttons are on the club's front page and on every meeting's page.
    if typed["meeting"]:
        first = dates.next_meeting(screen.club, screen.now)
        path = screen.home if first and first.id == meeting else f"{screen.home}/meetings/{meeting}"
    if seated is not None and screen.club.settings.seats:
        return f"{path}?{urlencode({'seated': seated or [0]}, doseq=True)}"
    if typed["action"] == "keep-rules":
        return f"{path}?kept=1#rules"
    is_in_a_list = typed["action"] in ("answer", "seat") and not typed["meeting"]
    return f"{path}#person-{typed.number('person')}" if is_in_a_list else path


for _kind in every_screen():
    if issubclass(_kind, ClubScreen):
        for _path in _kind.paths:
            _add_routes(_path, _kind)
