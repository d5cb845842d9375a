"""Taking back the latest action restores what every screen showed."""

import asyncio
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from bunco.game import commands as c
from bunco.game.raffles import Raffle
from bunco.game.refusal import Refusal
from bunco.live.opening import Setup
from bunco.live.questions import Question
from bunco.store.database import open_database
from bunco.store.sql_log import SqlLog
from bunco.views.board import Board
from bunco.views.core.fields import Fields
from bunco.views.core.screen import Visitor
from bunco.views.host.desk import Desk
from bunco.views.player.card import Card
from bunco.views.player.pad import Pad
from bunco.views.player.standings import Results
from bunco.words.language import words_in
from tests.support.clock import FakeClock
from tests.support.live import HOST_PHONE, Live, as_player

pytestmark = pytest.mark.slow

picks = st.integers(0, 999)
# What a person says when the round that is seated is about to be played, or has just been.
ANSWERS = ("round-is-over", "this-round", "pad-is-wrong", "not-started", "draw-again")


def pick(items, number):
    items = list(items)
    return items[number % len(items)]


class Evening(RuleBasedStateMachine):
    @initialize(
        players=st.sampled_from([3, 8, 10, 16]),
        rules=st.fixed_dictionaries(
            {
                "traveller": st.sampled_from(["none", "any-triple"]),
                "finalists": st.sampled_from([0, 4]),
                "section_tables": st.sampled_from([0, 2]),
                "bunco_rings": st.booleans(),
            }
        ),
    )
    def open(self, players, rules):
        self.stack = ExitStack()
        folder = Path(self.stack.enter_context(TemporaryDirectory()))
        engine = self.stack.enter_context(open_database(str(folder / "bunco.db")))
        self.live = Live(self.stack.enter_context(closing(SqlLog(engine))), FakeClock())
        self.run = self.stack.enter_context(asyncio.Runner()).run
        setup = Setup([f"P{n}" for n in range(players)], changes=rules | {"targets": [1, 2, 3]})
        self.room = self.run(self.live.create(setup))
        # It comes from another process, whenever it is ready.
        self.room.forecast.of = lambda night: None

    def teardown(self):
        if hasattr(self, "stack"):
            self.stack.close()

    @property
    def round(self):
        return self.room.night.round

    def send(self, command, sender):
        try:
            self.run(
                self.live.send(self.room, command, sender, getattr(command, "id", None), ANSWERS)
            )
        except Question:
            raise
        except Refusal:
            return False
        return True

    def screens(self):
        def shown(kind, sender):
            return kind(self.room, Visitor(words_in("en"), sender), Fields()).render_regions()

        viewers = [(kind, HOST_PHONE) for kind in (Desk, Board, Results)]
        viewers += [(kind, as_player(p)) for kind in (Card, Pad) for p in self.room.night.present]
        return {
            (kind.__name__, sender.player, name): " ".join(html.split())
            for kind, sender in viewers
            for name, html in shown(kind, sender).items()
        }

    def do_and_maybe_take_back(self, action, undo, sender, takes_back):
        before = self.screens() if takes_back else None
        if self.send(action, sender) and takes_back:
            assert self.send(undo() if callable(undo) else undo, sender), action
            after = self.screens()
            changed = [key for key in before if before[key] != after[key] and key[2] != "alerts"]
            assert not changed, (changed[0], before[changed[0]], after[changed[0]])

    def someone(self, who):
        people = [p for p in self.round.table_of if not self.room.night.players[p].ghost]
        return (player := pick(people, who)), self.round.table_of[player]

    @rule(seconds=st.sampled_from([3, 40, 400]))
    def wait(self, seconds):
        self.live.clock.moment += seconds

    @rule(who=picks, takes_back=st.booleans())
    def we_won(self, who, takes_back):
        (player, table), number = self.someone(who), self.round.number
        if not table.result:
            won = c.ReportWin(number, table.number, table.sides[table.side_of[player]])
            self.do_and_maybe_take_back(
                won, c.Reopen(number, table.number), as_player(player), takes_back
            )

    @rule(side=st.integers(0, 1))
    def every_table_reports(self, side):
        round = self.round
        for table in [table for table in round.tables if not table.result]:
            self.send(c.ReportWin(round.number, table.number, table.sides[side]), HOST_PHONE)

    @rule(who=picks, what=st.sampled_from(["shout", "turn", "bunco"]), takes_back=st.booleans())
    def roll(self, who, what, takes_back):
        (player, table), round, id = self.someone(who), self.round, f"tap {self.room.version}"
        action = {
            "shout": c.ShoutBunco(round.number, player, id=id),
            "turn": c.Roll(round.number, player, points=pick([3, 20], who), id=id, starts=True),
            "bunco": c.Roll(round.number, player, (round.target,) * 3, id=id, starts=True),
        }[what]
        # A Bunco at a confirmed table also reopens it, which is two actions.
        if table.source != "pad":
            self.do_and_maybe_take_back(
                action, c.Undo(round.number, id), as_player(player), takes_back
            )

    @rule(who=picks, takes_back=st.booleans())
    def traveler(self, who, takes_back):
        (player, _), number = self.someone(who), self.round.number
        actions = c.GiveTraveller(player, number), c.TakeBackTraveller(player, number)
        self.do_and_maybe_take_back(*actions, as_player(player), takes_back)

    @rule(who=picks, takes_back=st.booleans())
    def confirm(self, who, takes_back):
        (player, table), number = self.someone(who), self.round.number
        actions = c.Confirm(number, table.number), c.Reopen(number, table.number)
        self.do_and_maybe_take_back(*actions, as_player(player), takes_back)

    @rule(which=picks, takes_back=st.booleans())
    def host(self, which, takes_back):
        night, number = self.room.night, self.round.number
        draw = len(night.draws)
        pairs = [
            (c.RingBell(number), c.WithdrawBell(number)),
            (c.EndNight(), c.ResumeNight()),
            (c.HoldDraw(draw + 1, Raffle()), None),
            (c.Announce("", 5), None),
        ]
        if not self.round.begun:
            pairs.append((c.StartRound(number), c.TakeBackStart(number)))
        if shown := night.notices.draw:
            again = (shown.number, shown.winner)
            pairs.append((c.DrawAgain(*again), c.UndoDrawAgain(*again)))
        action, undo = pick(pairs, which)
        must = isinstance(action, c.EndNight)
        self.do_and_maybe_take_back(action, undo, HOST_PHONE, bool(undo) and (takes_back or must))


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=40, stateful_step_count=25, phases=[Phase.generate])
