"""A meeting's results, from its night or typed in."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import astuple, replace

from bunco.club import changes, players
from bunco.club.club import Card, Club, Meeting, Settings, Summary, Won
from bunco.game import events as e
from bunco.game.decisions.calling import HIGHEST_TOTAL
from bunco.game.night import EDITION, Night
from bunco.game.players import LONGEST_LABEL, tidy
from bunco.game.prizes.awards import MOST_PRIZES, awards, usual_prizes
from bunco.game.prizes.payouts import accounts
from bunco.game.prizes.stakes import MOST_MONEY, Prize
from bunco.game.prizes.standings import standings
from bunco.game.refusal import Malformed, Untimely


def count_night(club: Club, id: int, night: Night, version: int, now: float) -> None:
    """Bring a meeting up to date with its night, and log any change to earlier results."""
    meeting = club.meetings[id]
    was, is_upgrade = meeting.summary, players.has_links_by_name(meeting)
    link = players.with_frozen_links if is_upgrade else players.with_new_links
    meeting = link(club, meeting, night)
    summary = _summary_of(club, meeting, night, version) if night.finished else None
    if is_upgrade and was and summary and was.version == version:
        summary = replace(summary, cards=was.cards, left_over=was.left_over)
    club.meetings[id] = replace(meeting, summary=summary)
    if was and not summary:
        changes.note(club, now, None, "night-reopened", meeting=id)
    elif was and summary and (was.cards, was.left_over) != (summary.cards, summary.left_over):
        changes.note(club, now, None, "night-changed", meeting=id)


def _summary_of(club: Club, meeting: Meeting, night: Night, version: int) -> Summary:
    people, pot = players.people_in(meeting), night.stakes.pot
    other_currency = pot.currency if pot and pot.currency != club.settings.currency else ""
    sums = None if other_currency else accounts(night)
    by_player, by_prize = Counter[int](), Counter[str]()
    for payout in sums.payouts if sums else ():
        by_player[payout.player] += payout.amount
        by_prize[payout.prize] += payout.amount
    cards: defaultdict[int, list[Card]] = defaultdict(list)
    for card in standings(night):
        if card.player in people and night.has_played(card.player):
            counts = (card.wins, card.losses, card.buncos, by_player[card.player])
            cards[people[card.player]].append(Card(*counts))
    prizes = [
        Won(without_share(award.prize), winners, by_prize[award.prize.key])
        for award in awards(night)
        if (winners := tuple(sorted({people[each] for each in award.winners if each in people})))
        if not award.is_open
    ]
    summed = {person: added_up(own) for person, own in sorted(cards.items())}
    return Summary(version, summed, sums.left_over if sums else 0, (*prizes,), other_currency)


def added_up(cards: Iterable[Card]) -> Card:
    return Card(*map(sum, zip(*map(astuple, cards), strict=True)))


def without_share(prize: Prize) -> Prize:
    """Return only what names the prize."""
    return Prize(prize.category, prize.label if prize.category == "by-hand" else "", prize.place)


def detach_night(club: Club, id: int, by: int | None, now: float) -> None:
    """Forget a deleted night, and log what that took out of the kitty."""
    meeting = club.meetings[id]
    lost = meeting.summary.left_over if meeting.summary else 0
    club.meetings[id] = replace(
        meeting, night=None, started_early=None, players=(), names=(), summary=None
    )
    changes.note(club, now, by, "night-deleted", meeting=id, amount=lost)


def enter(
    club: Club, id: int, played: Collection[int], cards: Mapping[int, Card], prizes: Sequence[Won]
) -> None:
    """Replace a meeting's typed results. Anyone who has a card or a prize also played."""
    if (meeting := club.meeting(id)).night:
        raise Untimely("meeting-has-night")
    if meeting.skipped:
        raise Untimely("meeting-skipped")
    if len(prizes) > MOST_PRIZES:
        raise Malformed("too-many-prizes", most=MOST_PRIZES)
    prizes = [_checked(won) for won in prizes if won.winners or won.amount]
    winnings = Counter[int]()
    for won in prizes:
        # The first winners get any odd cents, so that the shares add up to the amount.
        each, odd = divmod(won.amount, len(won.winners))
        winnings.update({person: each + (at < odd) for at, person in enumerate(won.winners)})
    everyone = {}
    for person in sorted({*played, *cards, *winnings}):
        card = cards.get(club.anyone(person).id, Card())
        if not all(0 <= count <= HIGHEST_TOTAL for count in (card.wins, card.losses, card.buncos)):
            raise Malformed("bad-total", highest=HIGHEST_TOTAL)
        everyone[person] = replace(card, winnings=winnings[person])
    summary = Summary(0, everyone, prizes=(*prizes,)) if everyone else None
    club.meetings[id] = replace(meeting, summary=summary)


def _checked(won: Won) -> Won:
    prize = replace(without_share(won.prize), label=tidy(won.prize.label, LONGEST_LABEL))
    if prize.category == "by-hand" and not prize.label:
        raise Malformed("prize-needs-name")
    if not won.winners:
        raise Malformed("prize-needs-winner", prize=prize)
    if not 0 <= won.amount <= MOST_MONEY:
        raise Malformed("bad-amount", value=won.amount)
    return Won(without_share(prize), tuple(sorted({*won.winners})), won.amount)


def club_prizes(settings: Settings) -> tuple[Prize, ...]:
    """Return the prizes to ask about after a night on paper."""
    if settings.stakes.prizes is not None:
        return settings.stakes.prizes
    return (*usual_prizes(settings.rules, settings.preset, on_wins=True), Prize("door"))


def usual_amounts(settings: Settings, players: int, winners: Mapping[str, int]) -> Counter[str]:
    """Return what the club's pot pays for each prize key, given each one's number of winners."""
    opened = e.NightOpened(settings.rules, settings.preset, settings.stakes, True, edition=EDITION)
    added = (e.PlayerAdded(player, str(player)) for player in range(1, players + 1))
    awarded = (
        e.PrizeAwarded(prize.key, tuple(range(1, winners.get(prize.key, 0) + 1)))
        for prize in club_prizes(settings)
    )
    amounts, sums = Counter[str](), accounts(Night([opened, *added, *awarded]))
    for payout in sums.payouts if sums else ():
        amounts[payout.prize] += payout.amount
    return amounts
