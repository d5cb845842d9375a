"""A club on a real database, beside plain lists and sums that say what should be."""

import asyncio
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from bunco.club import money, seats
from bunco.game import EndNight, Prize, Refusal, SetResult, record
from bunco.game.prizes.stakes import Pot, Share, Stakes
from bunco.live.clubs.registry import Clubs
from bunco.store.database import open_database
from bunco.store.sql_log import SqlLog
from tests.support.clock import FakeClock
from tests.support.clubs import NEW_YEAR, plain_club
from tests.support.live import Live

SEATS, BUY_IN = 4, 500
MEMBERS, MEETINGS = (1, 2, 3, 4), (1, 2, 3)
# Shared by two, it leaves a cent over.
STAKES = Stakes((Prize("most-wins", share=Share(amount=701)),), pot=Pot("USD", BUY_IN))
people, meetings = st.integers(1, 8), st.sampled_from(MEETINGS)


class ClubYear(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        folder = self.stack.enter_context(TemporaryDirectory())
        engine = self.stack.enter_context(open_database(str(Path(folder, "bunco.db"))))
        self.run = self.stack.enter_context(asyncio.Runner()).run
        self.live = Live(self.stack.enter_context(closing(SqlLog(engine))), FakeClock())
        self.live.clock.moment, self.clubs = NEW_YEAR, Clubs(self.live.nights)
        club = plain_club(list("ABCD"), list("EFGH"), seats=SEATS, stakes=STAKES)
        self.code = self.run(self.clubs.create(club)).code
        self.coming = {meeting: set(MEMBERS) for meeting in MEETINGS}
        self.waiting = {meeting: [] for meeting in MEETINGS}
        self.nights, self.paid = {}, {}

    def teardown(self):
        self.stack.close()

    def live_club(self):
        return self.run(self.clubs.find(self.code))

    def room(self, meeting):
        return self.run(self.live.nights.find(self.nights[meeting]))

    def at_once(self, *work):
        async def together():
            return await asyncio.gather(*work)

        return self.run(together())

    @staticmethod
    async def change(live_club, how, *arguments):
        with suppress(Refusal):
            async with live_club.changing() as club:
                how(club, *arguments)

    @rule(meeting=meetings, answers=st.lists(st.tuples(people, st.booleans()), max_size=4))
    def answer_at_once(self, meeting, answers):
        live_club = self.live_club()
        self.at_once(*(self.change(live_club, seats.answer, meeting, *each) for each in answers))
        coming, waiting = self.coming[meeting], self.waiting[meeting]
        for person, yes in answers if meeting not in self.nights else ():
            if not yes:
                coming.discard(person)
                waiting[:] = [each for each in waiting if each != person]
            elif person not in (*coming, *waiting):
                members_ahead = sum(each in MEMBERS for each in waiting)
                waiting.insert(members_ahead if person in MEMBERS else len(waiting), person)
            while waiting and len(coming) < SEATS:
                coming.add(waiting.pop(0))

    @rule(meeting=meetings, person=people)
    def the_organizer_seats(self, meeting, person):
        self.run(self.change(self.live_club(), seats.seat, meeting, person))
        if meeting not in self.nights:
            self.coming[meeting].add(person)
            self.waiting[meeting] = [each for each in self.waiting[meeting] if each != person]

    @rule(meeting=meetings)
    def start_twice(self, meeting):
        if len(self.coming[meeting]) >= 2:
            live_club = self.live_club()
            (one, new), (other, again) = self.at_once(*(live_club.start(meeting, 1) for _ in "12"))
            assert (one, new, again) == (other, meeting not in self.nights, False)
            assert self.nights.setdefault(meeting, one.code) == one.code

    @precondition(lambda self: self.nights)
    @rule(data=st.data(), side=st.integers(0, 1))
    def finish_or_correct(self, data, side):
        room = self.room(data.draw(st.sampled_from(sorted(self.nights))))
        for table in room.night.rounds[0].tables:
            self.run(self.live.send(room, SetResult(1, table.number, table.sides[side])))
        if not room.night.finished:
            self.run(self.live.send(room, EndNight()))

    @precondition(lambda self: self.nights)
    @rule(data=st.data())
    def delete_a_night(self, data):
        room = self.room(meeting := data.draw(st.sampled_from(sorted(self.nights))))
        self.run(self.live.nights.delete(room))
        del self.nights[meeting]

    @rule(id=st.sampled_from("abc"), amount=st.sampled_from([-1250, 1, 2000]))
    def pay(self, id, amount):
        self.run(self.change(self.live_club(), money.pay, id, amount, "", NEW_YEAR))
        self.paid.setdefault(id, amount)

    @rule()
    def restart(self):
        self.live = self.live.restarted()
        self.clubs = Clubs(self.live.nights)

    @rule()
    def the_club_leaves_memory(self):
        self.clubs = Clubs(self.live.nights)

    @rule()
    def seats_and_money_are_as_they_should_be(self):
        """A rule, so that much can happen unseen between two looks."""
        club = self.live_club().club
        for meeting in MEETINGS:
            found = club.meetings[meeting]
            assert sorted(found.coming) == sorted(self.coming[meeting])
            assert list(found.waiting) == self.waiting[meeting]
            assert found.night == self.nights.get(meeting)
        records = {meeting: record(self.room(meeting).night) for meeting in self.nights}
        finished = [meeting for meeting, its in records.items() if its["finished"]]
        came_in = sum(self.paid.values()) + sum(BUY_IN * len(self.coming[m]) for m in finished)
        assert sum(each.winnings for each in money.totals(club)) + money.balance(club) == came_in
        wins = dict.fromkeys((p for meeting in finished for p in self.coming[meeting]), 0)
        for meeting in finished:
            for card in records[meeting]["standings"]:
                wins[sorted(self.coming[meeting])[card["player"] - 1]] += card["wins"]
        assert {each.person: each.wins for each in money.totals(club)} == wins

    @invariant()
    def a_meeting_has_one_night(self):
        assert self.run(self.live.log.size()).nights == len(self.nights)


TestClubYear = ClubYear.TestCase
TestClubYear.settings = settings(max_examples=40, stateful_step_count=40)
