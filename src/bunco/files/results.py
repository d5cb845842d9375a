"""A night's results as plain tables, and as a few lines for a group chat."""

from decimal import Decimal
from typing import NamedTuple

from bunco.game.night import Night
from bunco.game.prizes.awards import awards
from bunco.game.prizes.cards import minis_are_known, totals_on_a_card
from bunco.game.prizes.payouts import Accounts, accounts
from bunco.game.prizes.standings import ranked
from bunco.game.prizes.takings import raised
from bunco.words.draws import draw_name, winner_of, winners_half_text
from bunco.words.language import Words
from bunco.words.money import as_decimal, money
from bunco.words.names import Names

Cell = str | int | Decimal | None


class Sheet(NamedTuple):
    """A table of results. A None cell is an unknown number, and must never be shown as 0."""

    title: str
    headings: list[str]
    rows: list[list[Cell]]

    @property
    def lines(self) -> list[list[Cell]]:
        return [[*self.headings], *self.rows]


def _names(words: Words, night: Night) -> Names:
    """Return names that mark computers in words. The PDF font and some spreadsheets lack 🤖."""
    return Names(words, night, words.say("(computer)"))


def standings_sheet(words: Words, night: Night) -> Sheet:
    say, names = words.say, _names(words, night)
    asked = totals_on_a_card(night)
    columns = ["wins", "losses", "buncos", "minis", "points", *["wipeouts"] * ("wipeouts" in asked)]
    headings = [say("Place"), say("Player"), *map(names.total, columns)]
    minis_known = minis_are_known(night)
    rows: list[list[Cell]] = []
    for place, card in ranked(night):
        counts = {name: getattr(card, name) for name in (*columns, "unscored")}
        if not card.has_points:
            counts["points"] = None
        if not minis_known and not card.minis:
            counts["minis"] = None
        if night.lacks_card(card.player):
            rows.append([None, names.player(card.player), *[None] * len(counts)])
        else:
            rows.append([place, names.player(card.player), *counts.values()])
    if any(row[-1] for row in rows):
        return Sheet(say("Standings"), [*headings, say("Rounds without a score")], rows)
    return Sheet(say("Standings"), headings, [row[:-1] for row in rows])


def rounds_sheet(words: Words, night: Night) -> Sheet:
    """Return a row for each player in each round, which is easy to sort and filter."""
    say, names = words.say, _names(words, night)
    headings = [
        say("Game"),
        say("Round"),
        say("Target"),
        say("Table"),
        say("Player"),
        say("Partner"),
        say("Result"),
        say("Points"),
        say("Buncos"),
    ]
    won, lost = say("W"), say("L")
    rows: list[list[Cell]] = []
    for round in night.card_rounds:
        for table in (table for table in round.tables if table.result):
            buncos = table.buncos
            for player in table.seats:
                partner = table.partner_of(player)
                rows.append(
                    [
                        *(round.game, round.number_in_game, round.target, table.number),
                        names.player(player),
                        names.player(partner) if partner else "",
                        won if player in table.winners else lost,
                        table.scores[table.side_of[player]] if table.scores else None,
                        buncos[player],
                    ]
                )
    return Sheet(say("Rounds"), headings, rows)


def finals_sheet(words: Words, night: Night) -> Sheet:
    say, names = words.say, _names(words, night)
    rows: list[list[Cell]] = [
        [
            *(names.round(stage), stage.target, table.number, names.player(player)),
            say("W") if player in table.winners else say("L"),
            table.scores[table.side_of[player]] if table.scores else None,
        ]
        for stage in night.finals
        for table in stage.tables
        for player in (table.seats if table.result else ())
    ]
    headings = [
        say("Round"),
        say("Target"),
        say("Table"),
        say("Player"),
        say("Result"),
        say("Points"),
    ]
    return Sheet(say("Finals"), headings, rows)


def prizes_sheet(words: Words, night: Night) -> Sheet:
    """Return a row for each winner. With a pot, the last column has the payouts."""
    say, names = words.say, _names(words, night)
    sums, pot = accounts(night), night.stakes.pot
    paid = {(each.prize, each.player): each.amount for each in sums.payouts} if sums else {}
    rows: list[list[Cell]] = []
    for award in awards(night):
        prize, about = names.prize(award.prize), names.about(award)
        for player in award.winners:
            amount = paid.get((award.prize.key, player))
            payout = as_decimal(amount, pot.currency) if pot and amount is not None else ""
            rows.append([prize, names.player(player), about, payout])
        if not award.winners:
            rows.append([prize, names.winners(award), about, ""])
    for draw in night.draws.values():
        raffle, about = draw.raffle, winners_half_text(words, draw)
        is_paid = pot and raffle.takings and raffle.currency == pot.currency
        payout = as_decimal(raffle.winners_half, raffle.currency) if is_paid else ""
        rows.append([draw_name(words, draw), winner_of(words, night, draw), about, payout])
    headings = [say("Prize"), say("Winner"), say("Details")]
    if not sums or not pot:
        return Sheet(say("Prizes"), headings, [row[:-1] for row in rows])
    rest = rest_of_the_pot(words, night, sums)
    rows += [[what, "", "", as_decimal(amount, pot.currency)] for what, amount in rest]
    return Sheet(say("Prizes"), [*headings, say("Payout") + f" ({pot.currency})"], rows)


def rest_of_the_pot(words: Words, night: Night, sums: Accounts) -> list[tuple[str, int]]:
    """Return the parts that are not paid out. A night that raises money has its own total."""
    rest = {words.say("For charity"): sums.charity, words.say("Left over"): sums.left_over}
    rest = {} if raised(night) else rest
    rest[words.say("Held until the prizes are settled")] = sums.held
    return [(what, amount) for what, amount in rest.items() if amount]


def for_the_cause(words: Words, night: Night) -> tuple[str, str] | None:
    """Return the one total that is announced, with its label."""
    if found := raised(night):
        return words.say("Raised"), money(words, found.raised, found.currency)
    if (sums := accounts(night)) and sums.charity:
        return words.say("For charity"), money(words, sums.charity, night.currency)
    return None


def chat_summary(words: Words, night: Night, heading: str) -> str:
    names = Names(words, night)
    lines = [f"🎲 {heading}"]
    for award in (award for award in awards(night) if award.winners):
        figure = names.figure(award)
        winners = names.some_players(award.winners) + (f" ({figure})" if figure else "")
        lines.append(f"🏆 {names.prize(award.prize)}: {winners}")
    for draw in night.draws.values():
        lines.append(f"🎟️ {draw_name(words, draw)}: {winner_of(words, night, draw)}")
    if total := for_the_cause(words, night):
        lines.append("❤️ " + ": ".join(total))
    cards = [card for _, card in ranked(night)]
    totals = [
        words.count("%(num)s player", "%(num)s players", len(cards)),
        words.count("%(num)s round", "%(num)s rounds", night.rounds_played),
        words.count("%(num)s Bunco", "%(num)s Buncos", sum(card.buncos for card in cards)),
    ]
    return "\n".join([*lines, words.listing(totals) + "."])
