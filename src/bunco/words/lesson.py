"""A lesson for someone who has never played Bunco, built from the night's rules."""

from typing import NamedTuple

from bunco.game.night import Night
from bunco.game.rules.dice import FACES, Dice
from bunco.game.rules.house import STANDARD, Rules
from bunco.game.rules.scoring import Kind, Score, score
from bunco.words import rulebook
from bunco.words.language import Words


class Example(NamedTuple):
    dice: Dice
    worth: str


class Step(NamedTuple):
    """A step of the lesson. `picture` names an icon for a step that has no example dice."""

    heading: str
    text: str
    examples: list[Example]
    picture: str = ""


class Lesson(NamedTuple):
    steps: list[Step]
    script: list[str]
    bring: list[str]


def lesson_of(words: Words, night: Night) -> Lesson:
    tables = max(night.tables_to_print, 0 if night.expected else 3)
    usual = lesson(words, night.rules, night.teams, tables, real_dice=not night.way.rolls_dice)
    own = [Step(heading, " ".join(text), []) for heading, text in rulebook.own_rules(words, night)]
    return usual._replace(steps=usual.steps + own)


def lesson(words: Words, rules: Rules, teams: bool, tables: int, real_dice: bool = True) -> Lesson:
    say, target = words.say, rules.targets[0]

    def house(*options: str) -> list[str]:
        return rulebook.house_sentences(words, rules, options, alone=not teams and tables > 1)

    rolling = [
        say("Each round has a target number. The first is %(target)s.", target=target),
        say(
            "Roll three dice, and roll again for as long as you score. Then pass them to the left."
        ),
        *(house("mini_ends_turn") if rules.mini_ends_turn else ()),
        *house("must_call"),
    ]
    if teams or tables > 1:
        together = say("You and the player across from you add up your points together.")
        ending = [
            together if teams else say("Everyone plays for themselves."),
            *house("ends_on", "round_seconds", "bunco_rings"),
            *(house("at_bell") if rules.at_bell != STANDARD.at_bell else ()),
            say(rulebook.TEAM_WINS if teams else rulebook.PLAYER_WINS),
        ]
        head = [say("The first table is the head table.")] if tables > 1 else []
        moving = [*(house("rotation") if tables > 1 else ()), *house("partners")]
    else:
        won = rulebook.MOST_POINTS if rules.timed else rulebook.FIRST_TO_GOAL
        ending = [
            say("Everyone plays for themselves."),
            *house("round_seconds", "bunco_rings"),
            say(won, goal=rules.goal),
        ]
        head, moving = [], [say("Everyone stays at the same table."), say(rulebook.GAME_ON_POINTS)]
    moves = (teams or tables > 1) and not rules.keeps_chairs
    length = rulebook.length(words, rules)
    steps = [
        Step(say("Roll for the target"), " ".join(rolling), _examples(words, rules, target)),
        Step(say("Play until the bell"), " ".join([*head, *ending]), [], "bell"),
        Step(
            say("Move, and play again") if moves else say("Play again"),
            " ".join([*moving, length, *house("finalists")]),
            [Example(rules.targets[:6], say("The targets, round by round"))],
        ),
    ]
    scoring = say(
        "Each die that shows it is a point. Three of it is a Bunco, for %(bunco)s, and three of"
        " another number is %(mini)s.",
        bunco=rules.bunco_points,
        mini=rules.mini_points,
    )
    script = [
        " ".join([say("Welcome to Bunco!"), rolling[0], scoring, *rolling[1:], *house("wipeout")]),
        " ".join(ending),
        " ".join([*moving, *house("traveller"), say("Ready? Roll!")]),
    ]
    return Lesson(steps, script, _bring(words, rules, tables) if real_dice else [])


def _examples(words: Words, rules: Rules, target: int) -> list[Example]:
    a, b, c = [face for face in reversed(FACES) if face != target][:3]
    rolls = [(target, a, b), (target, target, c), (b, b, b), (target,) * 3, (a, c, b)]
    if rules.wipeout and target != 1:
        rolls.append((1, 1, 1))
    return [Example(dice, _worth(words, score(dice, target, rules))) for dice in rolls]


def _worth(words: Words, worth: Score) -> str:
    points = words.count("%(num)s point", "%(num)s points", worth.points)
    return {
        Kind.BUNCO: words.say("Bunco! %(points)s", points=points),
        Kind.MINI: words.say("A mini: %(points)s", points=points),
        Kind.WIPEOUT: words.say("A wipeout: back to 0"),
        Kind.MISS: words.say("Nothing: pass the dice"),
    }.get(worth.kind, points)


def why_it_scored(words: Words, dice: Dice, target: int, rules: Rules) -> str:
    say, worth = words.say, score(dice, target, rules)
    points = words.count("%(num)s point", "%(num)s points", worth.points)
    why = {
        Kind.BUNCO: say(
            "All three show %(target)s. Bunco! %(points)s.", target=target, points=points
        ),
        Kind.MINI: say("Three of another number is a mini: %(points)s.", points=points),
        Kind.WIPEOUT: say("Three ones wipe out your side's points."),
        Kind.MISS: say("No die shows %(target)s, so no points.", target=target),
    }.get(worth.kind) or words.count(
        "One die shows %(target)s: %(points)s.",
        "Two dice show %(target)s: %(points)s.",
        worth.points,
        target=target,
        points=points,
    )
    return f"{why} " + (
        say("Roll again!") if worth.rolls_again else say("The dice go to the left.")
    )


def _bring(words: Words, rules: Rules, tables: int) -> list[str]:
    say = words.say
    things = [
        words.count("%(num)s die", "%(num)s dice", 3 * tables),
        say("A pencil and paper for each table, or a phone"),
        say("A bell, or a spoon and a glass") if tables > 1 else "",
        say("A teddy bear or a bean bag as the traveler") if rules.traveller != "none" else "",
        say("Small prizes, if you like"),
    ]
    return [thing for thing in things if thing]
