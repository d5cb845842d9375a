"""A club's pages and forms."""

from fastapi import APIRouter
from starlette.responses import Response

from bunco.club import dates
from bunco.club.players import player_of
from bunco.game.players import FEWEST_PLAYERS
from bunco.game.refusal import Forbidden, Refusal, Untimely
from bunco.live.access.keys import CLUB_ORGANIZER, KeyHolder
from bunco.live.clubs.live_club import host_key_holder
from bunco.live.room import Room
from bunco.views.club.screen import ClubScreen
from bunco.views.core.screen import every_screen
from bunco.web.bodies import LARGEST_BODY, LARGEST_LIST_FORM
from bunco.web.client_address import address_of
from bunco.web.club_visit import ClubVisit, Member, Organizer, give_club_key

router = APIRouter(prefix="/c/{code}", include_in_schema=False)


@router.post("/me")
async def choose_name(visit: Member) -> Response:
    if person := (await visit.form())["player"][:9]:
        return visit.set_person(visit.redirect(visit.home), person)
    tonight = dates.next_meeting(visit.live_club.club, visit.live_club.clock.now())
    night = tonight.night if tonight else None
    return visit.forget_name(visit.redirect(visit.home), night, visit.live_club.code)


@router.get("/meetings/{meeting}/card")
async def go_to_card(visit: Member, meeting: int) -> Response:
    room = await visit.site.nights.find(visit.live_club.club.meeting(meeting).night or "")
    room.known_addresses.add(address_of(visit.connection))
    return _as_a_player(visit, meeting, room, "card")


@router.post("/meetings/{meeting}/night")
async def start_tonight(visit: Member, meeting: int) -> Response:
    screen, found = visit.screen(ClubScreen), visit.live_club.club.meeting(meeting)
    if screen.party:
        screen.check_is_organizer()
    if not (found.night or screen.runs(found) or dates.has_begun(screen.club, found, screen.now)):
        raise Forbidden("too-early")
    if "checked" in (typed := await visit.form()):
        async with visit.live_club.changing() as club:
            # A double tap arrives after the night has been started.
            if not club.meeting(meeting).night:
                if len(here := typed.numbers("here")) < FEWEST_PLAYERS:
                    raise Untimely("too-few-players")
                screen.actions(club).seat_exactly(meeting, here)
    by = screen.actions(screen.club).by
    room, _ = await visit.site.start_meeting(visit.connection, visit.live_club, meeting, by)
    host = host_key_holder(room, visit.sender.organizer)
    return visit.give_key_to(room, _as_a_player(visit, meeting, room, "desk"), host)


def _as_a_player(visit: ClubVisit, meeting: int, room: Room, page: str) -> Response:
    response, club = visit.redirect(f"/n/{room.code}/{page}"), visit.live_club.club
    player = player_of(club.meeting(meeting), visit.screen(ClubScreen).person)
    return visit.give_key_to(room, response, KeyHolder("player", player)) if player else response


@router.post("/delete")
async def delete(visit: Organizer) -> Response:
    await visit.site.clubs.delete(visit.live_club)
    return visit.remember_club(visit.redirect("/"), visit.live_club.code, None)


def _add_routes(path: str, kind: type[ClubScreen]) -> None:
    @router.get(path)
    async def page(visit: Member) -> Response:
        screen = visit.screen(kind)
        if screen.party and not kind.serves_parties:
            return visit.redirect(visit.home)
        screen.check_admission()
        instead = screen.instead()
        return visit.redirect(instead) if isinstance(instead, str) else await visit.show(screen)

    @router.post(path)
    async def form(visit: Member) -> Response:
        screen = visit.screen(kind)
        screen.check_admission()
        if screen.party and not kind.serves_parties:
            raise Forbidden("host-only")
        screen.typed = await visit.form(LARGEST_LIST_FORM if screen.takes_files else LARGEST_BODY)
        try:
            await screen.prepare()
            return await (visit.show(screen) if screen.is_preview else _submit(visit, screen))
        except Refusal as refusal:
            return await visit.show(screen, refusal)


async def _submit(visit: ClubVisit, screen: ClubScreen) -> Response:
    live_club, person = visit.live_club, screen.person
    async with live_club.changing() as club:
        screen.check_still_admitted()
        generation = live_club.generation(CLUB_ORGANIZER)
        address = screen.submit(act := screen.actions(club))
    response = visit.redirect(address or screen.visitor.path)
    if act.person and act.person != person:
        visit.set_person(response, act.person)
    if live_club.generation(CLUB_ORGANIZER) != generation:
        await give_club_key(visit, live_club, True, response)
    return response


for _kind in every_screen():
    if issubclass(_kind, ClubScreen):
        for _path in _kind.paths:
            _add_routes(_path, _kind)
