"""A night's rules as sentences. Each house rule option supplies its own sentence."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import NamedTuple

from bunco.game.night import Night
from bunco.game.prizes.awards import agreed_prizes
from bunco.game.prizes.stakes import WHOLE_POT, Prize, Share
from bunco.game.rules.house import OPTIONS, STANDARD, Rules
from bunco.game.rules.options import N_, Topic
from bunco.game.table import Table
from bunco.words.language import Words
from bunco.words.money import money
from bunco.words.names import prize_name


class Chapter(NamedTuple):
    heading: str
    sentences: list[str]


def _params(words: Words, rules: Rules) -> dict[str, object]:
    return asdict(rules) | {
        "targets": words.listing(rules.targets),
        "round_seconds": words.duration(rules.round_seconds),
    }


def house_sentences(
    words: Words, rules: Rules, options: Iterable[str], alone: bool = False
) -> list[str]:
    sentences = (
        OPTIONS[name].sentence(getattr(rules, name), alone)
        for name in options
        if rules.applies(name)
    )
    params = _params(words, rules)
    return [words.say(sentence, **params) for sentence in sentences if sentence]


def length(words: Words, rules: Rules) -> str:
    return words.count(
        "Tonight is one game of %(rounds)s.",
        "Tonight is %(num)s games of %(rounds)s each.",
        rules.games,
        rounds=words.count("%(num)s round", "%(num)s rounds", len(rules.targets)),
    )


def rulebook(
    words: Words, rules: Rules, *, teams: bool, tables: int, ghosts: bool
) -> list[Chapter]:
    say = words.say
    params, alone = _params(words, rules), not teams and tables > 1

    def house(topic: Topic) -> list[str]:
        names = (name for name, option in OPTIONS.items() if option.topic == topic)
        return house_sentences(words, rules, names, alone)

    def chapter(heading: str, *parts: str | list[str]) -> Chapter:
        sentences = [[say(part, **params)] if isinstance(part, str) else part for part in parts]
        return Chapter(say(heading), [sentence for part in sentences for sentence in part])

    chapters = [
        chapter(
            N_("The night"),
            [length(words, rules)],
            house("night"),
            _IN_TEAMS if teams else _AT_TABLES if alone else _ALONE,
        ),
        chapter(N_("Scoring"), _ROLLING, house("scoring"), _TURN_ENDS),
    ]
    if teams or alone:
        moving = house("moving") if tables > 1 else house_sentences(words, rules, ["partners"])
        chapters += [
            chapter(N_("The bell"), house("bell"), TEAM_WINS if teams else PLAYER_WINS),
            chapter(N_("If it is a tie"), house("ties")),
            chapter(N_("Between rounds"), moving),
        ]
    elif rules.timed:
        chapters += [
            chapter(N_("Winning"), house("bell"), MOST_POINTS, _NEXT_ROUND, GAME_ON_POINTS),
            chapter(N_("If it is a tie"), house("ties")),
        ]
    else:
        rings = house_sentences(words, rules, ["bunco_rings"])
        chapters.append(chapter(N_("Winning"), FIRST_TO_GOAL, rings, _NEXT_ROUND, GAME_ON_POINTS))
    if ghosts:
        chapters.append(chapter(N_("Ghosts"), _GHOSTS, house("ghosts")))
    if traveller := house("traveller"):
        chapters.append(chapter(N_("The traveler"), traveller))
    if finals := house("finals"):
        chapters.append(chapter(N_("Finals"), finals))
    return chapters


def own_rules(words: Words, night: Night) -> list[Chapter]:
    lines = night.house_notes.splitlines()
    # A chapter is one paragraph, so each line of a list must end as a sentence does.
    sentences = [f"{line}." if line[-1].isalnum() and lines[1:] else line for line in lines]
    return [Chapter(words.say("Our own rules"), sentences)] if lines else []


def rulebook_of(words: Words, night: Night, rules: Rules | None = None) -> list[Chapter]:
    return own_rules(words, night) + rulebook(
        words,
        rules or night.rules,
        teams=night.teams,
        tables=max(night.tables_to_print, 2 * (night.teams and not night.rounds)),
        ghosts=night.teams and len(night.players) > len(night.people),
    )


def prize_chapter(words: Words, night: Night) -> list[Chapter]:
    say, stakes, pot = words.say, night.stakes, night.stakes.pot

    def part_of_pot(share: Share) -> str:
        if share.rest:
            return say("the rest")
        if share.basis_points:
            return words.percent(
                share.basis_points / WHOLE_POT, 2 if share.basis_points % 100 else 0
            )
        return money(words, share.amount, pot.currency) if pot else ""

    def line(prize: Prize) -> str:
        label = f": {prize.label}" if prize.label and prize.category != "by-hand" else ""
        share = f" ({part_of_pot(prize.share)})" if prize.share else ""
        return f"{prize_name(words, prize)}{label}{share}."

    sentences = [line(prize) for prize in agreed_prizes(night)]
    if sentences:
        sentences.append(say(_ROLL_OFF if stakes.roll_offs else _SHARED))
    if stakes.one_each:
        sentences.append(say(_ONE_EACH))
    if pot:
        sentences.append(
            say("The buy-in is %(amount)s.", amount=money(words, pot.buy_in, pot.currency))
        )
    if pot and pot.charity:
        part = say("%(share)s goes to charity.", share=part_of_pot(pot.charity))
        sentences.append(say("The rest goes to charity.") if pot.charity.rest else part)
    return [Chapter(say("Prizes"), sentences)] if sentences else []


def tie_break(words: Words, table: Table) -> str:
    alone = not (table.teams or table.race)
    return words.say(OPTIONS["tie_break"].sentence(table.rules.tie_break, alone))


_IN_TEAMS = N_(
    "Four sit at a table, and partners sit across from each other. Seat 1 rolls "
    "first, and the dice pass to the left."
)
_ALONE = N_("Everyone sits at one table and plays for themselves. The dice pass to the left.")
_ROLLING = N_("Roll three dice. One of the target scores 1, and two of it score 2.")
_TURN_ENDS = N_("A roll without points ends your turn.")
TEAM_WINS = N_("At each table, the team with more points wins the round.")
PLAYER_WINS = N_("At each table, the highest score wins the round.")
_AT_TABLES = N_(
    "Three to five sit at a table, and everyone plays for themselves. The dice pass to the left."
)
FIRST_TO_GOAL = N_("The first player to reach %(goal)s wins the round.")
MOST_POINTS = N_("The player with the most points wins the round.")
_NEXT_ROUND = N_("The player to the winner's left starts the next round.")
GAME_ON_POINTS = N_("The game goes to the most points in all, not the most rounds won.")
_GHOSTS = N_(
    "A ghost fills an empty seat. Its partner rolls its turn, and its points count for the team."
)
_SHARED = N_("Players who tie share the prize.")
_ROLL_OFF = N_("Players who tie roll three dice for the prize, and the highest total wins.")
_ONE_EACH = N_(
    "Each player can win only one prize. Prizes are given in this order, and skip"
    " anyone who has already won."
)


def unusual_choice(words: Words, rules: Rules, name: str) -> str:
    """Return the label of the option's chosen value, or "" if that is the standard value."""
    value = getattr(rules, name)
    label = next(choice.label for choice in OPTIONS[name].choices if choice.value == value)
    return "" if value == getattr(STANDARD, name) else words.say(label)
