"""Making a club or a party, or opening a saved one."""

from fastapi import APIRouter
from starlette.responses import Response

from bunco.club.settings import add_first_night
from bunco.files.saved_club import open_club
from bunco.files.unpacking import largest_file
from bunco.game.refusal import Refusal
from bunco.live.policy import SitePolicy
from bunco.views.club import new, party
from bunco.views.club.roster import Roster
from bunco.views.core.fields import Fields
from bunco.web.bodies import LARGEST_LIST_FORM
from bunco.web.club_visit import redirect_to_club
from bunco.web.device_nights import DeviceNights
from bunco.web.statuses import status_of
from bunco.web.visit import MayHost, NightVisit, Visit

router = APIRouter(include_in_schema=False)


@router.get("/clubs/new")
async def new_club(visit: MayHost, night: str = "") -> Response:
    source = (await NightVisit.to(visit.connection, night)).room if night else None
    base = new.base_settings(visit.words, visit.timezone, source.night if source else None)
    typed = new.filled_in_from(source.night, source.code) if source else Fields()
    return visit.page(new.new_club_page(visit.words, base, typed))


@router.post("/clubs/new")
async def make_club(visit: MayHost) -> Response:
    typed, site = await visit.form(LARGEST_LIST_FORM), visit.site
    # A night's names and rules are open to all who have its code.
    source = (
        (await NightVisit.to(visit.connection, typed["night"])).room if typed["night"] else None
    )
    base = new.base_settings(visit.words, visit.timezone, source.night if source else None)
    roster, refused = Roster(site.nights.worker, typed, "members"), None
    try:
        await roster.read()
        if not roster.needs_review:
            now, box = site.nights.clock.now(), roster.box
            club = await site.nights.worker.run(new.club_in, visit.words, base, typed, box, now)
            site.count_club(visit.connection, visit.owner)
            # The night becomes the club's first, but only if it is the visitor's to give.
            adopts = source and not source.row.club and await DeviceNights(visit).hosts(source.code)
            if source and adopts:
                add_first_night(club, source.code, source.row.created_at)
            code = source.code if source and adopts else None
            live_club = await site.clubs.create(club, by_visitor=not visit.owner, adopts=code)
            return await redirect_to_club(visit, live_club, organizer=True)
    except Refusal as refusal:
        refused = refusal
    review = await roster.review(visit.words)
    page = new.new_club_page(visit.words, base, typed, refused, review)
    return visit.page(page, status_of(refused))


@router.post("/clubs/open")
async def open_saved_club(visit: MayHost) -> Response:
    policy = SitePolicy() if visit.owner else visit.site.policy
    try:
        content = (await visit.form(largest_file(policy))).file("club")
        return await import_club(visit, content, policy)
    except Refusal as refusal:
        base = new.base_settings(visit.words, visit.timezone, None)
        page = new.new_club_page(visit.words, base, Fields(), refusal)
        return visit.page(page, status_of(refusal))


async def import_club(visit: Visit, content: bytes, policy: SitePolicy) -> Response:
    site = visit.site
    site.count_club(visit.connection, visit.owner)
    async with site.nights.worker.long_job() as run:
        opened = await run(open_club, content, policy)
    live_club = await site.clubs.create(*opened, by_visitor=not visit.owner)
    return await redirect_to_club(visit, live_club, True, "?opened=1")


@router.get("/parties/new")
async def plan_party(visit: MayHost) -> Response:
    return visit.page(party.plan_page(visit.words, Fields(), visit.site.nights.clock.now()))


@router.post("/parties/new")
async def make_party(visit: MayHost) -> Response:
    typed, site, now = await visit.form(), visit.site, visit.site.nights.clock.now()
    try:
        club = party.new_party(visit.words, typed, visit.timezone, now)
        site.count_club(visit.connection, visit.owner)
        live_club = await site.clubs.create(club, by_visitor=not visit.owner)
    except Refusal as refusal:
        return visit.page(party.plan_page(visit.words, typed, now, refusal), status_of(refusal))
    return await redirect_to_club(visit, live_club, organizer=True)
