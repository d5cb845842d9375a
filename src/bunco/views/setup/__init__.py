"""The "New night" page, with the earlier nights under it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bunco.files.guest_list.names import Choice
from bunco.store.log import Heading
from bunco.views.frame import Page
from bunco.views.parts.controls import Problem, dotted
from bunco.views.setup.form import SetupForm
from bunco.views.setup.sections import dice_section, players_section, rules_section
from bunco.views.stakes import NEEDS, StakesFields, stakes_fields
from bunco.views.view import Content, View
from bunco.words.language import Words


class Earlier(NamedTuple):
    code: str
    page: str
    title: str
    detail: str


class Unfinished(View):
    code: str
    date: str


class PlayNow(View):
    pass


class SetupPage(View):
    unfinished: Unfinished | None
    problem: Problem | None
    done: str
    offer: str
    players: Content
    sections: Content
    stakes: StakesFields
    form: SetupForm
    own_pace: bool
    earlier: list[Earlier]


def setup_page(
    words: Words,
    form: SetupForm,
    saved_rules: Mapping[str, str],
    nights: Sequence[Heading],
    problem: Problem | None = None,
    done: str = "",
    choices: Sequence[Choice] = (),
) -> Page:
    def earlier(night: Heading) -> Earlier:
        players = words.count("%(num)s player", "%(num)s players", night.players)
        page, state = ("results", "") if night.finished else ("desk", words.say("not finished"))
        detail = dotted([words.date(night.created_at), players, state])
        return Earlier(night.code, page, night.title or words.say("Bunco night"), detail)

    last = nights[0] if nights and not nights[0].finished and not problem else None
    main = SetupPage(
        Unfinished(last.code, words.date(last.created_at)) if last else None,
        problem,
        done,
        {"replace-rules": words.say("Replace them"), "save-rules": words.say("Undo")}.get(
            form.offer, ""
        ),
        players_section(words, form, choices, focused=not problem),
        [dice_section(words, form), rules_section(words, form, saved_rules)],
        stakes_fields(words, form.stakes),
        form,
        any(form.pace),
        list(map(earlier, nights)),
    )
    needs = ["styles/chances.css", "setup/setup.js", *NEEDS, "stakes/stakes.js", "scripts/times.js"]
    return Page(words.say("New night"), main, needs, "setup", shortcut=PlayNow())
