"""The JSON API."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Request
from fastapi.responses import Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bunco.files import exports
from bunco.game.details import Details
from bunco.game.prizes.stakes import Prize, Stakes
from bunco.game.refusal import Forbidden, Malformed
from bunco.game.seating.groups import split_groups
from bunco.game.ways import VirtualDice
from bunco.game.wishes import Group
from bunco.live.access.keys import HOST, KeyHolder, Role, Unauthorized, claimed_holder
from bunco.live.access.rights import Sender
from bunco.live.background import in_slices
from bunco.live.opening import Setup
from bunco.live.requests import API_COMMANDS, malformed, read_object, read_request
from bunco.live.room import Room
from bunco.web.bodies import read_body
from bunco.web.downloads import gzipped
from bunco.web.routes.files import csv_of, xlsx_of
from bunco.web.routes.openapi import ERRORS, command_schema, json_body
from bunco.web.site import site_of
from bunco.web.visit import words_for
from bunco.words.money import read_pot, read_share

router = APIRouter(prefix="/api", responses=ERRORS)

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
PlayerId = Annotated[str, Field(pattern=r"^[0-9]{1,9}$")]


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewPrize(Strict):
    category: str
    label: str = ""
    place: int = 1
    share: str = Field("", description='Of the pot: an amount such as "25", or "50%".')


class NewPot(Strict):
    currency: str
    buy_in: str
    charity: str = ""
    coin: str = ""


class Played(Strict):
    """How a night is played, or every night of a club."""

    rules: str = Field("standard", description="A preset.")
    set: dict[str, Any] = Field({}, description="House rules that differ from the preset.")
    prizes: list[NewPrize] | None = Field(None, description="By default, the usual ones.")
    one_each: bool = False
    roll_offs: bool = False
    pot: NewPot | None = None
    caller_mode: bool = Field(False, description="Paper score cards, added up at the end.")
    theme: str = ""
    house_notes: str = Field("", description="The group's own rules, as free text.")

    def stakes(self) -> Stakes:
        pot = read_pot(**self.pot.model_dump()) if self.pot else None
        prizes = tuple(
            Prize(p.category, p.label, p.place, read_share(p.share, pot.currency if pot else ""))
            for p in self.prizes or ()
        )
        return Stakes(None if self.prizes is None else prizes, self.one_each, self.roll_offs, pot)


class NewNight(Played):
    players: list[str] = Field([], description="With none, the night opens as a lobby.")
    dice: Literal["real", "virtual"] = "real"
    computers: int = Field(0, ge=0, description="With virtual dice: this many more players.")
    pace: Literal["human", "instant"] = "human"
    seating: Literal["drawn", "as-listed"] = "drawn"
    title: str = ""
    groups: list[list[int]] = Field([], description="Player ids who start together.")
    stay: dict[PlayerId, int] = Field({}, description="By player id, her table all night.")

    def setup(self) -> Setup:
        dice = None
        if self.dice == "virtual":
            seats = len(self.players) + self.computers if self.computers else 0
            dice = VirtualDice(seats=seats, pace=self.pace, only_if_disconnected=True)
        elif self.computers:
            raise Malformed("computers-need-virtual-dice")
        return Setup(
            players=self.players,
            preset=self.rules,
            changes=self.set,
            stakes=self.stakes(),
            details=Details(self.title, theme=self.theme),
            seating="now" if self.players or self.computers else "later",
            as_listed=self.seating == "as-listed" and bool(self.players or self.computers),
            groups=[Group(tuple(group)) for group in self.groups],
            stays={int(player): table for player, table in self.stay.items()},
            dice=dice,
            caller_mode=self.caller_mode,
            house_notes=self.house_notes,
        )


class Created(BaseModel):
    code: str
    host_key: str
    split_groups: list[list[int]] = Field([], description="Those that could not be kept whole.")


class Accepted(BaseModel):
    version: int


class Keys(BaseModel):
    tables: dict[int, str]
    players: dict[int, str]


async def _key(bearer: Bearer) -> str:
    if not bearer:
        raise Unauthorized("no-key")
    return bearer.credentials


Key = Annotated[str, Depends(_key)]


async def _admitted(request: Request, code: str, key: Key) -> tuple[Room, Sender]:
    room, sender = await site_of(request).admit(request, code, [key], device=None)
    if sender.keyless:
        site_of(request).count_wrong_key(request)
        raise Unauthorized("wrong-key")
    return room, sender


Admitted = Annotated[tuple[Room, Sender], Depends(_admitted)]


async def _hosted(admitted: Admitted) -> Room:
    room, sender = admitted
    if not sender.host:
        raise Forbidden("host-only")
    return room


Hosted = Annotated[Room, Depends(_hosted)]


async def may_create(request: Request, bearer: Bearer) -> bool:
    """Raise unless the caller may create nights and clubs. Returns whether they are the owner."""
    site = site_of(request)
    owner = bool(bearer and site.is_owner(bearer.credentials))
    if not owner and not site.policy.open:
        key = await _key(bearer)
        site.count_wrong_key(request)
        raise Forbidden("owner-only") if claimed_holder(key) else Unauthorized("wrong-key")
    return owner


@router.post(
    "/nights",
    status_code=201,
    response_model_exclude_defaults=True,
    openapi_extra=json_body(NewNight.model_json_schema()),
)
async def create_night(request: Request, bearer: Bearer) -> Created:
    """Open a night. Needs the owner's key, except on an open site."""
    site, owner = site_of(request), await may_create(request, bearer)
    try:
        new = NewNight.model_validate(read_object(await read_body(request)))
    except ValidationError as error:
        raise malformed(error) from None
    room = await site.create(request, new.setup(), owner)
    split = [list(group.players) for group in split_groups(room.night)]
    return Created(code=room.code, host_key=room.key(HOST), split_groups=split)


@router.delete("/nights/{code}", status_code=204)
async def delete_night(request: Request, admitted: Admitted) -> None:
    """Delete a night. Needs the host's key, or for a club's finished night the organizer's.

    This cannot be undone.
    """
    await site_of(request).delete_night(*admitted)


@router.post("/nights/{code}/commands", openapi_extra=json_body(command_schema()))
async def send_command(request: Request, admitted: Admitted) -> Accepted:
    """Send a command. Answers once it is on disk. An `id` accepted before changes nothing."""
    command = read_request(read_object(await read_body(request)), API_COMMANDS)
    nights, (room, sender) = site_of(request).nights, admitted
    if room in nights.timed_actions:
        nights.timed_actions[room].expect_api_client()
    return Accepted(version=await nights.writer.submit_and_wait(room, sender, command))


@router.get("/nights/{code}/record")
async def get_record(request: Request, room: Hosted) -> Response:
    """Get the record of the night so far. Needs the host's key."""
    return await gzipped(request, await room.make_file(exports.night_record), "application/json")


@router.get("/nights/{code}/results.csv", response_class=Response)
async def get_csv(request: Request, room: Hosted) -> Response:
    """Get the standings. Needs the host's key."""
    return await csv_of(words_for(request), room, "results")


@router.get("/nights/{code}/results.xlsx", response_class=Response)
async def get_xlsx(request: Request, room: Hosted) -> Response:
    """Get the standings, each round and the prizes. Needs the host's key."""
    return await xlsx_of(words_for(request), room)


@router.get("/nights/{code}/keys")
async def get_keys(room: Hosted) -> Keys:
    """Get the key of each table and player. Needs the host's key."""
    tables, people = len(room.night.round.tables) if room.night.round else 0, room.night.people

    async def keys(role: Role, subjects: Iterable[int]) -> dict[int, str]:
        found = {}
        async for subject in in_slices(subjects):
            await room.lock.wait()
            found[subject] = room.key(KeyHolder(role, subject))
        return found

    players = await keys("player", (each.id for each in people))
    return Keys(tables=await keys("table", range(1, tables + 1)), players=players)
