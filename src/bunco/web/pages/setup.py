"""The "New night" form: making the night, its outlook, and keeping rules for another time."""

from collections.abc import Sequence

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.responses import HTMLResponse, Response

from bunco.files import guest_list
from bunco.files.guest_list.names import Choice
from bunco.files.rule_files import read_rules, write_rules
from bunco.game.players import FEWEST_PLAYERS, LONGEST_LABEL, MOST_PLAYERS, tidy
from bunco.game.prizes.awards import usual_prizes
from bunco.game.refusal import Malformed, Refusal
from bunco.game.rules.house import OPTIONS
from bunco.game.rules.presets import PRESETS
from bunco.odds.pace import ON_SCREEN, chosen_pace, usual_pace
from bunco.odds.planner import Plan
from bunco.web.bodies import LARGEST_BODY, read_form, uploaded
from bunco.web.downloads import download
from bunco.web.errors import status_of
from bunco.web.forms.setup import SetupForm, spelt
from bunco.web.templating import render
from bunco.web.visit import Owner, Visit
from bunco.words.language import Words

router = APIRouter()


def setup_page(
    visit: Visit,
    form: SetupForm,
    refusal: Refusal | None = None,
    done: str = "",
    choices: Sequence[Choice] = (),
) -> Response:
    log = visit.site.nights.log
    saved = {name: read_rules(toml.encode()) for name, toml in log.saved_rules().items()}
    in_order = sorted(saved, key=visit.words.name_order)
    return visit.page(
        "setup/page",
        status_of(refusal),
        form=form,
        refusal=refusal,
        done=done,
        choices=choices,
        preset_values={name: spelt(preset.rules) for name, preset in PRESETS.items()},
        saved={name: (saved[name].preset, spelt(saved[name].rules)) for name in in_order},
        headings=log.headings(),
    )


@router.post("/")
async def submit(visit: Owner, request: Request) -> Response:
    """Whatever the button, a form that comes back still has all that was typed."""
    posted = await read_form(request, guest_list.LARGEST_FILE + LARGEST_BODY)
    form = SetupForm.posted(posted)
    try:
        return await _act(visit, form, posted)
    except guest_list.Unclear as unclear:
        # Each choice carries its own names, so the file itself need not be kept.
        kept = form.lines if posted.get("action") == "import-guests" else []
        choices = [choice._replace(names=kept + choice.names) for choice in unclear.choices]
        return setup_page(visit, form, choices=choices)
    except Refusal as refusal:
        return setup_page(visit, form, _in_the_forms_words(visit.words, refusal))


async def _act(visit: Visit, form: SetupForm, posted: FormData) -> Response:
    say, log = visit.words.say, visit.site.nights.log
    match posted.get("action"):
        case "save-rules":
            name = tidy(form.rules_name, LONGEST_LABEL)
            if not name:
                raise Malformed("rules-need-name")
            log.save_rules(name, write_rules(visit.words, name, form.preset, form.rules))
            form.saved = name
            return setup_page(
                visit, form, done=say("The rules are saved as “%(name)s”.", name=name)
            )
        case "forget-rules":
            log.save_rules(form.saved, None)
            form.saved = ""
            return setup_page(visit, form)
        case "export-rules":
            name = tidy(form.rules_name, LONGEST_LABEL) or form.saved
            toml = write_rules(visit.words, name, form.preset, form.rules)
            return download(toml, f"{name or 'bunco'}.toml", "application/toml")
        case "import-rules":
            found = read_rules(await uploaded(posted, "rules-file"))
            form.preset, form.saved, form.rules_name = found.preset, "", found.name
            form.options = spelt(found.rules)
            return setup_page(visit, form, done=say("The rules were read from the file."))
        case "import-guests":
            guests = await run_in_threadpool(
                guest_list.read_guests, await uploaded(posted, "guest-file")
            )
            apart = guest_list.told_apart(form.lines + guests.names, guests.left_out, form.coming)
            return _preview(
                visit, form, apart._replace(told_apart=guests.told_apart + apart.told_apart)
            )
        case _:
            pass
    if "chosen" in posted:
        form.preview(str(posted["chosen"]).splitlines())
        return _preview(visit, form, form.guests())
    if (guests := form.guests()).names != form.lines:
        return _preview(visit, form, guests)
    room = visit.site.nights.create(form.setup())
    one_device = room.night.virtual and room.night.virtual.one_device
    return visit.go(f"/n/{room.code}/{'card' if one_device else 'desk'}")


def _preview(visit: Visit, form: SetupForm, guests: guest_list.GuestList) -> Response:
    """The names go into the box, where the host sees them and can put them right."""
    form.preview(guests.names)
    found = visit.words.count(
        "%(num)s name is in the list. Check it, then go on.",
        "%(num)s names are in the list. Check them, then go on.",
        len(guests.names),
    )
    return setup_page(
        visit, form, done=" ".join([found, *guest_list.notes_on(visit.words, guests)])
    )


@router.post("/outlook")
async def outlook(visit: Owner, request: Request) -> Response:
    """The lines under the form that follow the typing."""
    form = SetupForm.posted(await read_form(request))
    try:
        rules, people = form.rules, len(form.players)
        players = form.virtual.seats_for(people, rules) if form.virtual and people else people
        teams = rules.in_teams(players) or not players
        pace = ON_SCREEN if form.virtual else chosen_pace(usual_pace(teams), *form.pace)
    except guest_list.Unclear:
        return HTMLResponse(render("setup/outlook", visit.words, refusal=None, plan=None, usual=()))
    except Refusal as refusal:
        problem = _in_the_forms_words(visit.words, refusal)
        return HTMLResponse(render("setup/outlook", visit.words, refusal=problem))
    # Some rules are simulated, and a night may be under way on this server meanwhile.
    html = await run_in_threadpool(
        render,
        "setup/outlook",
        visit.words,
        refusal=None,
        plan=Plan(rules, players, pace) if FEWEST_PLAYERS <= players <= MOST_PLAYERS else None,
        computers=players - people,
        dice=form.dice["dice"],
        own_prizes=form.stakes.own,
        now=visit.site.nights.clock.now(),
        usual=usual_prizes(rules, form.preset, teams),
    )
    return HTMLResponse(html)


def _in_the_forms_words(words: Words, refusal: Refusal) -> Refusal:
    """A file has an option's name; the form has its label."""
    name = str(refusal.params.get("option"))
    if name in OPTIONS and "line" not in refusal.params:
        refusal.params["option"] = words.say(OPTIONS[name].label)
    return refusal
