"""A club on a real database, beside plain lists and sums that say what should be."""

import asyncio
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from bunco.club import money, totals
from bunco.club.actions import Actions
from bunco.club.club import Card, Won
from bunco.files.saved_club import open_club, save_club
from bunco.game import EndNight, Prize, Refusal, SetResult, record
from bunco.game.commands import AddPlayer
from bunco.game.prizes.stakes import Pot, Share, Stakes
from bunco.live.clubs.registry import Clubs
from bunco.live.policy import SitePolicy
from bunco.store.database import open_database
from bunco.store.log import PackedEntries
from bunco.store.sql_log import SqlLog
from tests.support.clock import FakeClock
from tests.support.clubs import NEW_YEAR, plain_club
from tests.support.live import Live

pytestmark = pytest.mark.slow

SEATS, BUY_IN, DUES = 4, 500, 300
MEMBERS, MEETINGS = (1, 2, 3, 4), (1, 2, 3)
# Shared by two, it leaves a cent over.
STAKES = Stakes((Prize("most-wins", share=Share(amount=701)),), pot=Pot("USD", BUY_IN))
people, meetings = st.integers(1, 8), st.sampled_from(MEETINGS)
# The second Thursdays and the first Tuesdays of January, February and March.
DAYS = {"thursday": (9, 13, 13), "tuesday": (7, 4, 4)}


class ClubYear(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        folder = self.stack.enter_context(TemporaryDirectory())
        engine = self.stack.enter_context(open_database(str(Path(folder, "bunco.db"))))
        self.run = self.stack.enter_context(asyncio.Runner()).run
        self.live = Live(self.stack.enter_context(closing(SqlLog(engine))), FakeClock())
        self.live.clock.moment, self.clubs = NEW_YEAR, Clubs(self.live.nights)
        club = plain_club(list("ABCD"), list("EFGH"), seats=SEATS, stakes=STAKES, dues=DUES)
        self.code = self.run(self.clubs.create(club)).code
        self.names = dict(enumerate("ABCDEFGH", 1))
        self.coming = {meeting: set(MEMBERS) for meeting in MEETINGS}
        self.waiting = {meeting: [] for meeting in MEETINGS}
        self.days = dict(zip(MEETINGS, DAYS["thursday"], strict=True))
        # By meeting: its night's code, the person behind each player id, and typed results.
        self.nights, self.players, self.typed = {}, {}, {}
        self.paid, self.dues = {}, set()

    def teardown(self):
        self.stack.close()

    def live_club(self):
        return self.run(self.clubs.find(self.code))

    def room(self, meeting):
        return self.run(self.live.nights.find(self.nights[meeting]))

    def is_open(self, meeting):
        return meeting not in self.nights and meeting not in self.typed

    def at_once(self, *work):
        async def together():
            return await asyncio.gather(*work)

        return self.run(together())

    @staticmethod
    async def change(live_club, action, *arguments):
        """Whether it was accepted. Whatever it changes, it must log."""
        try:
            async with live_club.changing() as club:
                before = club.draft()
                action(Actions(club, NEW_YEAR, organizer=True), *arguments)
                is_changed = replace(club, changes={}) != replace(before, changes={})
                assert is_changed == (club.changes != before.changes)
        except Refusal:
            return False
        return True

    def do(self, action, *arguments):
        return self.run(self.change(self.live_club(), action, *arguments))

    @rule(meeting=meetings, answers=st.lists(st.tuples(people, st.booleans()), max_size=4))
    def answer_at_once(self, meeting, answers):
        live_club = self.live_club()
        self.at_once(
            *(
                self.change(live_club, Actions.answer, p, meeting, "yes" if y else "no")
                for p, y in answers
            )
        )
        coming, waiting = self.coming[meeting], self.waiting[meeting]
        for person, yes in answers if self.is_open(meeting) else ():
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
        assert self.do(Actions.seat, person, meeting) == self.is_open(meeting)
        if self.is_open(meeting):
            self.coming[meeting].add(person)
            self.waiting[meeting] = [each for each in self.waiting[meeting] if each != person]

    @rule(person=people, name=st.sampled_from("ABCDEFGHIJ"))
    def rename(self, person, name):
        is_free = name not in {its for each, its in self.names.items() if each != person}
        assert self.do(Actions.describe, person, name, "", "") == is_free
        self.names[person] = name if is_free else self.names[person]

    @precondition(lambda self: not self.nights and not self.typed)
    @rule(weekday=st.sampled_from(sorted(DAYS)), hour=st.integers(17, 20))
    def change_the_schedule(self, weekday, hour):
        assert self.do(Actions.set_schedule, f"2031-01-{DAYS[weekday][0]:02}T{hour}:00", "monthly")
        for meeting, day in zip(MEETINGS, DAYS[weekday], strict=True):
            if self.days[meeting] != day:
                self.coming[meeting], self.waiting[meeting] = set(MEMBERS), []
            self.days[meeting] = day

    @rule(meeting=meetings)
    def start_twice(self, meeting):
        if len(self.coming[meeting]) >= 2 and meeting not in self.typed:
            live_club = self.live_club()
            (one, new), (other, again) = self.at_once(*(live_club.start(meeting, 1) for _ in "12"))
            assert (one, new, again) == (other, meeting not in self.nights, False)
            assert self.nights.setdefault(meeting, one.code) == one.code
            self.players.setdefault(meeting, dict(enumerate(sorted(self.coming[meeting]), 1)))

    @precondition(lambda self: self.nights)
    @rule(data=st.data(), person=people)
    def someone_takes_a_seat_at_the_door(self, data, person):
        room = self.room(meeting := data.draw(st.sampled_from(sorted(self.nights))))
        night, name = room.night, self.names[person]
        is_new = person not in self.players[meeting].values()
        if is_new and not night.begun and name not in {each.name for each in night.people}:
            self.players[meeting][night.next_id] = person
            self.run(self.live.send(room, AddPlayer(name, replaces=night.present[0])))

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
        del self.nights[meeting], self.players[meeting]

    @rule(meeting=meetings, wins=st.dictionaries(people, st.integers(0, 9), max_size=3))
    def type_results(self, meeting, wins):
        """Those with a card share $12."""
        cards = {person: Card(count) for person, count in wins.items()}
        prizes = [Won(Prize("door"), (*wins,), 1200)] if wins else []
        accepted = self.do(Actions.enter_results, meeting, (), cards, prizes)
        assert accepted == (meeting not in self.nights)
        if accepted:
            self.typed = {m: its for m, its in (self.typed | {meeting: wins}).items() if its}

    @rule(id=st.sampled_from("abc"), amount=st.sampled_from([-1250, 1, 2000]))
    def pay(self, id, amount):
        assert self.do(Actions.pay, id, amount, "")
        self.paid.setdefault(id, amount)

    @rule(id=st.sampled_from("abc"))
    def void(self, id):
        assert self.do(Actions.void, id)
        self.paid |= {id: 0} if id in self.paid else {}

    @rule(person=people, period=st.sampled_from(["2031", "meeting-1"]), paid=st.booleans())
    def check_off_dues(self, person, period, paid):
        assert self.do(Actions.set_dues_paid, person, period, paid)
        (self.dues.add if paid else self.dues.discard)((person, period))

    @rule()
    def restart(self):
        self.live = self.live.restarted()
        self.clubs = Clubs(self.live.nights)

    @rule()
    def the_club_leaves_memory(self):
        self.clubs = Clubs(self.live.nights)

    @rule()
    def save_and_reopen(self):
        async def packed(row):
            pages = self.live.log.read_pages(row.id)
            return row, PackedEntries.of([entry async for page in pages for entry in page])

        def without_codes(club):
            return replace(
                club,
                meetings={m.id: replace(m, night=bool(m.night)) for m in club.meetings.values()},
            )

        live_club = self.live_club()
        nights = {meeting: self.run(packed(self.room(meeting).row)) for meeting in self.nights}
        opened = open_club(save_club(live_club.club, nights), SitePolicy())
        copy = self.run(self.clubs.create(*opened))
        assert without_codes(copy.club) == without_codes(live_club.club)
        self.run(self.clubs.delete(live_club))
        self.code, self.nights = copy.code, {m: copy.club.meetings[m].night for m in self.nights}

    @rule()
    def seats_and_money_are_as_they_should_be(self):
        """A rule, so that much can happen unseen between two looks."""
        club = self.live_club().club
        for meeting in MEETINGS:
            found = club.meetings[meeting]
            assert sorted(found.coming) == sorted(self.coming[meeting])
            assert list(found.waiting) == self.waiting[meeting]
            assert (found.night, found.host) == (self.nights.get(meeting), meeting)
            assert (found.starts.month, found.starts.day) == (meeting, self.days[meeting])
        wins, winnings, kitty = (
            Counter(),
            Counter(),
            sum(self.paid.values()) + DUES * len(self.dues),
        )
        for meeting, players in self.players.items():
            if (its := record(self.room(meeting).night))["finished"]:
                wins.update({players[card["player"]]: card["wins"] for card in its["standings"]})
                payouts = {
                    players[each["player"]]: each["amount"] for each in its["pot"]["payouts"]
                }
                winnings.update(payouts)
                kitty += BUY_IN * len(self.coming[meeting]) - sum(payouts.values())
        for typed in self.typed.values():
            wins.update(typed)
            winnings.update(dict.fromkeys(typed, 1200 // len(typed)))
        counted = {each.person: (each.wins, each.winnings) for each in totals.totals(club)}
        assert counted == {person: (wins[person], winnings[person]) for person in wins}
        assert money.balance(club) == kitty

    @invariant()
    def a_meeting_has_one_night(self):
        assert self.run(self.live.log.size()).nights == len(self.nights)


TestClubYear = ClubYear.TestCase
TestClubYear.settings = settings(max_examples=40, stateful_step_count=50)
