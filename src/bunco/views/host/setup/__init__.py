"""The "New night" page, with the earlier nights under it."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from bunco.live.expiry import Expiry
from bunco.live.policy import SitePolicy
from bunco.store.rows import NightRow
from bunco.views.core.frame import Page
from bunco.views.core.theme import picture_address
from bunco.views.core.view import Content, View
from bunco.views.host.setup.form import SetupForm
from bunco.views.host.setup.sections import (
    PlayersSection,
    SaveRules,
    dice_section,
    house_notes_field,
    rules_section,
)
from bunco.views.host.setup.summaries import summaries
from bunco.views.host.stakes import STYLES, stakes_fields
from bunco.views.site.front import club_links
from bunco.views.widgets import guest_list, themes
from bunco.views.widgets.controls import Field, Fold, Link, Problem, Upload, dotted
from bunco.words.language import Words


class SavedItems(NamedTuple):
    """What this browser has saved on the server. `last_joined` is a night's code."""

    rules: Mapping[str, str]
    nights: Sequence[NightRow]
    last_joined: str
    owner: bool
    clubs: Mapping[str, str]
    expiry: Expiry
    timezone: str


class EarlierNight(NamedTuple):
    code: str
    page: str
    title: str
    detail: str


class Latest(View):
    text: str
    link: Link


class OtherWays(View):
    form: SetupForm
    upload: Upload | None


class Planner(View):
    pass


class SetupPage(View):
    latest: Content
    problem: Problem | None
    done: str
    offer: str
    pictures: list[str]
    heading: str
    players: Content
    folds: Content
    form: SetupForm
    earlier: list[EarlierNight]
    about: list[Link]


def setup_page(
    words: Words,
    policy: SitePolicy,
    form: SetupForm,
    saved: SavedItems,
    problem: Problem | None = None,
    done: str = "",
    review: Content = None,
) -> Page:
    def earlier(night: NightRow) -> EarlierNight:
        players = words.count("%(num)s player", "%(num)s players", night.players)
        page, state = ("results", "") if night.finished else ("desk", words.say("not finished"))
        until = saved.expiry.of_night(night)
        kept = words.say("kept until %(date)s", date=words.date(until)) if until else ""
        detail = dotted([words.date(night.created_at, saved.timezone), players, state, kept])
        return EarlierNight(night.code, page, night.title or words.say("Bunco night"), detail)

    # Show only one club at the top. More would push the form off a phone's screen.
    clubs = [*saved.clubs.items()]
    has_list = bool(review or form.regulars)
    is_blank = not (problem or done or has_list)
    main = SetupPage(
        (club_links(dict(clubs[:1])) or _latest(words, policy, saved)) if is_blank else None,
        problem,
        done,
        {"replace-rules": words.say("Replace them"), "save-rules": words.say("Undo")}.get(
            form.offer, ""
        ),
        [picture_address(each) for each in ("💌", "🖨️")],
        words.say("Play with family far away") if form.is_far_away else words.say("Play now"),
        [
            dice_section(words, form, policy.open) if form.is_far_away else None,
            PlayersSection(form, review, has_list, focused=not (problem or has_list)),
        ],
        _folds(words, policy, form, saved.rules, unfolded=bool(problem)),
        form,
        list(map(earlier, saved.nights)),
        [
            *(Link(f"/c/{code}", name, "button gold") for code, name in clubs[1:]),
            *(_about(words, saved) if policy.open else ()),
        ],
    )
    styles = [*STYLES, *guest_list.STYLES]
    return Page(
        words.say("Bunco, the dice party game"),
        main,
        styles,
        "setup",
        script="host/setup/setup.js",
    )


def _about(words: Words, saved: SavedItems) -> list[Link]:
    pages = {
        "/carry": words.say("Your nights on another device"),
        "/privacy": words.say("What is stored"),
    }
    pages |= {"/operator": words.say("This server")} if saved.owner else {}
    return [Link(address, label, "button quiet") for address, label in pages.items()]


def _latest(words: Words, policy: SitePolicy, saved: SavedItems) -> Latest | None:
    say = words.say
    if policy.open and saved.last_joined and all(n.code != saved.last_joined for n in saved.nights):
        return Latest("", Link("/last", say("Back to your last night"), "button grows"))
    if not saved.nights:
        return None
    night = saved.nights[0]
    date = words.date(night.created_at, saved.timezone)
    if night.finished:
        again = Link(f"/?again={night.code}", say("Play again"))
        return Latest(dotted([night.title or say("Bunco night"), date]), again)
    text = say("A night from %(date)s is not finished.", date=date)
    return Latest(text, Link(f"/mine/{night.code}/desk", say("Continue")))


def _folds(
    words: Words,
    policy: SitePolicy,
    form: SetupForm,
    saved_rules: Mapping[str, str],
    unfolded: bool,
) -> Content:
    """Return the collapsible sections. After a refusal, edited ones open to show the cause."""
    say, usual, lines = words.say, SetupForm(), summaries(words, form)
    lines |= {"sum-plan": "", "sum-guests": say("A file of names, or check-in"), "sum-theme": ""}

    def fold(id: str, heading: str, content: Content, changed: object) -> Fold:
        return Fold(heading, content, lines[id], unfolded and bool(changed), id)

    rules = fold(
        "sum-rules",
        say("Rules"),
        [
            rules_section(words, form, saved_rules),
            house_notes_field(words, form.house_notes),
            SaveRules(form),
        ],
        form.options != usual.options or form.house_notes,
    )
    rules.is_open |= bool(form.rules_name)
    title = Field(say("A title, if you like"), "title", form.title)
    picker = themes.theme_list(words, form.theme, date.today())
    return [
        fold(
            "sum-theme",
            say("Title and theme"),
            [title, picker],
            form.title or form.theme not in ("", "classic"),
        ),
        None
        if form.is_far_away
        else fold(
            "sum-way",
            say("How will you keep score?"),
            dice_section(words, form, policy.open),
            form.way != usual.way,
        ),
        rules,
        fold("sum-prizes", say("Prizes"), stakes_fields(words, form.stakes), form.stakes.own),
        fold(
            "sum-guests",
            say("Guests and seats"),
            OtherWays(form, None if form.box.review.source else guest_list.guest_file(words)),
            False,
        ),
        fold("sum-plan", say("How long will it take?"), Planner(), False),
    ]
