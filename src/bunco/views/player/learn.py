"""The "Learn to play" page, for a night's rules or the standard ones."""

from itertools import combinations_with_replacement

from bunco.game.rules.dice import FACES, Dice
from bunco.game.rules.house import STANDARD, Rules
from bunco.game.rules.scoring import score
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import NightScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Link
from bunco.words.language import Words
from bunco.words.lesson import Lesson, lesson, lesson_of, why_it_scored
from bunco.words.names import target_name


class TurnToTry(View):
    """A practice turn.

    The page's script knows no rules, so `outcomes` gives each possible roll's points, whether the
    player rolls again, and the explanation.
    """

    target: int
    target_name: str
    outcomes: dict[str, tuple[int, bool, str]]
    first_turn: list[Dice]


class PlayNow(View):
    label: str
    style: str = ""


class LearnPage(View):
    lesson: Lesson
    turn: TurnToTry
    ways_on: Content


class Learn(NightScreen):
    paths = ("/learn",)

    async def page(self) -> Page:
        say = self.say
        # A host who also plays goes to the card too, having come from it or from one tap away.
        back = self.link(
            "card" if self.sender.player else "back", say("Back to the night"), "button primary"
        )
        turn, rules = (
            _turn(self.words, self.night.rules),
            self.link("rules", say("Tonight's rules")),
        )
        main = LearnPage(lesson_of(self.words, self.night), turn, [back, rules])
        return Page(say("Learn to play"), main)


def learn_page(words: Words, may_host: bool) -> Page:
    say = words.say
    practice = PlayNow(say("Try a practice game"), "primary large") if may_host else None
    ways_on = [practice, Link("/", say("To the front page"))]
    main = LearnPage(lesson(words, STANDARD, teams=True, tables=3), _turn(words, STANDARD), ways_on)
    return Page(say("Learn to play"), main, ["player/learn.css"], script="player/learn.js")


def _turn(words: Words, rules: Rules) -> TurnToTry:
    target, outcomes = rules.targets[0], {}
    for dice in combinations_with_replacement(FACES, 3):
        worth, why = score(dice, target, rules), why_it_scored(words, dice, target, rules)
        outcomes["".join(map(str, dice))] = (worth.points, worth.rolls_again, why)
    a, b, c = [face for face in FACES if face != target][1:4]
    return TurnToTry(
        target,
        target_name(words, target),
        outcomes,
        [(b, target, a), (target, c, target), (c, a, b)],
    )
