"""What goes on paper, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bunco.files.results import Sheet, prizes_sheet, standings_sheet
from bunco.game.night import Night
from bunco.game.players import FEWEST_PLAYERS
from bunco.game.prizes.cards import totals_on_a_card
from bunco.game.rules.house import Rules
from bunco.game.seating.chairs import chairs_in_order
from bunco.game.seating.moving import destinations
from bunco.game.seating.sections import sections
from bunco.game.table import HEAD_TABLE
from bunco.words.language import Words
from bunco.words.lesson import Lesson, lesson_of
from bunco.words.names import Names
from bunco.words.rulebook import Chapter, prize_chapter, rulebook_of

PARTS = ("cards", "tallies", "signs", "slips", "rules", "learn", "poster", "results")
KIT = PARTS[:-1]
PAPERS = ("a4", "letter")


class Card(NamedTuple):
    """All empty for a blank one. `number` is for typing the card in afterwards."""

    name: str = ""
    number: int = 0
    table: str = ""
    seat: int = 0
    stays: bool = False


class Sign(NamedTuple):
    name: str
    note: str
    symbol: str
    winners: str
    losers: str
    link: str
    staying: str = ""


class Invitation(NamedTuple):
    link: str
    address: str
    code: str


@dataclass(frozen=True)
class Contents:
    language: str
    title: str
    rules: Rules
    teams: bool
    totals: list[str]
    cards: list[Card]
    slips: list[Card]
    signs: list[Sign]
    chapters: list[Chapter]
    lesson: Lesson
    invitation: Invitation | None
    results: list[Sheet]


def contents_of(
    words: Words,
    night: Night,
    title: str = "",
    *,
    named: bool = True,
    invitation: Invitation | None = None,
    links: Mapping[int, str] | None = None,
) -> Contents:
    names, people = Names(words, night), night.expected
    tables = night.tables_to_print
    start = night.rounds[0].table_of if night.rounds else {}
    kept = {player: table for player, table in night.stays.items() if table <= tables}

    def card(player: int) -> Card:
        at = start.get(player)
        seat = (names.table(at.number), at.seats.index(player) + 1) if at else ("", 0)
        if player in kept and not at:
            seat = (names.table(kept[player]), 0)
        return Card(names.player(player), player, *seat, stays=player in kept)

    def sign(number: int) -> Sign:
        def way(to: int) -> str:
            return (
                words.say("stay here")
                if to == number
                else words.say("go to %(table)s", table=names.to_table(to))
            )

        runs = sections(tables, night.rules.section_tables, night.tables_planned)
        which, section = next((n, run) for n, run in enumerate(runs, 1) if number in run)
        up, down = destinations(night.rules.rotation, number, section)
        name, plain = names.table(number), names.plain_table(number)
        notes = [
            words.say("section %(number)s", number=which) if len(runs) > 1 else "",
            plain if plain.casefold() != name.casefold() else "",
            words.say("head table") if number == HEAD_TABLE and tables > 1 else "",
        ]
        ways = (way(up), way(down)) if tables > 1 else ("", "")
        return Sign(
            name,
            " · ".join(filter(None, notes)),
            names.symbol_of(number),
            *ways,
            (links or {}).get(number, ""),
            names.players(player for player in kept if kept[player] == number),
        )

    drawn = list(range(1, len(people) + 1)) if len(people) >= FEWEST_PLAYERS else []
    seats = 4 if night.teams else len(people)
    chairs: Mapping[int, int | None] = dict(
        enumerate(chairs_in_order(drawn) if night.teams else drawn)
    )
    return Contents(
        words.language,
        title,
        night.rules,
        night.teams,
        [names.total(total) for total in totals_on_a_card(night)],
        [card(player) for player in names.in_order(people)] if named else [Card()] * len(people),
        [
            Card("", n, names.table(chair // seats + 1), chair % seats + 1)
            for chair, n in chairs.items()
            if n
        ],
        [sign(number) for number in range(1, tables + 1)],
        rulebook_of(words, night) + prize_chapter(words, night),
        lesson_of(words, night),
        invitation,
        [prizes_sheet(words, night), standings_sheet(words, night)],
    )
