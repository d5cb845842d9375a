"""Rolls, undos, corrections and people coming and going, in any order."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bunco.game import Refusal, record
from bunco.game import commands as c
from bunco.game.night import Night
from bunco.game.rules.house import OPTIONS
from bunco.live.facts import read_facts, write_facts
from tests.support.game import Play
from tests.support.recount import check_scores, check_seating, check_standings

picks = st.integers(0, 999)
dice = st.one_of(st.tuples(*[st.integers(1, 6)] * 3), st.integers(1, 3).map(lambda d: (d,) * 3))
changes = st.sampled_from(
    [
        (name, choice.value)
        for name in (
            "layout",
            "wipeout",
            "at_bell",
            "bunco_rings",
            "rotation",
            "partners",
            "finalists",
        )
        for choice in OPTIONS[name].choices
    ]
)


def pick(items, number):
    items = list(items)
    return items[number % len(items)]


def company(round):
    return [set(table["seats"]) for table in round["tables"]]


class Party(RuleBasedStateMachine):
    @initialize(
        players=st.integers(2, 18),
        preset=st.sampled_from(["standard", "high-table", "wba", "same-chairs"]),
        changes=st.lists(changes, max_size=6),
    )
    def open(self, players, preset, changes):
        self.play, self.taken_back = Play(players, preset, games=1, targets=[1, 2, 3]), False
        for change in changes:
            self.change_a_rule(change)
        self.played = {}

    @property
    def round(self):
        return self.play.round

    def attempt(self, command):
        before = self.play.record()
        self.taken_back = isinstance(command, c.Undo | c.Reopen)
        try:
            self.play.do(command)
        except Refusal:
            assert self.play.record() == before

    @rule(rolls=st.lists(st.tuples(picks, dice, st.booleans()), min_size=1, max_size=6))
    def roll(self, rolls):
        self.attempt(c.StartRound(self.round.number))
        for who, faces, called in rolls:
            player = pick(self.round.table_of, who)
            self.attempt(c.Roll(self.round.number, player, faces, called=called))

    @rule(which=picks)
    def undo(self, which):
        self.attempt(c.Undo(self.round.number, pick(self.round.rolls or ["none"], which)))

    @rule(command=st.sampled_from([c.RingBell, c.WithdrawBell]))
    def bell(self, command):
        self.attempt(command(self.round.number))

    @rule()
    def confirm_all_that_can(self):
        round = self.round
        for table in round.tables:
            self.attempt(c.Confirm(round.number, table.number))

    @rule(side=st.integers(0, 1))
    def write_the_whole_round(self, side):
        round = self.round
        for table in round.tables:
            self.attempt(c.SetResult(round.number, table.number, table.sides[side]))

    @rule(which=picks, back=st.integers(0, 1), keep=st.booleans())
    def reopen(self, which, back, keep):
        table = pick(self.round.tables, which)
        self.attempt(c.Reopen(self.round.number - back, table.number, keep_written=keep))

    @rule(who=picks, back=st.integers(0, 1), scored=st.booleans())
    def report(self, who, back, scored):
        round = self.play.night.rounds[max(self.round.number - 1 - back, 0)]
        table = pick(round.tables, who)
        winners = pick(table.sides, who // 7)
        scores = tuple(21 if side == winners else 4 for side in table.sides) if scored else None
        self.attempt(c.ReportWin(round.number, table.number, winners, scores))

    @rule(who=picks, back=st.integers(0, 1), another=st.sampled_from([None, False, True]))
    def shout(self, who, back, another):
        player = pick(self.round.table_of, who)
        self.attempt(c.ShoutBunco(self.round.number - back, player, another))

    @rule(who=picks, points=st.integers(1, 20))
    def tap_a_turn(self, who, points):
        player = pick(self.round.table_of, who)
        self.attempt(c.Roll(self.round.number - points % 2, player, points=points, starts=True))

    @rule(which=picks)
    def undo_in_the_last_round(self, which):
        round = self.play.night.rounds[max(self.round.number - 2, 0)]
        self.attempt(c.Undo(round.number, pick(round.rolls or ["none"], which)))

    @rule(when=picks, where=picks, one=picks, other=picks)
    def other_partners(self, when, where, one, other):
        round = pick(self.play.night.rounds, when)
        table = pick(round.tables, where)
        pair = (pick(table.seats, one), pick(table.seats, other))
        self.attempt(c.SetResult(round.number, table.number, pair, other_partners=True))

    @rule(when=picks, where=picks, who=picks, scored=st.booleans(), buncos=st.integers(0, 2))
    def correct(self, when, where, who, scored, buncos):
        round = pick(self.play.night.rounds, when)
        table = pick(round.tables, where)
        winners = pick(table.sides, who)
        scores = tuple(21 if side == winners else 4 for side in table.sides) if scored else None
        written = {pick(table.seats, when): buncos}
        self.attempt(c.SetResult(round.number, table.number, winners, scores, written))

    @rule(who=picks, substitute=st.booleans())
    def arrive(self, who, substitute):
        replaces = pick(self.play.night.present, who) if substitute else None
        self.attempt(c.AddPlayer(f"Guest {len(self.play.night.players)}", replaces))

    @rule(who=picks, command=st.sampled_from([c.RemovePlayer, c.ReturnPlayer]))
    def leave_or_return(self, who, command):
        self.attempt(command(pick(self.play.night.players, who)))

    @rule(one=picks, other=picks)
    def swap(self, one, other):
        seated = self.round.table_of
        self.attempt(c.SwapSeats(self.round.number, pick(seated, one), pick(seated, other)))

    @rule(change=changes)
    def change_a_rule(self, change):
        self.attempt(c.ChangeRules(dict([change])))

    @rule(who=picks, table=st.sampled_from([None, 1, 2, 3]))
    def keep_at_a_table(self, who, table):
        self.attempt(c.KeepAtTable(pick(self.play.night.present, who), table))

    @rule(which=picks)
    def change_the_length(self, which):
        more = c.AddGame(self.play.night.rules.games + 1)
        self.attempt(
            pick([more, c.ResumeNight(), c.ResumeNight(), c.EndNight(), c.StartFinals()], which)
        )

    @invariant()
    def standings_equal_a_recount(self):
        rounds = self.play.night.rounds
        check_scores(
            self.play.record(),
            {(r.number, t.number) for r in rounds for t in r.decided_by("table", "host")},
        )
        check_standings(self.play.record())

    @invariant()
    def the_coming_round_seats_exactly_those_who_are_here(self):
        played = self.play.record()
        check_seating(played, played["rounds"][-1])
        if self.round.final and not self.round.begun:
            assert set(self.round.table_of) <= set(self.play.night.present)
        elif not self.round.begun:
            assert set(self.round.table_of) - self.play.ghosts() == set(self.play.night.present)

    @invariant()
    def a_round_keeps_its_seats_until_all_that_was_played_in_it_is_taken_back(self):
        rounds = self.play.record()["rounds"] + self.play.record()["finals"]
        if not self.round.begun and self.taken_back:
            self.played.pop(self.round.number, None)
        for round in rounds:
            if round["rolls"] or any(table["winners"] for table in round["tables"]):
                self.played.setdefault(round["number"], company(round))
        for number, as_played in self.played.items():
            assert self.play.night.rounds[number - 1].begun
            assert company(rounds[number - 1]) == as_played

    @invariant()
    def the_night_is_never_stuck(self):
        assert self.play.night.finished or not self.round.complete
        assert self.round.bell or self.round.final or not self.round.decided_by("pad")

    def teardown(self):
        if hasattr(self, "play"):
            assert record(Night(read_facts(write_facts(self.play.log)))) == self.play.record()


TestParty = Party.TestCase
TestParty.settings = settings(max_examples=100, stateful_step_count=40)
