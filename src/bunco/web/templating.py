"""Drawing a template, and what templates can use."""

import json
from collections import ChainMap
from functools import cache, lru_cache, partial
from types import SimpleNamespace
from typing import Any

import segno
from jinja2 import Environment, Template
from markupsafe import Markup

from bunco.files.symbols import PIPS, SYMBOL_PATHS
from bunco.game import pacing, table
from bunco.game.prizes import awards as prizes
from bunco.game.prizes import cards, highlights, payouts, standings
from bunco.game.round import Round
from bunco.game.rules import house as rules
from bunco.game.rules import options, taps
from bunco.game.rules.presets import PRESETS
from bunco.game.seating import moving
from bunco.live.access import decisions as doorkeeper
from bunco.live.room import Room
from bunco.odds import in_words
from bunco.odds.finish import finish
from bunco.odds.luck import luck
from bunco.web import assets
from bunco.web.forms.stakes import KINDS
from bunco.web.jinja import environment_in
from bunco.web.pad_parts import PadParts
from bunco.words import rulebook
from bunco.words.language import LANGUAGES, Words, words_in
from bunco.words.money import money
from bunco.words.names import Names, prize_name, roll_name
from bunco.words.refusals import explain

# Templates ask the game; they work nothing out themselves.
_FROM_THE_GAME = {
    "accounts": payouts.accounts,
    "payers": payouts.payers,
    "check_cards": cards.check_cards,
    "totals_on_a_card": cards.totals_on_a_card,
    "prize_chapter": rulebook.prize_chapter,
    "finish": finish,
    "in_words": in_words,
    "HEAD_TABLE": table.HEAD_TABLE,
    "MOST_GAMES": rules.MOST_GAMES,
    "OPTIONS": rules.OPTIONS,
    "PRESETS": PRESETS,
    "SYMBOLS": table.SYMBOLS,
    "ROLL_SECONDS": pacing.ROLL,
    "at_the_table": pacing.at_the_table,
    "bell_due_at": pacing.bell_due_at,
    "luck": luck,
    "outdated_signs": moving.outdated_signs,
    "start_of": pacing.start_of,
    "step_at": pacing.step_at,
    "turn_at": pacing.turn_at,
    "awards": prizes.awards,
    "game_winners": standings.game_winners,
    "named_taps": taps.named_taps,
    "ranked": standings.ranked,
    "rulebook_of": rulebook.rulebook_of,
    "spell": options.spell,
    "standing_of": standings.standing_of,
    "tie_break": rulebook.tie_break,
    "traveller_holder": highlights.traveller_holder,
}


def render(template: str, words: Words, room: Room | None = None, /, **context: Any) -> str:
    if room:
        context |= {
            "room": room,
            "night": room.night,
            "round": room.night.round,
            "names": Names(words, room.night),
            "home": f"/n/{room.code}",
        }
    return _template(template, words.language).render(context)


@cache
def _template(name: str, language: str) -> Template:
    return _environment(language).get_template(f"{name}.html")


@cache
def _environment(language: str) -> Environment:
    words = words_in(language)
    environment = environment_in(words)
    parts = PadParts(environment)
    environment.globals.update(
        _FROM_THE_GAME,
        words=words,
        languages=[words_in(each) for each in LANGUAGES],
        static=assets.PREFIX,
        COUNTDOWNS=(15, 30, 60, 0),
        CALL_TIMES=(3, 5, 10, 20),
        explain=partial(explain, words),
        money=partial(money, words),
        prize_name=partial(prize_name, words),
        PRIZE_KINDS=KINDS,
        acceptable=doorkeeper.acceptable,
        pad_is_offline=doorkeeper.pad_is_offline,
        late_first=_late_first,
        PIPS=PIPS,
        SYMBOL_PATHS=SYMBOL_PATHS,
        chips=parts.chips,
        keys=parts.keys,
        roll_name=partial(roll_name, words),
        command=_command,
        qr=_qr,
    )
    environment.globals["ui"] = environment.get_template("parts/ui.html").module
    shared = environment.list_templates(filter_func=lambda name: name.startswith("show/"))
    modules = [vars(environment.get_template(name).module) for name in shared]
    # The pictures that several screens share are all called as `show.name(...)`.
    environment.globals["show"] = SimpleNamespace(**ChainMap(*modules))
    return environment


@lru_cache(maxsize=4000, typed=True)
def _command(type: str, **fields: object) -> Markup:
    """The attribute that makes a button send a command."""
    given = {name: value for name, value in fields.items() if value is not None}
    text = json.dumps({"type": type, **given}, separators=(",", ":"))
    return Markup('data-command="{}"').format(text)


def _late_first(round: Round, ready: list[table.Table]) -> list[table.Table]:
    """The open tables: first those that need a visit, then those that can be accepted."""
    easy = set(ready)
    return sorted((each for each in round.tables if not each.result), key=easy.__contains__)


def _qr(link: str, label: str) -> Markup:
    code = segno.make_qr(link).svg_inline(light="#fff", border=3, omitsize=True, svgclass=None)
    return Markup('<div class="qr" role="img" aria-label="{}">{}</div>').format(label, Markup(code))
