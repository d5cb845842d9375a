"""One round across the room: its tables and its bell."""

from functools import cached_property

from bunco.game.events import BellRung, Rolled, Seating, Seats, TravellerGiven
from bunco.game.rules.house import Rules
from bunco.game.rules.scoring import Kind
from bunco.game.seating.sections import sections
from bunco.game.table import Result, Setting, Source, Table


class Round:
    def __init__(
        self,
        number: int,
        seating: Seating,
        teams: bool,
        rules: Rules,
        tables_planned: int,
        final: bool = False,
    ) -> None:
        self.number, self.teams, self.final, self.seating = number, teams, final, seating
        self.game, self.number_in_game = rules.place_of(number)
        self.target = rules.target_of(number)
        # The rules that this round is played under. Changes after it begins do not affect them.
        self.rules = rules = rules.for_finals if final else rules
        self.one_table = not teams and not final and len(seating) == 1
        setting: Setting = "final" if final else "only" if self.one_table else "room"
        self.tables = [Table(n, seats, teams, rules, setting) for n, seats in enumerate(seating, 1)]
        self.table_of = {player: table for table in self.tables for player in table.seats}
        self.sections = sections(len(seating), rules.section_tables, tables_planned)
        # Each player's next table, for sections that finish before the rest of the room.
        self.next_table: dict[int, Table] = {}
        self.announced: list[Seats] = []
        # By each section's first table: its latest next seats, and when they were first shown.
        self._shown: dict[int, tuple[Seating, float]] = {}
        # The winners of the round before, as they were when this one was seated.
        self.follows: list[Seats] = []
        # The tables of every seating that was shown after this round, and then taken back.
        self.withdrawn_tables: list[Seats] = []
        self.started_at: float | None = None
        self.seated_at = self.paused_for = self.over_at = 0.0
        self.bell = False
        # Whether a tap, a result, a Bunco or a traveler roll has been entered for this round.
        self.has_entries = False
        # Whether someone pressed Start or said it is being played, or the host entered a result.
        self.declared = False
        self.rung: BellRung | None = None
        self.rolls: dict[str, Rolled] = {}
        # The table whose result came last.
        self.last_decided_table = 0
        self._started_by_tap = False
        self._turns = 0
        # Indexes, so that one tap never has to look through the whole room.
        self.highlights: dict[str | int, Rolled | TravellerGiven] = {}
        self.handovers: list[TravellerGiven] = []
        self.ringing: list[Table] = []
        self.decided: dict[int, Table] = {}
        # Tables in the order that someone first entered their result. This orders their Buncos.
        self.entry_order: dict[int, Table] = {}

    @property
    def started(self) -> bool:
        return self.started_at is not None

    @property
    def begun(self) -> bool:
        """Whether people have played in these seats: it was started, or something was entered."""
        return self.started or self.has_entries or self.declared

    @property
    def blank(self) -> bool:
        """Whether it has no start, result or roll. Undoing them all makes it blank again."""
        return not (self.started or self.decided or self.rolls)

    @property
    def untouched(self) -> bool:
        """Whether it has no roll, result or bell. It may have been started."""
        has_counts = any(table.host_counts for table in self.entry_order.values())
        return not (self.rolls or self.decided or self.highlights or self.bell or has_counts)

    @property
    def has_unseen_rolls(self) -> bool:
        """Whether some table tapped whole turns or only reported who won."""
        return self._turns > 0 or bool(self.decided_by("table"))

    @property
    def rung_by_hand(self) -> bool:
        return bool(self.rung and not self.rung.by_timer)

    @property
    def complete(self) -> bool:
        return 0 < len(self.tables) == len(self.decided)

    @property
    def winners(self) -> list[Seats]:
        return [table.winners for table in self.tables]

    @cached_property
    def partnerships(self) -> list[frozenset[int]]:
        return [frozenset(side) for table in self.tables for side in table.sides]

    def table(self, number: int) -> Table | None:
        return self.tables[number - 1] if 1 <= number <= len(self.tables) else None

    def decided_by(self, *sources: Source) -> list[Table]:
        """Return the tables whose result came from one of these sources."""
        return [table for table in self.decided.values() if table.source in sources]

    def is_over_at(self, table: Table) -> bool:
        """Whether play has ended at the table. In the finals, each table stops at the goal."""
        return self.bell or (self.final and bool(table.reached_goal))

    def has_moved(self, table: Table) -> bool:
        """Whether the table's section finished early and already has its next seats."""
        return table.seats[0] in self.next_table

    def section_of(self, table: int) -> range:
        return next(section for section in self.sections if table in section)

    def next_seating(self, section: range) -> Seating:
        """Return the next seats of a section that has already moved."""
        players = (player for number in section for player in self.seating[number - 1])
        tables = {self.next_table[player].number: self.next_table[player] for player in players}
        return tuple(tables[number].seats for number in section)

    def announce(self, first: int, seating: Seating, at: float) -> None:
        # Keep the original time if a correction leaves the section's seats unchanged.
        if self._shown.get(first, (None,))[0] != seating:
            self._shown[first] = (seating, at)
        self.announced += seating
        for number, seats in enumerate(seating, first):
            self.next_table |= dict.fromkeys(seats, Table(number, seats, self.teams, self.rules))

    def moved_at(self, table: Table) -> float | None:
        """Return when the table's section was shown its next seats, or None if it has none."""
        return (
            self._shown[self.section_of(table.number).start][1] if self.has_moved(table) else None
        )

    def forget_announced(self) -> None:
        self.announced, self.withdrawn_tables, self.next_table = [], [], {}

    def _unannounce(self, table: int) -> None:
        for number in self.section_of(table) if self.next_table else ():
            for player in self.seating[number - 1]:
                self.next_table.pop(player, None)

    def start(self, at: float, by_tap: bool) -> None:
        self.started_at, self._started_by_tap = at, by_tap
        self.has_entries |= by_tap
        self.declared |= not by_tap

    def add(self, roll: Rolled) -> None:
        table = self.tables[roll.table - 1]
        table.add(roll)
        self.rolls[roll.id] = roll
        self._turns += roll.kind is Kind.TURN
        if roll.takes_traveller or roll.kind is Kind.BUNCO:
            self.highlights[roll.id] = roll
        if table.rang is roll and not self.final:
            self.ringing.append(table)
            self.bell = True

    def shout(self, roll: Rolled) -> None:
        self.has_entries = True
        self.tables[roll.table - 1].shouts += (roll.id,)
        self.add(roll)

    def reset_to_not_begun(self) -> None:
        self.started_at, self.has_entries, self.declared = None, False, False
        self.entry_order.clear()

    def hand_over_traveler(self, given: TravellerGiven) -> None:
        self.has_entries |= given.rolled
        self.highlights[len(self.handovers)] = given
        self.handovers.append(given)

    def take_back_traveler(self) -> None:
        self.handovers.pop()
        del self.highlights[len(self.handovers)]

    def remove_roll(self, roll: Rolled) -> None:
        table = self.tables[roll.table - 1]
        table.remove_roll(roll)
        del self.rolls[roll.id]
        self._turns -= roll.kind is Kind.TURN
        self.highlights.pop(roll.id, None)
        if not table.rang and table in self.ringing:
            self.ringing.remove(table)
        elif table.rang and table not in self.ringing and not self.final:
            self.ringing.append(table)
        self.ring(self.rung)
        if self._started_by_tap and not table.tapped and not any(t.tapped for t in self.tables):
            self.started_at = None

    def ring(self, rung: BellRung | None) -> None:
        self.rung = rung
        self.bell = bool(rung or self.ringing)

    def set_result(self, number: int, result: Result, at: float) -> None:
        """Give a table its result, or replace the one that it has."""
        if not self.complete:
            self.over_at, self.last_decided_table = at, number
        self._unannounce(number)
        table = self.decided[number] = self.tables[number - 1]
        table.decided_at = at
        table.result = result
        if result.source != "pad":
            self.entry_order[number] = table
            self.has_entries = True
            self.declared |= result.source == "host"

    def change_partners(self, number: int, seats: Seats) -> None:
        table = self.tables[number - 1]
        table.reseat(seats)
        self.rolls.update((roll.id, roll) for roll in table.rolls)
        self.highlights.update((r.id, r) for r in table.rolls if r.id in self.highlights)
        self.seating = tuple(each.seats for each in self.tables)
        vars(self).pop("partnerships", None)

    def reopen(self, number: int, keep_written: bool) -> None:
        self._unannounce(number)
        table = self.tables[number - 1]
        table.reopened = table.result if keep_written and table.source != "pad" else None
        table.result = None
        if not keep_written:
            table.host_counts.clear()
        self.decided.pop(number, None)
