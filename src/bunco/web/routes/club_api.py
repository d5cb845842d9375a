"""The JSON API for clubs."""

from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Request
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, Field, ValidationError

from bunco.club import dates, money
from bunco.club.actions import Actions
from bunco.club.club import ORGANIZER, Meeting, Repeat, Settings
from bunco.club.people import new_club, seats_for
from bunco.files.club_calendar import calendar
from bunco.game.prizes.awards import checked_stakes
from bunco.game.rules.presets import house_rules
from bunco.live.access.keys import (
    CLUB_CALENDAR,
    CLUB_MEMBER,
    CLUB_ORGANIZER,
    KeyHolder,
    Unauthorized,
)
from bunco.live.clubs.live_club import LiveClub, host_key_holder
from bunco.live.requests import malformed, read_object
from bunco.live.room import NotFound
from bunco.web.bodies import read_body
from bunco.web.routes.api import Bearer, Key, Played, Strict, may_create
from bunco.web.routes.openapi import ERRORS, json_body
from bunco.web.site import site_of
from bunco.web.visit import words_for
from bunco.words.money import read_signed_amount

router = APIRouter(prefix="/api/clubs", responses=ERRORS)

Body = TypeVar("Body", bound=BaseModel)


class NewClub(Played):
    name: str
    members: list[str]
    substitutes: list[str] = Field([])
    seats: int | None = Field(
        None, description="Null for a drop-in group. Left out, the members' tables."
    )
    timezone: str = "UTC"
    first: str = Field(description="On the club's own clock, such as 2031-01-09T19:00.")
    repeat: Repeat = "monthly"

    def settings(self, language: str) -> Settings:
        zone, rules = dates.checked_zone(self.timezone), house_rules(self.rules, self.set)
        stakes, first = checked_stakes(self.stakes(), rules), dates.read_time(self.first, zone)
        currency = stakes.pot.currency if stakes.pot else "USD"
        seats = self.seats if "seats" in self.model_fields_set else seats_for(len(self.members))
        about = (self.name, zone.key, first, self.repeat, seats)
        return Settings(*about, self.rules, rules, stakes, currency=currency, language=language)


class Answer(Strict):
    coming: bool


class NewPayment(Strict):
    id: str = Field(min_length=1, max_length=64, pattern=r"^[!-~]+( [!-~]+)*$")
    amount: str = Field(description='Such as "-12.50".')
    note: str = ""


async def _body(request: Request, kind: type[Body]) -> Body:
    try:
        return kind.model_validate(read_object(await read_body(request)))
    except ValidationError as error:
        raise malformed(error) from None


async def _admit(
    request: Request, code: str, key: str, needs: KeyHolder
) -> tuple[LiveClub, int | None]:
    """Return the club, and who to name in its list of changes."""
    site = site_of(request)
    live_club, sender = await site.admit_to_club(request, code, [key], site.is_owner(key), needs)
    return live_club, ORGANIZER if sender.organizer else None


async def _member(request: Request, code: str, key: Key) -> tuple[LiveClub, int | None]:
    return await _admit(request, code, key, CLUB_MEMBER)


async def _organizer(request: Request, code: str, key: Key) -> LiveClub:
    return (await _admit(request, code, key, CLUB_ORGANIZER))[0]


Member = Annotated[tuple[LiveClub, int | None], Depends(_member)]
Organizer = Annotated[LiveClub, Depends(_organizer)]


def _answers(meeting: Meeting) -> dict[str, Any]:
    coming, away = sorted(meeting.coming), sorted(meeting.away)
    return {"coming": coming, "waiting": meeting.waiting, "away": away}


def _must_have(live_club: LiveClub, meeting: int, person: int | None = None) -> None:
    if meeting not in live_club.club.meetings:
        raise NotFound("unknown-meeting", value=meeting)
    if person is not None and person not in live_club.club.people:
        raise NotFound("unknown-person", value=person)


@router.post("", status_code=201, openapi_extra=json_body(NewClub.model_json_schema()))
async def create_club(request: Request, bearer: Bearer) -> dict[str, str]:
    """Make a club. Needs the owner's key, except on an open site."""
    site, owner = site_of(request), await may_create(request, bearer)
    new = await _body(request, NewClub)
    settings = new.settings(words_for(request).language)
    club = new_club(settings, new.members, new.substitutes, site.nights.clock.now())
    site.count_club(request, owner)
    live_club = await site.clubs.create(club, by_visitor=not owner)
    return {
        "code": live_club.code,
        "organizer_key": live_club.key(CLUB_ORGANIZER),
        "member_key": live_club.key(CLUB_MEMBER),
    }


@router.get("/{code}")
async def get_club(member: Member) -> JSONResponse:
    """Get a club's people, meetings, kitty and totals. Skipped meetings are left out."""
    club = member[0].club
    people = [
        {"id": p.id, "name": p.name, "role": p.role} | ({"left": True} if p.left else {})
        for p in club.people.values()
    ]
    meetings = [
        {
            "id": m.id,
            "starts": m.starts.replace(tzinfo=club.zone).isoformat(),
            "host": m.host,
            "night": m.night,
        }
        | _answers(m)
        for m in dates.in_order(club)
        if not m.skipped
    ]
    kitty = {"currency": club.settings.currency, "balance": money.balance(club)}
    totals = [each._asdict() for each in money.totals(club)]
    return JSONResponse(
        {
            "name": club.settings.name,
            "people": people,
            "meetings": meetings,
            "kitty": kitty,
            "totals": totals,
        }
    )


@router.put(
    "/{code}/meetings/{meeting}/answers/{person}",
    openapi_extra=json_body(Answer.model_json_schema()),
)
async def put_answer(request: Request, member: Member, meeting: int, person: int) -> dict[str, Any]:
    """Say whether a person is coming to a meeting. Repeating an answer changes nothing."""
    (live_club, by), said = member, await _body(request, Answer)
    _must_have(live_club, meeting, person)
    async with live_club.changing() as club:
        Actions(club, live_club.clock.now(), by == ORGANIZER).answer(person, meeting, said.coming)
    return _answers(club.meetings[meeting])


@router.post("/{code}/meetings/{meeting}/night", status_code=201)
async def start_night(request: Request, member: Member, meeting: int) -> JSONResponse:
    """Start a meeting's night with those who are coming. A repeat gets 200 and the same night."""
    live_club, by = member
    _must_have(live_club, meeting)
    room, is_new = await site_of(request).start_meeting(request, live_club, meeting, by)
    key = room.key(host_key_holder(room, organizer=by == ORGANIZER))
    return JSONResponse({"code": room.code, "host_key": key}, 201 if is_new else 200)


@router.post("/{code}/kitty", openapi_extra=json_body(NewPayment.model_json_schema()))
async def add_payment(request: Request, live_club: Organizer) -> dict[str, int]:
    """Record dues or spending. Each `id` counts once. Needs the organizer's key."""
    paid = await _body(request, NewPayment)
    async with live_club.changing() as club:
        amount = read_signed_amount(paid.amount, club.settings.currency)
        Actions(club, live_club.clock.now(), organizer=True).pay(paid.id, amount, paid.note)
    return {"balance": money.balance(club)}


@router.get("/{code}/calendar.ics", response_class=Response)
async def get_calendar(request: Request, code: str, bearer: Bearer, key: str = "") -> Response:
    """Get the meetings as a calendar. A subscription's `key` can read nothing else."""
    if not bearer and not key:
        raise Unauthorized("no-key")
    live_club, _ = await _admit(request, code, bearer.credentials if bearer else key, CLUB_CALENDAR)
    nights = site_of(request).nights
    feed = await nights.worker.run(
        calendar, live_club.club, live_club.code, nights.clock.now(), live_club.deleted_at
    )
    return Response(feed, media_type="text/calendar")


@router.delete("/{code}", status_code=204)
async def delete_club(request: Request, live_club: Organizer) -> None:
    """Delete a club and its nights permanently. Needs the organizer's key."""
    await site_of(request).clubs.delete(live_club)
