"""Asks the sender when a command looks like a slip, or would move people who may be playing.

The page shows the question, and sends the same command again with the chosen answer.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.consequences import consequences
from bunco.game.decisions.late import Tap, is_late
from bunco.game.referee import Referee
from bunco.game.refusal import Untimely
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.game.timing import (
    is_too_soon_for_a_result,
    moving_until,
    seats_may_be_in_use,
    section_may_be_playing,
)
from bunco.live.access.rights import table_for

_CHANGES_WHO_PLAYS = (c.AddPlayer, c.RemovePlayer, c.ReturnPlayer, c.KeepAtTable, c.ChangeRules)
_CHANGES_THE_FINALISTS = (c.EnterCard, c.RemoveCard, c.AddGame)


_Result = c.SetResult | c.ReportWin | c.Reopen


class Question(Untimely):
    """A refusal that asks the sender something. Its `answers` parameter lists the choices."""


@dataclass
class SlipChecker:
    """Checks one command from a page. `answers` are those that the sender has given so far."""

    referee: Referee
    answers: Collection[object]
    now: float
    from_host: bool
    pad_is_offline: bool

    def clarify(self, command: c.Command) -> c.Command:
        """Return the command that the sender meant, or raise a `Question` to find out."""
        night = self.referee.night
        found = table_for(night, command)
        is_open = found and found[0] is night.in_play and not found[1].result
        match command:
            case c.ReportWin() if found and command.winners and not _is_a_side(found[1], command):
                raise Untimely("seats-changed", table=command.table)
            case c.Roll(dice=dice) if found and is_open and dice == (found[0].target,) * 3:
                command = self._ask_which_round(found[0], command)
            case c.DrawAgain():
                self._ask_before_replacing_winner(command)
            case c.UndoDraw():
                self.referee.decide(command)
                draw = self.referee.night.draws[command.number]
                self._answer_or_ask("cancel-draw", "cancel-draw", draw=draw)
            case c.ReportWin() if found and is_open:
                self.referee.decide(command, self.now)
                self._ask_if_too_soon(*found)
                command = self._ask_if_pad_disagrees(found[1], command)
            case c.ShoutBunco() if found and is_open:
                self.referee.decide(command, self.now)
                command = self._ask_which_round(found[0], command)
            case _:
                pass
        if isinstance(command, Tap) and self._comes_late(command):
            command = c.LateTap(command)
        return self._ask_if_round_started(command)

    def _answer_or_ask(self, code: str, *answers: str, **params: object) -> str:
        """Return the sender's answer to this question, or raise the question."""
        for answer in answers:
            if answer in self.answers:
                return answer
        raise Question(code, answers=answers, **params)

    def _ask_before_replacing_winner(self, command: c.DrawAgain) -> None:
        """Ask unless the draw is on screen, with its Undo. Other winners have their prizes."""
        self.referee.decide(command)
        night = self.referee.night
        if (draw := night.draws[command.number]) != night.notices.draw:
            self._answer_or_ask("replace-winner", "draw-again", draw=draw)

    def _ask_if_too_soon(self, round: Round, table: Table) -> None:
        # A host may be catching up from paper, so ask a host only about the table decided last.
        last = self.referee.night.round_before(round)
        may_be_a_slip = not self.from_host or (last and last.last_decided_table == table.number)
        if may_be_a_slip and is_too_soon_for_a_result(round, self.now):
            self._answer_or_ask("round-just-began", "round-is-over", round_name=round.number)

    def _ask_if_pad_disagrees(self, table: Table, report: c.ReportWin) -> c.ReportWin:
        side = table.leading_side if table.tapped and report.scores is None else None
        if side is None or sorted(report.winners) == sorted(table.sides[side]):
            return report
        # The desk has just told the host not to trust that score.
        if self.from_host and self.pad_is_offline:
            return report
        ahead, score = table.sides[side], "–".join(map(str, sorted(table.tally, reverse=True)))
        params = {"ahead": ahead, "winners": report.winners, "score": score}
        if (
            self._answer_or_ask("pad-disagrees", "pad-is-right", "pad-is-wrong", **params)
            == "pad-is-wrong"
        ):
            return report
        return replace(report, winners=ahead, scores=tuple(table.tally))

    def _ask_which_round(self, round: Round, bunco: c.Roll | c.ShoutBunco) -> c.Command:
        """Ask which round a Bunco is for. While people change seats, it is likely the last one."""
        night, player = self.referee.night, bunco.player or 0
        last = night.round_before(round)
        if not last or player not in last.table_of or not night.way.has_pads:
            return bunco
        if "last-round" in self.answers or self.now < (moving_until(night, round) or 0):
            params = {"round_name": round.number, "last_round_name": last.number}
            if (
                self._answer_or_ask("which-round", "last-round", "this-round", **params)
                == "last-round"
            ):
                return c.ShoutBunco(last.number, player, bunco.another or False, bunco.id)
        return bunco

    def _comes_late(self, tap: Tap) -> bool:
        night = self.referee.night
        if not night.way.has_pads or not (found := table_for(night, tap)):
            return False
        round, table = found
        if isinstance(tap, c.ShoutBunco) and table.source == "pad":
            # Until the players have moved, a Bunco reopens their table for them to confirm again.
            return round is not night.reopenable or seats_may_be_in_use(night, self.now)
        has_its_score = isinstance(tap, c.Roll) and table.source == "table" and table.scores
        return bool(has_its_score) or is_late(night, round, table)

    def _ask_if_round_started(self, command: c.Command) -> c.Command:
        if not _moves_people_who_may_be_playing(self.referee, command, self.now):
            return command
        round = len(self.referee.night.rounds)
        # A result of the round in play moves only a section that is ready for the next.
        round += isinstance(command, _Result) and command.round == round
        if isinstance(command, c.Reopen):
            self._answer_or_ask("reopening-takes-seats", "not-started", round_name=round)
            return command
        answer = self._answer_or_ask(
            "has-round-started", "started", "not-started", round_name=round
        )
        return c.KeepingSeats(command) if answer == "started" else command


def _is_a_side(table: Table, report: c.ReportWin) -> bool:
    return sorted(report.winners) in map(sorted, table.sides)


def clarify_for_api(referee: Referee, command: c.Command, now: float) -> c.Command:
    """Keep the seats if a changed win would move people mid-round. API clients cannot be asked."""
    if isinstance(command, c.ReportWin) and _moves_people_who_may_be_playing(referee, command, now):
        return c.KeepingSeats(command)
    return command


def _moves_people_who_may_be_playing(referee: Referee, command: c.Command, now: float) -> bool:
    """Whether the command would reseat a round in play. Raises if it would be refused anyway."""
    if not (round := referee.night.in_play):
        return False
    if isinstance(command, _Result) and command.round == round.number:
        return _reseats_an_early_section(referee, round, command, now)
    if not seats_may_be_in_use(referee.night, now):
        return False
    if round.number == 1 and not round.final:
        # These seats are often shown long before play, so only a real move is worth a question.
        return isinstance(command, _CHANGES_WHO_PLAYS) and _moves_someone(referee, round, command)
    return _reseats_the_round(referee, round, command, now)


def _reseats_an_early_section(referee: Referee, round: Round, result: _Result, now: float) -> bool:
    table = round.table(result.table)
    if not table or not section_may_be_playing(referee.night, table, now):
        return False
    events = referee.decide(result, now)
    winners = (event.winners for event in events if isinstance(event, e.ResultSet))
    return next(winners, ()) != table.winners


def _moves_someone(referee: Referee, round: Round, command: c.Command) -> bool:
    """Whether someone who has a seat would get another table or another team."""
    changed = referee.night.with_players(referee.decide(command))
    for event in consequences(changed, referee.chance):
        if isinstance(event, e.RoundSeated):
            before, after = _places(round.seating, round.teams), _places(event.seating, event.teams)
            return any(before[p] != after[p] for p in changed.present if p in before)
    return False


def _places(seating: e.Seating, teams: bool) -> dict[int, tuple[int, int | None]]:
    """Return each player's table, and team if there are teams."""
    return {
        player: (table, seat % 2 if teams else None)
        for table, seats in enumerate(seating)
        for seat, player in enumerate(seats)
    }


def _reseats_the_round(referee: Referee, round: Round, command: c.Command, now: float) -> bool:
    if isinstance(command, _CHANGES_WHO_PLAYS + _CHANGES_THE_FINALISTS):
        referee.decide(command, now)
        return round.final or isinstance(command, _CHANGES_WHO_PLAYS)
    tap = command.tap if isinstance(command, c.LateTap) else command
    if not isinstance(tap, Tap | _Result) or tap.round >= round.number:
        return False
    withdraws = any(isinstance(event, e.SeatingWithdrawn) for event in referee.decide(command, now))
    changes_a_card = not isinstance(tap, c.Roll) or bool(tap.dice)
    return withdraws or (round.final and changes_a_card)
