"""Joining two people who turn out to be one, such as "Olga" at the door and Olga Berg."""

from dataclasses import replace

from bunco.club import people
from bunco.club.club import Club, Summary
from bunco.club.results import added_up
from bunco.game.refusal import Malformed


def merge(club: Club, duplicate: int, person: int, now: float) -> None:
    """Give the duplicate's results and dues to `person`. The duplicate leaves the club."""
    if duplicate == person or not {duplicate, person} <= club.people.keys():
        raise Malformed("unknown-person", value=person)

    def same(each: int) -> int:
        return person if each == duplicate else each

    def merged(summary: Summary) -> Summary:
        cards = {
            id: added_up(card for each, card in summary.cards.items() if same(each) == id)
            for id in sorted({*map(same, summary.cards)})
        }
        prizes = (replace(w, winners=(*sorted({*map(same, w.winners)}),)) for w in summary.prizes)
        return replace(summary, cards=cards, prizes=(*prizes,))

    for meeting in list(club.meetings.values()):
        has_card = meeting.summary and duplicate in meeting.summary.cards
        if has_card or duplicate in meeting.players:
            summary = meeting.summary and merged(meeting.summary)
            players = (*map(same, meeting.players),)
            club.meetings[meeting.id] = replace(meeting, players=players, summary=summary)
    for line in [each for each in club.payments.values() if each.payer == duplicate]:
        club.payments[line.id] = replace(line, payer=person)
    if not club.people[duplicate].left:
        people.remove_person(club, duplicate, now)
