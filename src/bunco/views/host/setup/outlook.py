"""The form's preview, refreshed as the host types. It is slow, since some rules are simulated."""

from bunco.game.players import FEWEST_PLAYERS, MOST_PLAYERS
from bunco.game.prizes.awards import usual_prizes
from bunco.game.refusal import Refusal
from bunco.game.rules.house import MOST_GAMES
from bunco.game.ways import Way
from bunco.odds import in_words
from bunco.odds.pace import ON_SCREEN, usual_pace
from bunco.odds.planner import Plan
from bunco.views.core.view import Content, View
from bunco.views.host.setup.form import SetupForm, with_option_label
from bunco.views.host.setup.summaries import summaries
from bunco.views.host.stakes import prize_row
from bunco.views.host.stakes.form import Row
from bunco.views.widgets.chances import ending
from bunco.views.widgets.controls import Note, Time, dotted, time_of
from bunco.words.language import Words
from bunco.words.names import layout_name, prize_name
from bunco.words.refusals import explain

LONG_LIST = 30
LARGE_ROOM = 48


class Outlook(View):
    """The parts of the preview, keyed by the id of the element that each one fills."""

    parts: dict[str, Content]


class Summary(View):
    line: str
    end: Time
    other_layout: tuple[str, str] | None
    offer_check_in: bool
    consider_paper: bool


class Timetable(View):
    end: Time
    ending: Content
    other_lengths: dict[str, Time]
    more: list[str]


def outlook(words: Words, form: SetupForm, now: float) -> Outlook:
    try:
        rules, people, dice = form.rules, len(form.coming) + form.box.count(), form.virtual
        players = dice.seats_for(people, rules) if dice and people else people
        room = not (players and rules.at_one_table(players))
        pace = ON_SCREEN if dice else usual_pace(room and not rules.keeps_chairs)
    except Refusal as refusal:
        why = Note(explain(words, with_option_label(words, refusal)))
        return Outlook({"outlook": why, "plan": None})
    usual = usual_prizes(rules, form.preset, room)
    parts: dict[str, Content] = {"outlook": None, "plan": None, **summaries(words, form, players)}
    parts["usual-prizes"] = dotted(prize_name(words, prize) for prize in usual)
    if not form.stakes.own:
        parts["prize-rows"] = [prize_row(words, Row(prize.category)) for prize in usual]
    if FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        plan = Plan(rules, players, pace)
        parts["outlook"] = _summary(words, plan, people, form.way, now)
        parts["plan"] = _timetable(words, plan, now, form.way)
    return Outlook(parts)


def _summary(words: Words, plan: Plan, people: int, way: Way, now: float) -> Summary:
    players = words.count("%(num)s player", "%(num)s players", people)
    if computers := plan.players - people:
        players += " + " + words.count(
            "%(num)s computer player", "%(num)s computer players", computers
        )
    dice = words.count("%(num)s die", "%(num)s dice", plan.dice)
    bring = "" if way.rolls_dice else words.say("Bring %(dice)s.", dice=dice)
    layout = plan.rules.other_layout(plan.players)
    return Summary(
        f"{players}: {in_words.seating(words, plan)} {bring}",
        time_of(words, now + plan.night.spread.p50),
        (layout, layout_name(words, layout, people)) if layout and not way.rolls_dice else None,
        not way.rolls_dice and people >= LONG_LIST,
        way.has_pads and people >= LARGE_ROOM,
    )


def _timetable(words: Words, plan: Plan, now: float, way: Way) -> Timetable:
    chosen, likely = plan.rules.games, plan.night.likely
    others = {
        words.count("%(num)s game", "%(num)s games", n): time_of(
            words, now + plan.games(n).spread.p50
        )
        for n in range(max(chosen - 2, 1), min(chosen + 3, MOST_GAMES) + 1)
        if n != chosen
    }
    bring = "" if way.rolls_dice else in_words.what_to_bring(words, plan)
    more = [
        in_words.length(words, plan.night),
        in_words.buncos(words, plan),
        bring,
        in_words.assumptions(words, plan),
    ]
    return Timetable(time_of(words, now + likely.p50), ending(words, likely, now), others, more)
