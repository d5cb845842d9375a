"""One-line summaries of the form's collapsible sections."""

from bunco.game.prizes.awards import usual_prizes
from bunco.game.refusal import Refusal
from bunco.game.rules.presets import PRESETS
from bunco.game.ways import Way
from bunco.views.host.setup.form import SetupForm
from bunco.views.widgets.controls import dotted
from bunco.words.language import Words
from bunco.words.names import prize_name


def way_name(words: Words, way: Way) -> str:
    match way:
        case Way.REAL_DICE:
            return words.say("Tap who won each round")
        case Way.CALLER_MODE:
            return words.say("Paper score cards, added up at the end")
        case Way.ON_SCREEN:
            return words.say("Dice on screen")


def summaries(words: Words, form: SetupForm, players: int = 0) -> dict[str, str]:
    """Return each summary, keyed by the id of the element that shows it."""
    say, lines = (
        words.say,
        {"sum-way": way_name(words, form.way), "sum-rules": "", "sum-prizes": ""},
    )
    try:
        rules, stakes = form.rules, form.stakes.stakes()
    except Refusal:
        return lines
    lines["sum-rules"] = dotted(
        [
            form.saved or say(PRESETS[form.preset].label),
            words.count("%(num)s game", "%(num)s games", rules.games),
            say("a traveler") if rules.traveller != "none" else "",
            say("finals") if rules.finalists else "",
            say("house rules") if form.has_house_rules and not form.saved else "",
        ]
    )
    usual = usual_prizes(rules, form.preset, not (players and rules.at_one_table(players)))
    prizes = [
        prize_name(words, each) for each in (usual if stakes.prizes is None else stakes.prizes)
    ]
    lines["sum-prizes"] = dotted([*prizes, say("a pot") if stakes.pot else ""]) or say("No prize")
    return lines
