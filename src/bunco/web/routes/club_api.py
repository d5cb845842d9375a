"""The JSON API for clubs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Request
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, Field, ValidationError

from bunco.club import dates, money, totals
from bunco.club.actions import Actions
from bunco.club.club import ORGANIZER, Card, Meeting, Repeat, Settings, Won
from bunco.club.people import Listed, seats_for
from bunco.club.settings import new_club
from bunco.files.club_calendar import calendar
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
from bunco.web.routes.api import Bearer, Key, Played, PlayerId, Strict, may_create
from bunco.web.routes.openapi import ERRORS, json_body
from bunco.web.site import site_of
from bunco.web.visit import words_for
from bunco.words.money import read_amount, read_signed_amount
from bunco.words.names import prize_called

router = APIRouter(prefix="/api/clubs", responses=ERRORS)

Body = TypeVar("Body", bound=BaseModel)


class NewClub(Played):
    name: str
    members: list[str] = Field([])
    substitutes: list[str] = Field([])
    seats: int | None = Field(
        None, description="Null for a drop-in group. Left out, the members' tables."
    )
    timezone: str = "UTC"
    first: str = Field(description="On the club's own clock, such as 2031-01-09T19:00.")
    repeat: Repeat = "monthly"
    place: str = Field("", description="Where it meets, if not at each host's home.")
    note: str = ""

    def settings(self, language: str) -> Settings:
        zone, stakes = dates.checked_zone(self.timezone), self.stakes()
        usual_seats = seats_for(len(self.members)) or None
        return Settings(
            self.name,
            zone.key,
            dates.read_time(self.first, zone),
            self.repeat,
            self.seats if "seats" in self.model_fields_set else usual_seats,
            self.rules,
            house_rules(self.rules, self.set),
            stakes,
            currency=stakes.pot.currency if stakes.pot else "USD",
            language=language,
            caller_mode=self.caller_mode,
            place=self.place,
            note=self.note,
            house_notes=self.house_notes,
            theme=self.theme,
            party=self.repeat == "none",
        )

    def people(self) -> list[Listed]:
        members = [Listed(name, "member") for name in self.members]
        return members + [Listed(name, "substitute") for name in self.substitutes]


class Name(Strict):
    name: str


class NewMeeting(Strict):
    starts: str = Field(description="On the club's own clock. It may be in the past.")


class TypedCard(Strict):
    wins: int = 0
    losses: int = 0
    buncos: int = 0


class TypedPrize(Strict):
    label: str
    winners: list[int]
    amount: str = Field("0", description='Such as "25". Its winners share it.')


class Results(Strict):
    played: list[int] = Field([], description="Anyone with a card or a prize also played.")
    cards: dict[PlayerId, TypedCard] = Field({}, description="By person id.")
    prizes: list[TypedPrize] = Field([])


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
    maybe = {"maybe": sorted(meeting.maybe)} if meeting.maybe else {}
    return {"coming": coming, "waiting": meeting.waiting, "away": away, **maybe}


@asynccontextmanager
async def _acting(live_club: LiveClub, by: int | None = ORGANIZER) -> AsyncIterator[Actions]:
    async with live_club.changing() as club:
        yield Actions(club, live_club.clock.now(), organizer=by == ORGANIZER)


def _must_have(live_club: LiveClub, meeting: int | None, person: int | None = None) -> None:
    if meeting is not None and meeting not in live_club.club.meetings:
        raise NotFound("unknown-meeting", value=meeting)
    if person is not None and person not in live_club.club.people:
        raise NotFound("unknown-person", value=person)


@router.post("", status_code=201, openapi_extra=json_body(NewClub.model_json_schema()))
async def create_club(request: Request, bearer: Bearer) -> dict[str, str]:
    """Make a club. Needs the owner's key, except on an open site."""
    site, owner = site_of(request), await may_create(request, bearer)
    new = await _body(request, NewClub)
    settings = new.settings(words_for(request).language)
    club = new_club(settings, new.people(), site.nights.clock.now())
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
            "host": m.hosted_by,
            "night": m.night,
        }
        | _answers(m)
        for m in dates.in_order(club)
        if not m.skipped
    ]
    kitty = {"currency": club.settings.currency, "balance": money.balance(club)}
    return JSONResponse(
        {
            "name": club.settings.name,
            "people": people,
            "meetings": meetings,
            "kitty": kitty,
            "totals": [each._asdict() for each in totals.totals(club)],
        }
    )


@router.post("/{code}/people", status_code=201, openapi_extra=json_body(Name.model_json_schema()))
async def add_person(request: Request, member: Member) -> dict[str, int]:
    """Add a substitute or a party's guest, who has not answered yet."""
    new = await _body(request, Name)
    async with _acting(*member) as act:
        return {"id": act.add_substitute(new.name)}


@router.patch("/{code}/people/{person}", openapi_extra=json_body(Name.model_json_schema()))
async def rename_person(request: Request, live_club: Organizer, person: int) -> dict[str, Any]:
    """Rename a person, who keeps all results. Needs the organizer's key."""
    new = await _body(request, Name)
    _must_have(live_club, None, person)
    async with _acting(live_club) as act:
        was = act.club.people[person]
        act.describe(person, new.name, was.phone, was.address)
    return {"id": person, "name": act.club.people[person].name}


@router.post(
    "/{code}/meetings", status_code=201, openapi_extra=json_body(NewMeeting.model_json_schema())
)
async def add_meeting(request: Request, live_club: Organizer) -> dict[str, int]:
    """Add a meeting, or get the one at that time. Needs the organizer's key."""
    new = await _body(request, NewMeeting)
    async with _acting(live_club) as act:
        return {"id": act.add_meeting(new.starts)}


@router.put(
    "/{code}/meetings/{meeting}/results", openapi_extra=json_body(Results.model_json_schema())
)
async def put_results(request: Request, live_club: Organizer, meeting: int) -> dict[str, list[int]]:
    """Replace the results of a meeting that has no night. Needs the organizer's key."""
    typed = await _body(request, Results)
    _must_have(live_club, meeting)
    async with _acting(live_club) as act:
        currency = act.club.settings.currency
        cards = {int(id): Card(**card.model_dump()) for id, card in typed.cards.items()}
        prizes = [
            Won(prize_called(each.label), tuple(each.winners), read_amount(each.amount, currency))
            for each in typed.prizes
        ]
        act.enter_results(meeting, typed.played, cards, prizes)
    summary = act.club.meetings[meeting].summary
    return {"played": [*summary.cards] if summary else []}


@router.put(
    "/{code}/meetings/{meeting}/answers/{person}",
    openapi_extra=json_body(Answer.model_json_schema()),
)
async def put_answer(request: Request, member: Member, meeting: int, person: int) -> dict[str, Any]:
    """Say whether a person is coming to a meeting. Repeating an answer changes nothing."""
    (live_club, by), said = member, await _body(request, Answer)
    _must_have(live_club, meeting, person)
    async with _acting(live_club, by) as act:
        act.answer(person, meeting, "yes" if said.coming else "no")
    return _answers(act.club.meetings[meeting])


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
    async with _acting(live_club) as act:
        act.pay(paid.id, read_signed_amount(paid.amount, act.club.settings.currency), paid.note)
    return {"balance": money.balance(act.club)}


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
