"""Display names for a night's players, tables, rounds and prizes."""

from collections.abc import Iterable
from functools import cache

from bunco.game.events import CardEntered
from bunco.game.night import Night
from bunco.game.prizes.awards import PLACES, Award
from bunco.game.prizes.categories import CATEGORIES
from bunco.game.prizes.stakes import Prize
from bunco.game.prizes.standings import Standing
from bunco.game.round import Round
from bunco.game.rules.house import ghosts_for
from bunco.game.rules.options import N_
from bunco.words.language import LANGUAGES, Words, words_in

_ROLLS = {
    "mini": N_("Mini"),
    "bunco": N_("Bunco"),
    "uncalled": N_("Not called"),
    "wipeout": N_("Wipeout"),
    "traveller": N_("Traveler"),
    "miss": N_("No points"),
}

_TOTALS = {
    "wins": N_("Wins"),
    "losses": N_("Losses"),
    "buncos": N_("Buncos"),
    "minis": N_("Minis"),
    "wipeouts": N_("Wipeouts"),
    "points": N_("Points"),
}

_SYMBOLS = {
    "crown": N_("Crown"),
    "star": N_("Star"),
    "heart": N_("Heart"),
    "moon": N_("Moon"),
    "sun": N_("Sun"),
    "flower": N_("Flower"),
    "leaf": N_("Leaf"),
    "drop": N_("Drop"),
    "bolt": N_("Lightning"),
    "tree": N_("Tree"),
}


class Names:
    def __init__(self, words: Words, night: Night, computer_mark: str = "🤖") -> None:
        self._computer_mark = computer_mark
        self._words = words
        self._night = night

    def player(self, player: int) -> str:
        found = self._night.players[player]
        if found.computer:
            return f"{self._computer_mark}\u00a0{found.name}"
        return self._words.say("Ghost") if found.ghost else found.name

    def sender(self, signature: str) -> str:
        """Return the display name for a command's sender as recorded in the log."""
        say, (role, _, number) = self._words.say, signature.partition(" ")
        if role == "player":
            return self.player(int(number))
        if role == "table":
            return self.table(int(number))
        others = {"volunteer": say("Volunteer"), "bunco": "Bunco", "host": say("Host")}
        return others.get(role) or say("Guest")

    def side(self, players: Iterable[int]) -> str:
        return side_name(map(self.player, players))

    def players(self, players: Iterable[int]) -> str:
        return self._words.listing(map(self.player, self.in_order(players)))

    def some_players(self, players: Iterable[int], most: int = 5) -> str:
        """List at most `most` items, ending in "3 others" if needed, to keep a line short."""
        names = [self.player(player) for player in self.in_order(players)]
        if len(names) > most:
            others = len(names) - most + 1
            names[-others:] = [self._words.count("%(num)s other", "%(num)s others", others)]
        return self._words.listing(names)

    def in_order(self, players: Iterable[int]) -> list[int]:
        return sorted(players, key=lambda player: self._words.name_order(self.player(player)))

    def table(self, number: int, round: Round | None = None) -> str:
        """Return a table's name for a heading, preferring the name that the host gave it."""
        return self._own_name(number) or _capital(self.plain_table(number, round))

    def to_table(self, number: int) -> str:
        """Return a table's name for use inside a sentence, such as "go to table 2"."""
        return self._own_name(number) or self.plain_table(number)

    def tables(self, numbers: Iterable[int]) -> str:
        return self._words.listing(map(self.to_table, numbers))

    def plain_table(self, number: int, round: Round | None = None) -> str:
        say = self._words.say
        night, plain = self._night, say("table %(number)s", number=number)
        round = round or night.seated
        if round and round.final:
            # Tables keep their earlier names in the finals, because the signs do not move.
            round = night.card_rounds[-1 if night.way.knows_seats else 0]
        if night.rules.table_names == "numbered" or not round:
            return plain
        if len(round.tables) == 1 or not round.table(number):
            return plain
        section = round.section_of(number)
        name = say("middle table %(number)s", number=number - section[0])
        if number in (section[0], section[-1]):
            name = say("high table") if number == section[0] else say("low table")
        elif len(section) == 3:
            name = say("middle table")
        if len(round.sections) == 1:
            return name
        which = round.sections.index(section) + 1
        return say("%(table)s of section %(number)s", table=name, number=which)

    def symbol_of(self, table: int) -> str:
        named = self._night.table_names.get(table)
        return named.symbol if named else ""

    def symbol(self, symbol: str) -> str:
        return self._words.say(_SYMBOLS[symbol])

    def round(self, round: Round) -> str:
        return self.round_number(round.number)

    def round_number(self, number: int) -> str:
        for stage in self._night.finals:
            if stage.number == number:
                return stage_name(self._words, len(stage.tables))
        if self._night.rules.games == 1:
            return self._words.say("Round %(round)s", round=number)
        game, in_game = self._night.rules.place_of(number)
        return self._words.say("Game %(game)s, round %(round)s", game=game, round=in_game)

    def roll(self, kind: str, points: int = 0) -> str:
        return roll_name(self._words, kind, points)

    def points(self, card: Standing) -> str:
        """Format a card's points. Unknown scores show as "+" or "?", never as 0."""
        if not card.unscored:
            return self._words.number(card.points)
        return f"{self._words.number(card.points)}+" if card.has_points else "?"

    def total(self, name: str) -> str:
        """Return the heading for one of a card's totals."""
        return self._words.say(_TOTALS[name])

    def totals(self, card: CardEntered) -> str:
        count = self._words.count
        wins = count("%(num)s win", "%(num)s wins", card.wins)
        losses = count("%(num)s loss", "%(num)s losses", card.losses)
        totals = [
            *(wins, losses, count("%(num)s Bunco", "%(num)s Buncos", card.buncos)),
            count("%(num)s mini", "%(num)s minis", card.minis) if card.minis else "",
            count("%(num)s wipeout", "%(num)s wipeouts", card.wipeouts) if card.wipeouts else "",
            "" if card.points is None else count("%(num)s point", "%(num)s points", card.points),
        ]
        return ", ".join(filter(None, totals))

    def prize(self, prize: Prize) -> str:
        return prize_name(self._words, prize)

    def winners(self, award: Award, most: int = 5) -> str:
        if award.unawarded:
            return self._words.say("Still to be awarded")
        if award.waits_for:
            return self._words.say("Waits for “%(prize)s”", prize=self.prize(award.waits_for))
        if award.waits:
            return self._words.say("Waits for a roll-off")
        return self.some_players(award.winners, most) or self._words.say("Not awarded")

    def about(self, award: Award) -> str:
        """Describe an award: the winning figure, the prize's label, and any roll-off."""
        prize = award.prize
        parts = [
            self.figure(award),
            "" if prize.category == "by-hand" else prize.label,
            self._words.say("Roll off for it!") if award.needs_roll_off else "",
            self._words.say("after a roll-off") if award.roll_off and not award.overruled else "",
        ]
        return " · ".join(filter(None, parts))

    def figure(self, award: Award) -> str:
        """Return the figure that won the prize, such as "5 wins"."""
        count, num = self._words.count, award.figure
        if num is None:
            return ""
        return {
            "wins": count("%(num)s win", "%(num)s wins", num),
            "losses": count("%(num)s loss", "%(num)s losses", num),
            "buncos": count("%(num)s Bunco", "%(num)s Buncos", num),
            "minis": count("%(num)s mini", "%(num)s minis", num),
            "wipeouts": count("%(num)s wipeout", "%(num)s wipeouts", num),
            "points": count("%(num)s point", "%(num)s points", num),
        }[str(CATEGORIES[award.prize.category].counts)]

    def _own_name(self, table: int) -> str:
        named = self._night.table_names.get(table)
        return named.name if named else ""


def side_name(names: Iterable[str]) -> str:
    return " & ".join(names)


def spaced_code(code: str) -> str:
    """Split a long code in two so that it is easier to read aloud."""
    return f"{code[:5]} {code[5:]}".strip()


def layout_name(words: Words, layout: str, players: int) -> str:
    if layout == "individual":
        return words.say("Play without ghosts or partners")
    if layout != "tables":
        return words.say("Play at one table, without partners")
    if ghosts := ghosts_for(players):
        return words.count(
            "Play in teams, with %(num)s ghost", "Play in teams, with %(num)s ghosts", ghosts
        )
    return words.say("Play in two teams") if players == 4 else words.say("Play in teams")


def stage_name(words: Words, tables: int) -> str:
    if tables == 1:
        return words.say("The final")
    return words.say("Semifinals") if tables <= 4 else words.say("Quarterfinals")


def roll_name(words: Words, kind: str, points: int = 0) -> str:
    return f"+{points}" if kind in ("hits", "turn") else words.say(_ROLLS[kind])


def prize_name(words: Words, prize: Prize) -> str:
    if prize.category == "by-hand" and prize.label:
        return prize.label
    category = words.say(CATEGORIES[prize.category].label)
    if prize.place == 1:
        return category
    if prize.place == 2:
        return words.say("%(prize)s, second place", prize=category)
    return words.say("%(prize)s, third place", prize=category)


@cache
def _prizes_by_name() -> dict[str, Prize]:
    prizes = [
        Prize(name, place=place)
        for name, category in CATEGORIES.items()
        for place in (PLACES if category.counts else (1,))
        if name != "by-hand"
    ]
    return {prize_name(words_in(each), p).casefold(): p for each in LANGUAGES for p in prizes}


def prize_called(name: str) -> Prize:
    """Return the standard prize with this name in any language, or else one awarded by hand."""
    return _prizes_by_name().get(name.strip().casefold()) or Prize("by-hand", name)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def target_name(words: Words, target: int) -> str:
    # Translators: what a round is rolled for, from 1 to 6.
    return words.say("ones twos threes fours fives sixes").split()[target - 1]
