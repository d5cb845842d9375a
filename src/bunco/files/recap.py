"""What the picture of a finished night shows."""

from typing import NamedTuple

from bunco.club.club import Club, Meeting, Summary
from bunco.game.night import Night
from bunco.game.prizes.awards import awards
from bunco.game.prizes.standings import standings
from bunco.themes.prizes import picture_for
from bunco.words.language import Words
from bunco.words.names import Names, prize_name


class Recap(NamedTuple):
    """Each of the `prizes` is an emoji, the prize's name and its winners."""

    theme: str
    title: str
    date: str
    prizes: tuple[tuple[str, str, str], ...]
    tally: str


def _tally(words: Words, players: int, buncos: int) -> str:
    counts = [words.count("%(num)s player", "%(num)s players", players)]
    counts += [words.count("%(num)s Bunco", "%(num)s Buncos", buncos)] if buncos else []
    return " · ".join(counts)


def night_recap(words: Words, night: Night, title: str, date: str) -> Recap:
    names, cards = Names(words, night), standings(night)
    prizes = (
        (picture_for(award.prize), names.prize(award.prize), names.some_players(award.winners, 4))
        for award in awards(night)
        if award.winners and not award.is_open
    )
    tally = _tally(words, len(cards), sum(card.buncos for card in cards))
    return Recap(night.details.theme, title, date, (*prizes,), tally)


def meeting_recap(words: Words, club: Club, meeting: Meeting, summary: Summary) -> Recap:
    details, cards = club.details_of(meeting), summary.cards.values()
    prizes = (
        (
            picture_for(won.prize),
            prize_name(words, won.prize),
            words.listing(club.people[person].name for person in won.winners),
        )
        for won in summary.prizes
    )
    date, buncos = words.date(details.starts, details.timezone), sum(c.buncos for c in cards)
    return Recap(details.theme, details.title, date, (*prizes,), _tally(words, len(cards), buncos))
