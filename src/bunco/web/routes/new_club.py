"""Making a club, or opening a saved one."""

from fastapi import APIRouter
from starlette.responses import Response

from bunco.files.saved_club import open_club
from bunco.files.unpacking import largest_file
from bunco.game.refusal import Refusal
from bunco.live.policy import SitePolicy
from bunco.views.club import new
from bunco.views.core.fields import Fields
from bunco.views.widgets.guest_list.box import GuestBox
from bunco.web.club_visit import redirect_to_club
from bunco.web.guest_lists import LARGEST_FORM, box_to_review, render_review
from bunco.web.statuses import status_of
from bunco.web.visit import MayHost, NightVisit, Visit

router = APIRouter(include_in_schema=False)


@router.get("/clubs/new")
async def new_club(visit: MayHost, night: str = "") -> Response:
    typed = Fields()
    if night:
        room = (await NightVisit.to(visit.connection, night)).room
        typed = new.filled_in_from(room.night, room.row.title, room.code)
    return visit.page(new.new_club_page(visit.words, typed))


@router.post("/clubs/new")
async def make_club(visit: MayHost) -> Response:
    posted, site, night = await visit.form(LARGEST_FORM), visit.site, None
    typed = Fields([*posted.items(), *(("tick", each) for each in posted.every("tick"))])
    box = GuestBox.posted(typed, "members")
    try:
        read = await box_to_review(visit, box, posted)
        if both := await site.nights.worker.run(
            new.with_substitutes, read or box, typed["substitutes"], bool(read)
        ):
            read, typed["substitutes"] = both, ""
        box = read or box
        new.check_unique_names(box)
        if read:
            return await _form(visit, typed, box)
        if typed["night"]:
            # Its names and rules are open to all who have its code.
            night = (await NightVisit.to(visit.connection, typed["night"])).room.night
        settings, now = new.settings_in(visit.words, typed, night), site.nights.clock.now()
        club = await site.nights.worker.run(new.club_in, settings, typed, now)
        site.count_club(visit.connection, visit.owner)
        live_club = await site.clubs.create(club, by_visitor=not visit.owner)
    except Refusal as refusal:
        return await _form(visit, typed, box, refusal)
    return await redirect_to_club(visit, live_club, organizer=True)


async def _form(
    visit: Visit, typed: Fields, box: GuestBox, refusal: Refusal | None = None
) -> Response:
    typed["members"] = box.typed
    review = await render_review(visit, box, visit.words.say("Members and substitutes"))
    page = new.new_club_page(visit.words, typed, refusal, review)
    return visit.page(page, status_of(refusal))


@router.post("/clubs/open")
async def open_saved_club(visit: MayHost) -> Response:
    policy = SitePolicy() if visit.owner else visit.site.policy
    try:
        content = (await visit.form(largest_file(policy))).file("club")
        return await import_club(visit, content, policy)
    except Refusal as refusal:
        return visit.page(new.new_club_page(visit.words, Fields(), refusal), status_of(refusal))


async def import_club(visit: Visit, content: bytes, policy: SitePolicy) -> Response:
    site = visit.site
    site.count_club(visit.connection, visit.owner)
    async with site.nights.worker.long_job() as run:
        opened = await run(open_club, content, policy)
    live_club = await site.clubs.create(*opened, by_visitor=not visit.owner)
    return await redirect_to_club(visit, live_club, organizer=True)
