"""The current state of a night. Only `apply` changes it, and `apply` makes no decisions."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from enum import Enum, auto
from itertools import islice
from typing import Any, NamedTuple, assert_never

from bunco.game import events as e
from bunco.game.details import Details
from bunco.game.fundraiser import Fundraiser
from bunco.game.ledger import Line
from bunco.game.notices import Notices
from bunco.game.players import FEWEST_PLAYERS, Player
from bunco.game.prizes.stakes import Stakes
from bunco.game.round import Round
from bunco.game.rules.house import FINAL_SIZES, STANDARD, Rules
from bunco.game.table import TRIPLES, Result, Table
from bunco.game.ways import VirtualDice, Way
from bunco.game.wishes import Group

EDITION = 2
_CAN_RESUME_PLAY = (e.NightResumed, e.GameAdded, e.TableReopened, e.PlayerReturned)


class Stage(Enum):
    GATHERING = auto()
    ROUNDS = auto()
    FINALS = auto()
    OVER = auto()


class Withdrawn(NamedTuple):
    """A seating that was announced and taken back, and the winners it was based on."""

    seating: e.Seating
    winners: list[e.Seats]


class Night:
    """The state of a night, built by applying its events in order."""

    def __init__(self, log: Iterable[e.Event] = ()) -> None:
        self.rules = self.opening_rules = STANDARD
        self.preset, self.edition = "standard", EDITION
        self.details, self.stakes = Details(), Stakes()
        self.overruled: dict[str, tuple[int, ...] | None] = {}
        self.extra_prizes: set[str] = set()
        self.roll_offs: dict[str, list[e.RolledOff]] = {}
        self.door_draw: tuple[int, ...] = ()
        self.paid: set[int] = set()
        # Whether payments are tracked. Tickets can be paid for even when there is no pot.
        self.notes_payment = False
        # What a ticket costs, for those who do not pay the buy-in.
        self.prices: dict[int, int] = {}
        self.usual_price = 0
        self.lines: dict[str, Line] = {}
        self.fixed_currency = self.house_notes = ""
        self.fundraiser = Fundraiser()
        self.as_listed = False
        self.groups: tuple[Group, ...] = ()
        self.stays: dict[int, int] = {}
        # The players whose seats the host has swapped since the draw.
        self.swapped: frozenset[int] = frozenset()
        self.way = Way.REAL_DICE
        self.has_check_in = False
        # The size of the check-in list, or else of the first draw. Later players are walk-ins.
        self.listed = 0
        self.came_after_the_end: set[int] = set()
        self.cards: dict[int, e.CardEntered] = {}
        self.players: dict[int, Player] = {}
        self.table_names: dict[int, e.TableNamed] = {}
        # Every seated round: those that go on the cards, then the finals.
        self.rounds: list[Round] = []
        self.finals_called = False
        self.lots: tuple[int, ...] = ()
        self.notices = Notices()
        self.draws: dict[int, e.DrawHeld] = {}
        # The tables that signs were printed for, going by the check-in list or else the draw.
        self.tables_planned = 0
        # How many there were before their number last changed. Signs may be reprinted for that.
        self.tables_before = 0
        self.withdrawn: Withdrawn | None = None
        self.ended_early = False
        self._ended_early_at = 0.0
        self._ended_before_at: float | None = None
        self.rolls_made = 0
        self.dice = VirtualDice()
        self.pause: e.Paused | None = None
        self.unpaused_at = 0.0
        # See `cached_per_night`.
        self.cache: dict[object, Any] = {}
        for event in log:
            self.apply(event)

    @property
    def round(self) -> Round | None:
        """The latest round that is seated; None while guests are still gathering."""
        return self.rounds[-1] if self.rounds else None

    @property
    def stage(self) -> Stage:
        if self.finished:
            return Stage.OVER
        if not self.rounds:
            return Stage.GATHERING
        return Stage.FINALS if self.rounds[-1].final else Stage.ROUNDS

    @property
    def card_rounds(self) -> list[Round]:
        return [round for round in self.rounds if not round.final]

    @property
    def targets(self) -> list[int]:
        """The target of each round on the cards: as played, or else from the current rules."""
        played = [round.target for round in self.card_rounds]
        return [*played, *map(self.rules.target_of, range(len(played) + 1, self.rules.rounds + 1))]

    @property
    def finals(self) -> list[Round]:
        return [round for round in self.rounds[-len(FINAL_SIZES) :] if round.final]

    @property
    def champion(self) -> int | None:
        last = self.round
        decided = last and last.final and len(last.tables) == 1 and last.complete
        return last.tables[0].winners[0] if last and decided else None

    @property
    def in_play(self) -> Round | None:
        """The current round, started or not. None before the draw and after the night ends."""
        match self.stage:
            case Stage.ROUNDS | Stage.FINALS:
                return self.rounds[-1]
            case Stage.GATHERING | Stage.OVER:
                return None

    @property
    def seated(self) -> Round | None:
        """The latest round whose seats are known."""
        return self.rounds[-1 if self.takes_results() else 0] if self.rounds else None

    def takes_results(self, number: int | None = None) -> bool:
        """Whether a round (by default the latest) takes results. In caller mode, only finals do."""
        numbers = [round.number for round in self.finals]
        return self.way.knows_seats or (number in numbers if number else bool(numbers))

    @property
    def begun(self) -> bool:
        return bool(self.rounds) and (self.rounds[0].begun or self.rounds[-1].final)

    @property
    def next_id(self) -> int:
        return len(self.players) + 1

    @property
    def people(self) -> list[Player]:
        """Everyone with a card: computer players too, but not ghosts."""
        return [player for player in self.players.values() if not player.ghost]

    @property
    def guests(self) -> list[Player]:
        """The people who are not computers, whether or not they are here."""
        return [player for player in self.people if not player.computer]

    @property
    def present(self) -> list[int]:
        return [player.id for player in self.people if player.present]

    @property
    def expected(self) -> list[int]:
        """The players to plan for. Until the draw, anyone on the list may still check in."""
        checking_in = self.has_check_in and not self.rounds
        return [player.id for player in self.people] if checking_in else self.present

    @property
    def teams(self) -> bool:
        """Whether play is in teams. Before the draw, as for those expected; True if under two."""
        if self.round:
            return self.rounds[-1 - len(self.finals)].teams
        players = len(self.expected)
        return players < FEWEST_PLAYERS or self.rules.in_teams(players)

    @property
    def one_table(self) -> bool:
        return not self.teams and self.tables_to_print == 1

    @property
    def on_points(self) -> bool:
        """Whether points decide the night, as when at least half its rounds are at one table."""
        played = self.card_rounds
        if not played or not self.way.knows_seats:
            return self.one_table
        cut_short = self.ended_early or self.finals_called
        rounds = sum(round.begun for round in played) if cut_short else self.rules.rounds
        to_come = (rounds - len(played)) * played[-1].one_table if rounds else 0
        return 2 * (sum(round.one_table for round in played) + to_come) >= max(rounds, 1)

    @property
    def takes_money(self) -> bool:
        return bool(self.stakes.pot) or self.notes_payment

    @property
    def currency(self) -> str:
        """The currency of all its money, or "" if it has none."""
        of_raffles = (draw.raffle.currency for draw in self.draws.values() if draw.raffle.takings)
        own = self.stakes.pot.currency if self.stakes.pot else self.fixed_currency
        return own or next(of_raffles, "")

    def price_for(self, player: int) -> int:
        return self.prices.get(
            player, self.stakes.pot.buy_in if self.stakes.pot else self.usual_price
        )

    def owes(self, player: int) -> bool:
        return self.takes_money and player not in self.paid and self.prices.get(player) != 0

    @property
    def walk_ins(self) -> list[Player]:
        return [guest for guest in self.guests if 0 < self.listed < guest.id]

    @property
    def tables(self) -> int:
        return len(self.seated.tables) if self.seated else 0

    @property
    def tables_to_print(self) -> int:
        """The number of tables in the room. Before the draw, as many as those expected need."""
        if not self.rounds:
            return len(self.rules.table_sizes(len(self.expected), self.teams))
        return len(self.rounds[-1 - len(self.finals) if self.way.knows_seats else 0].tables)

    @property
    def rounds_played(self) -> int:
        """How many rounds were played. Cards entered for a night run without the app cover all."""
        if not self.way.knows_seats:
            return sum(round.started for round in self.card_rounds) or self.rules.rounds
        return sum(round.complete for round in self.card_rounds)

    @property
    def finals_are_due(self) -> bool:
        """Whether the cards are complete and the first stage of the finals should be seated."""
        if not self.rules.finalists or not self.rounds or self.rounds[-1].final:
            return False
        if self.way.knows_seats:
            last = self.finals_called or len(self.rounds) == self.rules.rounds
            done = last and self.rounds[-1].complete
        else:
            all_in = all(player in self.cards for player in self.present)
            done = not self.ended_early and (self.finals_called or all_in)
        return done and self.has_enough_for_finals

    @property
    def has_enough_for_finals(self) -> bool:
        able = filter(self.can_be_a_finalist, self.present)
        # In edition 1, two or three players had no final.
        fewest = FEWEST_PLAYERS if self.edition > 1 else FINAL_SIZES[0]
        return len([*islice(able, fewest)]) == fewest

    @property
    def waits_for_awards(self) -> bool:
        """Whether other prizes wait for those that the host awards. In edition 1 they did not."""
        return self.edition > 1

    @property
    def has_new_rules(self) -> bool:
        """Whether the rules changed after the current round began. They apply from the next."""
        round = self.in_play
        return bool(round and not round.final and round.rules.differences(self.rules))

    def can_be_a_finalist(self, player: int) -> bool:
        return self.has_played(player) and not self.lacks_card(player)

    @property
    def all_rounds_complete(self) -> bool:
        """Whether every round, including any finals, is complete."""
        if not self.rounds or not (last := self.rounds[-1]).complete:
            return False
        if last.final:
            return len(last.tables) == 1
        return len(self.rounds) == self.rules.rounds and not self.finals_are_due

    @property
    def finished(self) -> bool:
        return self.ended_early or self.all_rounds_complete

    @property
    def ended_at(self) -> float | None:
        if self.ended_early:
            return self._ended_early_at
        return self.rounds[-1].over_at if self.all_rounds_complete else None

    @property
    def last_ended_at(self) -> float | None:
        """When the night last ended, even if play has resumed since."""
        return self._ended_before_at if self.ended_at is None else self.ended_at

    @property
    def guests_can_join(self) -> bool:
        """Whether guests can add themselves: before the draw, or in a computer's seat."""
        if not (round := self.in_play):
            return self.stage is Stage.GATHERING
        if round.final or (round.number == self.rules.rounds and round.begun):
            return False
        computers = sum(player.computer and player.present for player in self.people)
        # During a round, some computers' seats are already owed to earlier arrivals.
        return computers > sum(player not in round.table_of for player in self.present)

    @property
    def has_unknown_scores(self) -> bool:
        if any(card.points is None for card in self.cards.values()):
            return True
        decided = (table for round in self.card_rounds for table in round.decided.values())
        return any(not table.scores for table in decided)

    @property
    def reopenable(self) -> Round | None:
        """The round whose tables can be reopened. A round stays so until the next one begins."""
        if self.ended_early or not self.round:
            return None
        return self.round if self.round.begun or len(self.rounds) == 1 else self.rounds[-2]

    def round_before(self, round: Round) -> Round | None:
        return self.rounds[round.number - 2] if round.number > 1 else None

    def taking_part(self, players: Iterable[Player]) -> set[int]:
        """Return the ids of these players who have played, or are present and still can."""
        late = self._too_late()
        return {p.id for p in players if (p.present and p.id not in late) or self.has_played(p.id)}

    def _too_late(self) -> set[int]:
        if not ((finals := self.finals) or self.finished):
            return set()
        if not (self.way.knows_seats and self.rounds):
            return self.came_after_the_end
        last = self.rounds[-1 - len(finals)]
        return self.came_after_the_end | (self.players.keys() - last.table_of.keys())

    def has_played(self, player: int) -> bool:
        played = (player in round.table_of for round in self.rounds if round.begun)
        return player in self.cards or any(played)

    def left_early(self, player: int) -> bool:
        """Whether the player left before the end of play."""
        last = next((round for round in reversed(self.card_rounds) if round.begun), None)
        to_the_end = self.finished and last and (player in last.table_of or not last.tables)
        return not self.players[player].present and not to_the_end

    def lacks_card(self, player: int) -> bool:
        """Whether this is caller mode and the player's card has not been entered."""
        return not self.way.knows_seats and player not in self.cards

    def has_a_person(self, table: Table) -> bool:
        seated = (self.players[player] for player in table.seats)
        return any(not player.computer and not player.ghost for player in seated)

    def with_players(self, changes: list[e.Event]) -> "Night":
        """Return the night with these player or rule changes applied. `self` is not changed."""
        if not changes:
            return self
        preview = copy(self)
        preview.cache, preview.came_after_the_end = {}, set(self.came_after_the_end)
        preview.players = {player.id: copy(player) for player in self.players.values()}
        for change in changes:
            preview.apply(change)
        return preview

    def with_round_begun(self) -> "Night":
        """Return a copy of the night in which the latest round has begun."""
        preview = copy(self)
        preview.cache = {}
        preview.rounds = [*self.rounds[:-1], copy(self.rounds[-1])]
        preview.apply(e.RoundBegun(len(self.rounds)))
        return preview

    def apply(self, event: e.Event) -> None:
        if self.cache and self._can_change_a_card(event):
            self.cache = {}
        if isinstance(event, _CAN_RESUME_PLAY):
            self._ended_before_at = self.last_ended_at
        match event:
            case e.Rolled():
                self.rounds[event.round - 1].add(event)
                self.rolls_made += 1
            case e.BuncoShouted():
                self.rounds[event.roll.round - 1].shout(event.roll)
                self.rolls_made += 1
            case e.RollUndone():
                (round := self.rounds[event.roll.round - 1]).remove_roll(event.roll)
                if not round.started:
                    self.notices.show_again((round.number, 0))
            case e.RoundStarted():
                self.rounds[-1].start(event.at, event.by_tap)
                self.notices.hide_for_play(event.round)
            case e.RoundBegun():
                self.rounds[-1].declared = True
            case e.BellRung():
                self.rounds[-1].ring(event)
            case e.BellWithdrawn():
                self.rounds[-1].ring(None)
            case e.TableConfirmed():
                result = Result(event.winners, event.scores, "pad")
                self.rounds[-1].set_result(event.table, result, event.at)
            case e.ResultSet():
                result = Result(event.winners, event.scores, "table" if event.reported else "host")
                (round := self.rounds[event.round - 1]).set_result(event.table, result, event.at)
                for kind, counts in event.counts.items():
                    round.tables[event.table - 1].enter_counts(kind, counts)
                if event.round == len(self.rounds):
                    self.notices.hide_for_result(event.round, event.table, event.at)
            case e.PartnersChanged():
                self.rounds[event.round - 1].change_partners(event.table, event.seats)
            case e.TableReopened():
                self.rounds[-1].reopen(event.table, event.keep_written)
                self.notices.show_again((event.round, event.table))
            case e.TravellerGiven():
                self.rounds[event.round - 1].hand_over_traveler(event)
            case e.TravellerTakenBack():
                self.rounds[event.round - 1].take_back_traveler()
            case e.RoundSeated():
                self.listed = self.listed or len(self.players)
                self.swapped = frozenset() if event.drawn else self.swapped
                if event.drawn and not self.has_check_in:
                    self.tables_planned = len(event.seating)
                # Earlier releases stored no time, but seated a round when the last one ended.
                at = event.at or (self.rounds[event.round - 2].over_at if event.round > 1 else 0)
                self._seat(event.round, event.seating, event.teams, event.final, at)
            case e.SectionSeated():
                self.rounds[-1].announce(event.first, event.seating, event.at)
            case e.SeatsSwapped():
                swap = {event.player: event.other, event.other: event.player}
                self.swapped |= {*swap}
                seating = tuple(
                    tuple(swap.get(player, player) for player in seats)
                    for seats in self.rounds[-1].seating
                )
                self._seat(event.round, seating, self.teams, False, self.rounds[-1].seated_at)
            case e.SeatingWithdrawn():
                taken_back = self.rounds.pop()
                self.rounds[-1].withdrawn_tables += () if taken_back.final else taken_back.seating
                withdrawn = Withdrawn(taken_back.seating, taken_back.follows)
                self.withdrawn = None if taken_back.final else withdrawn
            case e.PlayerAdded():
                self._note_arrival(event.player)
                self.players[event.player] = Player(
                    event.player, event.name, event.ghost, True, event.replaces, event.computer
                )
            case e.PlayerLeft() | e.PlayerReturned():
                self._note_arrival(event.player)
                self.players[event.player].present = isinstance(event, e.PlayerReturned)
            case e.PlayerRenamed():
                self.players[event.player].name = event.name
            case e.TableNamed():
                self.table_names[event.table] = event
            case e.GroupsSet():
                self.groups = event.groups
            case e.KeptAtTable():
                self.stays = {p: table for p, table in self.stays.items() if p != event.player}
                self.stays |= {event.player: event.table} if event.table else {}
            case e.NightOpened():
                self.as_listed, self.edition = event.as_listed, event.edition
                self.rules = self.opening_rules = event.rules
                self.preset, self.stakes = event.preset, event.stakes
                self.way = Way.CALLER_MODE if event.caller_mode else Way.REAL_DICE
                self.has_check_in, self.listed = bool(event.at_the_door), event.at_the_door
                self.tables_planned = len(event.rules.table_sizes(self.listed)) * bool(self.listed)
            case e.SlipForgotten():
                self.rounds[-1].reset_to_not_begun()
                self.notices.show_again((event.round, 0))
            case e.RulesChanged():
                self._change_rules(event.rules)
            case e.FinalsCalled():
                self.finals_called = True
            case e.LotsDrawn():
                self.lots = event.order
            case e.Announced() | e.AnnouncementEnded() | e.BreakEnded() | e.DrawHidden():
                self.notices.apply(event, len(self.rounds))
            case e.DrawHeld():
                self.draws[event.number] = event
                self.notices.apply(event, len(self.rounds))
            case e.DrawUndone():
                del self.draws[event.number]
                self.notices.apply(event, len(self.rounds))
            case e.GameAdded():
                self.finals_called = False
                self.rules = replace(self.rules, games=event.game)
            case e.NightEnded():
                self.ended_early, self._ended_early_at = True, event.at
                self.notices.hide_all()
                self.pause = self.pause or e.Paused(event.at, until_someone_returns=False)
            case e.NightResumed():
                self.ended_early = False
                self.apply(e.Unpaused(event.at))
                self.notices.show_again(None)
            case e.VirtualDiceSet():
                self.way, self.dice = Way.ON_SCREEN, event.dice
            case e.BuncoShowing():
                self.rounds[-1].tables[event.roll.table - 1].showing = event.roll
                self.rolls_made += 1
            case e.PlayerAway() | e.PlayerBack():
                self.players[event.player].away = isinstance(event, e.PlayerAway)
            case e.Paused():
                self.pause = event
            case e.Unpaused():
                if self.pause and self.round and self.round.started_at is not None:
                    self.round.paused_for += event.at - max(self.pause.at, self.round.started_at)
                if self.way.rolls_dice and self.pause and not self.pause.until_someone_returns:
                    self.notices.hide_for_play(len(self.rounds))
                self.pause, self.unpaused_at = None, event.at
            case e.DetailsSet():
                self.details = event.details
            case e.StakesSet():
                self.stakes = event.stakes
            case e.PrizeAwarded():
                self.overruled[event.prize] = event.winners
                (self.extra_prizes.add if event.extra else self.extra_prizes.discard)(event.prize)
            case e.RolledOff():
                # A roll-off stored without `among` replaces all earlier ones.
                earlier = self.roll_offs.get(event.prize, []) if event.among else []
                self.roll_offs[event.prize] = [*earlier, event]
            case e.DoorDrawn():
                self.door_draw = event.order
            case e.PaidSet():
                self.notes_payment = True
                self.paid = (
                    self.paid | {*event.players} if event.paid else self.paid - {*event.players}
                )
            case e.CurrencySet():
                self.fixed_currency = event.currency
            case e.PricesSet():
                self.prices = {**self.prices, **event.prices}
                self.usual_price = event.usual or self.usual_price
            case e.LineAdded():
                self.lines[event.line.id] = event.line
            case e.LineVoided():
                self.lines[event.line] = replace(self.lines[event.line], voided=True)
            case e.TakingsSet():
                draw = self.draws[event.number]
                draw = replace(draw, raffle=replace(draw.raffle, takings=event.takings))
                self.draws[draw.number] = draw
                if self.notices.draw and self.notices.draw.number == draw.number:
                    self.notices.draw = draw
            case e.FundraiserSet():
                self.fundraiser = event.fundraiser
            case e.HouseNotesSet():
                self.house_notes = event.text
            case e.CardEntered():
                # Reinsert the card, so that the dict stays in order of entry.
                self.cards.pop(event.player, None)
                self.cards[event.player] = event
            case e.CardRemoved():
                del self.cards[event.player]
            case _:
                assert_never(event)

    def _can_change_a_card(self, event: e.Event) -> bool:
        """Whether the event can change a card, which most rolls cannot.

        A table's first roll can, because it gives a card to a player there who has left.
        """
        if not isinstance(event, e.Rolled) or event.kind in TRIPLES or event.takes_traveller:
            return True
        table = self.rounds[event.round - 1].tables[event.table - 1]
        return not table.rolls and not all(self.players[p].present for p in table.seats)

    def _note_arrival(self, player: int) -> None:
        late = self.came_after_the_end
        (late.add if self.finished else late.discard)(player)

    def _change_rules(self, rules: Rules) -> None:
        if not rules.same_movement_as(self.rules) and self.round:
            self.withdrawn = None
            self.round.forget_announced()
        self.rules = self.opening_rules = rules
        self.finals_called &= bool(rules.finalists)
        if (round := self.round) and not round.begun:
            self._seat(round.number, round.seating, round.teams, round.final, round.seated_at)

    def _seat(self, number: int, seating: e.Seating, teams: bool, final: bool, at: float) -> None:
        round = Round(number, seating, teams, self.rules, self.tables_planned, final)
        round.seated_at = at
        if self.rounds and not final and len(seating) != self.tables:
            self.tables_before = self.tables
        if number <= len(self.rounds):
            round.follows = self.rounds[number - 1].follows
        elif self.rounds:
            round.follows = self.rounds[-1].winners
        self.rounds = [*self.rounds[: number - 1], round]
        self.withdrawn = None
