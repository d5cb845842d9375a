"""A night as text for the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table as Grid

from bunco.game.night import Night
from bunco.game.prizes.awards import awards
from bunco.game.prizes.standings import game_winners, standing_of, standings
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.words.language import Words
from bunco.words.names import Names
from bunco.words.rulebook import rulebook_of


def plain_console() -> Console:
    """Return a console that never interprets names as markup or emoji codes."""
    return Console(markup=False, emoji=False, highlight=False)


class Report:
    def __init__(
        self, words: Words, night: Night, console: Console | None = None, names: Names | None = None
    ) -> None:
        self._words = words
        self._night = night
        self._names = names or Names(words, night)
        self._console = console or plain_console()

    def whole_night(self) -> None:
        for round in self._night.rounds:
            self.round(round)
        self.standings()
        self.prizes()

    def round(self, round: Round) -> None:
        say, names = self._words.say, self._names
        heading = say("%(round)s: target %(target)s", round=names.round(round), target=round.target)
        self._console.print(heading, style="bold")
        for table in round.tables:
            self._console.print(f"  {names.table(table.number, round)}: {self._outcome(table)}")
            if buncos := list(table.buncos.elements()):
                shout = say("Bunco! %(names)s", names=names.players(buncos))
                self._console.print(f"    {shout}", style="yellow")
        if round.number_in_game == len(round.rules.targets) and round.complete and not round.final:
            winners = names.players(game_winners(self._night)[round.game])
            self._console.print(
                say("Game %(game)s goes to %(names)s.", game=round.game, names=winners)
            )
        self._console.print()

    def rules(self) -> None:
        for chapter in rulebook_of(self._words, self._night):
            self._console.print(f"{chapter.heading}: {' '.join(chapter.sentences)}", style="dim")
        self._console.print()

    def cards(self, players: list[int]) -> None:
        """Print this game's wins and losses so far, as on a paper card."""
        say, night = self._words.say, self._night
        game = max(round.game for round in night.card_rounds if round.complete)
        rounds = [round for round in night.card_rounds if round.game == game and round.complete]
        targets = map(str, night.rules.targets)
        grid = Grid(
            say("Score card"), *targets, say("Buncos"), box=box.SIMPLE_HEAD, show_edge=False
        )
        for player in players:
            won = (player in round.table_of[player].winners for round in rounds)
            marks = [say("W") if each else say("L") for each in won]
            blanks = [""] * (len(night.rules.targets) - len(marks))
            buncos = str(standing_of(night, player).buncos)
            grid.add_row(self._names.player(player), *marks, *blanks, buncos)
        self._console.print(grid)
        self._console.print()

    def standings(self) -> None:
        say = self._words.say
        grid = Grid(say("Player"), box=box.SIMPLE_HEAD, show_edge=False)
        for heading in (say("Wins"), say("Losses"), say("Buncos"), say("Minis"), say("Points")):
            grid.add_column(heading, justify="right")
        for card in standings(self._night):
            counts = map(str, (card.wins, card.losses, card.buncos, card.minis))
            grid.add_row(self._names.player(card.player), *counts, self._names.points(card))
        self._console.print(say("Standings"), style="bold")
        self._console.print(grid)
        self._console.print()

    def prizes(self) -> None:
        self._console.print(self._words.say("Prizes"), style="bold")
        for award in awards(self._night):
            winners = self._names.players(award.winners) or self._words.say("Not awarded")
            figure = self._names.figure(award)
            category = self._names.prize(award.prize)
            self._console.print(f"  {category}: {winners}" + (f" ({figure})" if figure else ""))

    def _outcome(self, table: Table) -> str:
        sides = sorted(
            zip(table.sides, table.tally, strict=True),
            key=lambda pair: (pair[0] != table.winners, -pair[1]),
        )
        winner, *others = (f"{self._names.side(side)} ({points})" for side, points in sides)
        return self._words.say(
            "%(winners)s beat %(losers)s", winners=winner, losers=self._words.listing(others)
        )
