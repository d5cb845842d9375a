"""The front page: a code box for guests, and every way to start a night for hosts."""

import re
from dataclasses import replace

from fastapi import APIRouter
from starlette.responses import HTMLResponse, Response

from bunco.files import saved_night
from bunco.files.guest_list import How
from bunco.files.rule_files import LARGEST_FILE as LARGEST_RULES
from bunco.files.rule_files import read_rules, write_rules
from bunco.files.unpacking import largest_file
from bunco.game.details import Details
from bunco.game.players import LONGEST_LABEL, tidy
from bunco.game.refusal import Malformed, Refusal, Untimely
from bunco.game.ways import VirtualDice
from bunco.live.access.keys import HOST, KeyHolder
from bunco.live.opening import Setup
from bunco.live.policy import QuotaExceeded, SitePolicy
from bunco.live.quotas import current_address
from bunco.store.devices import MOST_RULE_SETS
from bunco.store.log import NotSaved
from bunco.views.core.fields import Fields
from bunco.views.core.view import render
from bunco.views.host.setup import SavedItems, setup_page
from bunco.views.host.setup.form import SetupForm, with_option_label
from bunco.views.player.learn import learn_page
from bunco.views.site import front
from bunco.views.widgets.controls import problem
from bunco.views.widgets.guest_list import names_found_message
from bunco.views.widgets.guest_list.posted import box_to_review, render_review
from bunco.web.bodies import LARGEST_BODY, LARGEST_LIST_FORM
from bunco.web.client_address import address_of
from bunco.web.device_nights import DeviceNights
from bunco.web.links import read_pasted
from bunco.web.routes.new_club import import_club
from bunco.web.routes.sign_in import join_with_code
from bunco.web.statuses import status_of
from bunco.web.visit import LAST_NIGHT_COOKIE, Anyone, MayHost, NightVisit, Owner, Visit
from bunco.words.expiry import rules_kept
from bunco.words.language import Words

router = APIRouter(include_in_schema=False)
# Text with a line such as `games = 3`. A saved night is compressed, and begins with 0x1f.
_RULE_FILE = re.compile(rb"[^\x1f=]*=")


@router.get("/")
async def front_page(visit: Anyone, code: str = "", again: str = "", far: str = "") -> Response:
    if code.strip():
        return await join_with_code(visit, read_pasted(code).code or code)
    if not visit.may_host:
        return await join_page(visit)
    form = (
        SetupForm.like(await DeviceNights(visit).room(again), visit.words) if again else SetupForm()
    )
    if far:
        form.dice |= {"where": "apart", "dice": "virtual"}
    return await _page(visit, form)


async def _page(
    visit: Visit,
    form: SetupForm,
    refusal: Refusal | None = None,
    done: str = "",
    device_nights: DeviceNights | None = None,
) -> Response:
    device_nights, words = device_nights or DeviceNights(visit), visit.words
    form.dice["address"] = form.dice["address"] or visit.site.addresses.public or ""
    # With the database down, the form must still come back with all that was typed.
    down = isinstance(refusal, NotSaved)
    saved, nights = (
        ({}, []) if down else (await device_nights.rules(), await device_nights.nights())
    )
    clubs = visit.clubs if down else await device_nights.club_names()
    last_joined = await visit.last_night()
    saved_items = SavedItems(
        saved, nights, last_joined, visit.owner, clubs, visit.site.nights.expiry, visit.timezone
    )
    review = await render_review(visit.site.nights.worker, words, form.box, for_a_night=True)
    page = setup_page(
        words, visit.site.policy, form, saved_items, problem(words, refusal), done, review
    )
    return device_nights.with_cookie(visit.page(page, status_of(refusal)))


@router.get("/join")
async def join_page(visit: Anyone) -> Response:
    last = bool(await visit.last_night())
    page = front.welcome(visit.words, last=last, may_host=visit.may_host)
    page.main = [front.club_links(visit.clubs), page.main]
    return visit.page(page)


@router.get("/last")
async def last_night(visit: Anyone) -> Response:
    """Redirect to the night that this browser last joined."""
    if not (code := visit.connection.cookies.get(LAST_NIGHT_COOKIE)):
        return visit.redirect("/")
    return visit.redirect(f"{(await NightVisit.to(visit.connection, code)).home}/back")


@router.get("/learn")
async def learn(visit: Anyone) -> Response:
    return visit.page(learn_page(visit.words, may_host=visit.may_host))


@router.post("/")
async def submit(visit: MayHost) -> Response:
    """Handle any button of the setup form. A form that is shown again keeps all that was typed."""
    posted = await visit.form(LARGEST_LIST_FORM)
    form = SetupForm.posted(posted)
    try:
        return await _act(visit, form, posted)
    except Refusal as refusal:
        # A list this long was pasted, not typed, and sending it back would delay everyone else.
        if refusal.code == "too-many-players" and len(form.box.typed) > LARGEST_BODY:
            form.box = replace(form.box, typed="")
        return await _page(visit, form, with_option_label(visit.words, refusal))


async def _act(visit: Visit, form: SetupForm, posted: Fields) -> Response:
    say, device_nights = visit.words.say, DeviceNights(visit)
    match posted["action"]:
        case "save-rules" | "replace-rules":
            if not (name := tidy(form.rules_name, LONGEST_LABEL)):
                raise Malformed("rules-need-name")
            if (
                len(existing := await device_nights.rules()) >= MOST_RULE_SETS
                and name not in existing
            ):
                raise QuotaExceeded("too-many-rule-sets", most=MOST_RULE_SETS)
            if posted["action"] == "save-rules" and name in existing:
                form.offer = "replace-rules"
                raise Untimely("rules-exist", name=name)
            await device_nights.save_rules(
                name, write_rules(visit.words, name, form.preset, form.rules)
            )
            form.saved = name
            saved = say("The rules are saved as “%(name)s”.", name=name)
            done = [saved, say("The prizes and the pot are not part of them.")]
            if visit.site.policy.keep_days and not visit.owner:
                done.append(rules_kept(visit.words, visit.site.policy))
            return await _page(visit, form, done=" ".join(done), device_nights=device_nights)
        case "forget-rules":
            if not (toml := (await device_nights.rules()).get(name := form.saved)):
                return await _page(visit, form)
            await device_nights.save_rules(name, None)
            # The rules stay in the form, so that saving them again undoes the deletion.
            form.take_rules(read_rules(toml.encode()))
            form.offer = "save-rules"
            return await _page(
                visit, form, done=say("The rules “%(name)s” are deleted.", name=name)
            )
        case _:
            return await _open_night(visit, form, posted)


async def _open_night(visit: Visit, form: SetupForm, posted: Fields) -> Response:
    how = How(guest_of=visit.words.say("Guest of %(name)s", name="…"))
    if box := await box_to_review(visit.site.nights.worker, form.box, posted, form.coming, how):
        form.box = box
        return await _page(visit, form, done=names_found_message(visit.words, box))
    setup = form.setup(visit.timezone, visit.words.say("USD"))
    # An open site's own address works from anywhere.
    setup = replace(setup, address=None) if visit.site.policy.open else setup
    room = await visit.site.create(visit.connection, setup, visit.owner)
    page = "card" if room.night.dice.one_device else "desk"
    return await DeviceNights(visit).add(room, visit.redirect(f"/n/{room.code}/{page}"), alone=True)


@router.post("/outlook")
async def outlook(visit: MayHost) -> Response:
    form, nights = SetupForm.posted(await visit.form()), visit.site.nights
    nights.quotas.estimates.count(current_address.get())
    return HTMLResponse(await nights.worker.run(_outlook, visit.words, form, nights.clock.now()))


def _outlook(words: Words, form: SetupForm, now: float) -> str:
    # Imported here because it needs NumPy, which the server process does not load.
    from bunco.views.host.setup.outlook import outlook

    return render(words, outlook(words, form, now))


@router.post("/open")
async def open_saved(visit: MayHost) -> Response:
    nights = visit.site.nights
    try:
        limits = SitePolicy() if visit.owner else visit.site.policy
        if limits.open:
            visit.site.quotas.nights.count(address_of(visit.connection))
        content = (await visit.form(largest_file(limits))).file("night")
        try:
            async with nights.worker.long_job() as run:
                opened = await run(saved_night.open_night, content, limits)
        except saved_night.SavedClubFile:
            return await import_club(visit, content, limits)
        except Malformed:
            if not _RULE_FILE.match(content[:LARGEST_RULES]):
                raise
            (form := SetupForm()).take_rules(read_rules(content))
            return await _page(
                visit, form, done=visit.words.say("The rules were read from the file.")
            )
        room = await nights.create_from_entries(*opened, by_visitor=not visit.owner)
    except Refusal as refusal:
        return await _page(visit, SetupForm(), refusal)
    return await DeviceNights(visit).add(room, visit.redirect(f"/n/{room.code}/desk"), alone=True)


@router.post("/play-now")
async def play_now(visit: MayHost) -> Response:
    """Start a three-table practice game against computers. The player rolls first, when ready."""
    say, dice = visit.words.say, VirtualDice(seats=12, fill_tables=True, countdown=0, practice=True)
    setup = Setup([say("Player")], details=Details(say("Practice game")), as_listed=True, dice=dice)
    room = await visit.site.create(visit.connection, setup, visit.owner)
    night = await NightVisit.to(visit.connection, room.code, link=room.key(HOST))
    await night.send_command({"type": "claim-name", "player": 1})
    # The night is not added to the device's list, since nobody returns to a practice game.
    response = night.give_key(night.redirect(f"{night.home}/card"), HOST)
    return night.give_key(response, KeyHolder("player", 1))


@router.get("/online")
async def online(visit: Owner) -> Response:
    return visit.page(front.online(visit.words, visit.site.addresses.own))
