"""What goes on paper, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bunco.files.money_sheets import report_lines
from bunco.files.results import Sheet, prizes_sheet, standings_sheet
from bunco.game.night import Night
from bunco.game.players import FEWEST_PLAYERS
from bunco.game.prizes.cards import totals_on_a_card
from bunco.game.rules.house import FINAL_SIZES, Rules, finalists_of
from bunco.game.seating.chairs import chairs_in_order
from bunco.game.seating.moving import destinations
from bunco.game.seating.sections import sections
from bunco.game.table import HEAD_TABLE
from bunco.words.language import Words
from bunco.words.lesson import Lesson, lesson_of
from bunco.words.names import Names, stage_name
from bunco.words.rulebook import Chapter, house_sentences, prize_chapter, rulebook_of

PARTS = ("cards", "tallies", "signs", "slips", "rules", "learn", "poster", "results", "money")
# What a party needs, and no more.
KIT = ("cards", "tallies", "signs", "rules")


class Card(NamedTuple):
    """A score card or seat slip, all empty if blank. `number` is used to type the card in later."""

    name: str = ""
    number: int = 0
    table: str = ""
    seat: int = 0
    stays: bool = False


class Sign(NamedTuple):
    """A table sign. `ways` pairs who moves, such as "Winners", with where they go."""

    name: str
    note: str
    symbol: str
    seats: int
    ways: list[tuple[str, str]]
    partners: str
    link: str
    staying: str = ""
    sponsors: str = ""


class FinalStage(NamedTuple):
    """A stage of the finals. Its `target` is 0 while that can still change."""

    name: str
    target: int
    tables: int


class Joining(NamedTuple):
    link: str
    address: str
    code: str


@dataclass(frozen=True)
class Contents:
    language: str
    title: str
    rules: Rules
    teams: bool
    targets: list[int]
    game: int
    totals: list[str]
    cards: list[Card]
    slips: list[Card]
    signs: list[Sign]
    stages: list[FinalStage]
    chapters: list[Chapter]
    lesson: Lesson
    joining: Joining | None
    results: list[Sheet]
    date: str
    money: list[tuple[str, str, bool]]


def contents_of(
    words: Words,
    night: Night,
    *,
    named: bool = True,
    joining: Joining | None = None,
    links: Mapping[int, str] | None = None,
) -> Contents:
    names, people = Names(words, night), night.expected
    tables = night.tables_to_print
    sizes = night.rules.table_sizes(len(people), night.teams)
    if night.rounds:
        sizes = [*map(len, night.card_rounds[-1 if night.way.knows_seats else 0].seating)]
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
        numbered = night.rules.table_names == "numbered"
        notes = [
            words.say("section %(number)s", number=which) if len(runs) > 1 and numbered else "",
            plain if plain.casefold() != name.casefold() else "",
            words.say("head table") if number == HEAD_TABLE and tables > 1 else "",
        ]
        ways = [(words.say("Winners"), way(up)), (words.say("Losers"), way(down))]
        if not night.teams:
            loser = words.say("Everyone else") if down == number else words.say("Lowest score")
            ways = [(words.say("Winner"), way(up)), (loser, way(down))]
        if night.rules.keeps_chairs:
            ways = [(words.say("Everyone"), words.say("stay here"))]
        return Sign(
            name,
            " · ".join(filter(None, notes)),
            names.symbol_of(number),
            sizes[number - 1],
            ways if tables > 1 else [],
            " ".join(house_sentences(words, night.rules, ["partners"] * night.teams)),
            (links or {}).get(number, ""),
            names.players(player for player in kept if kept[player] == number),
            words.listing(each.name for each in night.fundraiser.sponsors if each.table == number),
        )

    drawn = list(range(1, len(people) + 1)) if len(people) >= FEWEST_PLAYERS else []
    planned = enumerate(night.rules.table_sizes(len(drawn), night.teams), 1)
    places = [(names.table(table), seat) for table, size in planned for seat in range(1, size + 1)]
    chairs: Sequence[int | None] = chairs_in_order(drawn) if night.teams else drawn
    return Contents(
        words.language,
        night.details.title,
        night.rules,
        night.teams,
        night.targets,
        night.card_rounds[-1].game if night.rounds else 1,
        [names.total(total) for total in totals_on_a_card(night)],
        [card(player) for player in names.in_order(people)] if named else [Card()] * len(people),
        [Card("", n, *place) for n, place in zip(chairs, places, strict=True) if n],
        [sign(number) for number in range(1, tables + 1)],
        _stages(words, night),
        rulebook_of(words, night) + prize_chapter(words, night),
        lesson_of(words, night),
        joining,
        [prizes_sheet(words, night), standings_sheet(words, night)],
        words.date(night.details.starts, night.details.timezone) if night.details.starts else "",
        report_lines(words, night),
    )


def _stages(words: Words, night: Night) -> list[FinalStage]:
    """Return the stages of the finals: as planned, or as seated once the first is seated."""
    rules, first = night.rules, night.rules.rounds + 1
    finalists = finalists_of(rules, len(night.expected))
    if finals := night.finals:
        first, finalists = finals[0].number, 4 * len(finals[0].tables)
    tables = [size // 4 for size in reversed(FINAL_SIZES) if size <= finalists]
    return [
        FinalStage(stage_name(words, count), rules.target_of(number) if finals else 0, count)
        for number, count in enumerate(tables, first)
    ]
