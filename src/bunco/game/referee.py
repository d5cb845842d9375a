"""The referee, which turns commands into events. All changes to a night go through it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import Random
from typing import assert_never

from bunco.game import commands as c
from bunco.game.decisions import (
    announcing,
    awarding,
    calling,
    evening,
    guests,
    late,
    money,
    on_screen,
    results,
    rolling,
    traveller,
    wishing,
)
from bunco.game.decisions.consequences import consequences
from bunco.game.details import LONGEST_HOUSE_NOTES, tidy_note
from bunco.game.events import (
    DetailsSet,
    Event,
    HouseNotesSet,
    NightOpened,
    RoundSeated,
    SectionSeated,
)
from bunco.game.night import EDITION, Night
from bunco.game.players import checked_names
from bunco.game.prizes.stakes import Prize, Stakes
from bunco.game.refusal import Untimely
from bunco.game.rules.presets import house_rules
from bunco.game.ways import VirtualDice


class Referee:
    """Runs commands on `night`. All randomness comes from `chance`, so a seed repeats a night."""

    def __init__(self, chance: Random, night: Night | None = None) -> None:
        self.chance = chance
        self.night = night or Night()

    def open(
        self,
        names: Iterable[str],
        preset: str = "standard",
        changes: Mapping[str, object] | None = None,
        prizes: Iterable[Prize] | Stakes | None = None,
        *,
        dice: VirtualDice | None = None,
        caller_mode: bool = False,
        at_the_door: bool = False,
        as_listed: bool = False,
    ) -> list[Event]:
        """Begin a new night, not yet seated. The players' ids count from 1 in the order given."""
        if not isinstance(prizes, Stakes):
            prizes = Stakes(None if prizes is None else tuple(prizes))
        rules, names = house_rules(preset, changes), checked_names(names)
        listed = len(names) if at_the_door else 0
        opened = NightOpened(rules, preset, prizes, caller_mode, listed, as_listed, EDITION)
        events = evening.open_night(opened, names, dice)
        self.night = Night(events)
        return events

    def play(self, command: c.Command, now: float = 0.0) -> list[Event]:
        """Carry out a command and return what happened, or raise a `Refusal`."""
        events = self._apply(self.decide(command, now), now)
        if isinstance(command, c.Roll) and command.round == len(self.night.rounds):
            return events
        return events + self._apply(consequences(self.night, self.chance), now)

    def decide(self, command: c.Command, now: float = 0.0) -> list[Event]:
        """Return the command's own events, without its consequences or any change to the night."""
        night, way = self.night, self.night.way
        match command:
            case c.Roll() | c.Confirm() | c.ShoutBunco() if not way.knows_seats:
                raise Untimely("caller-mode")
            case c.SetResult() | c.ReportWin() if not night.takes_results(command.round):
                raise Untimely("caller-mode")
            case c.StartRound() if (
                not way.knows_seats and command.round == len(night.rounds) + 1 > 1
            ):
                return calling.next_round(night, command, now)
            case c.EnterCard():
                return calling.enter_card(night, command)
            case c.RemoveCard():
                return calling.remove_card(night, command)
            case c.Roll():
                if way.rolls_dice:
                    return on_screen.roll(night, command, self.chance, now)
                return rolling.tap(night, command, now)
            case c.ShoutBunco():
                return rolling.shout_bunco(night, command, now)
            case c.LateTap():
                return late.late_tap(night, command.tap, now)
            case c.KeepingSeats():
                return late.keeping_seats(
                    night,
                    command.command,
                    lambda preview, inner: Referee(self.chance, preview).decide(inner, now),
                )
            case c.TakeBackStart():
                return rolling.take_back_start(night, command)
            case c.TakeBackTraveller():
                return traveller.take_back(night, command)
            case c.UndoDrawAgain():
                return announcing.undo_draw_again(night, command)
            case c.Undo():
                return rolling.undo(night, command)
            case c.StartRound():
                return rolling.start_round(night, command, now)
            case c.RingBell() | c.TimeIsUp():
                return rolling.ring_bell(night, command)
            case c.WithdrawBell():
                return rolling.withdraw_bell(night, command)
            case c.Confirm():
                return results.confirm(night, command, now)
            case c.Reopen():
                return results.reopen(night, command)
            case c.SetResult():
                return results.set_result(night, command, now)
            case c.ReportWin():
                return results.report_win(night, command, now)
            case c.GiveTraveller():
                return traveller.give(night, command)
            case c.EndNight():
                return evening.end_night(night, command, now)
            case c.ResumeNight():
                return evening.resume_night(night, now)
            case c.AddGame():
                return evening.add_game(night, command)
            case c.ChangeRules():
                return evening.change_rules(night, night.rules.changed(command.set))
            case c.StartFinals():
                return evening.start_finals(night)
            case c.Announce():
                return announcing.announce(night, command, now)
            case c.EndAnnouncement():
                return announcing.end_announcement(night)
            case c.EndBreak():
                return announcing.end_break(night, now)
            case c.HoldDraw():
                return announcing.hold_draw(night, command, self.chance)
            case c.DrawAgain():
                return announcing.draw_again(night, command, self.chance)
            case c.UndoDraw():
                return announcing.undo_draw(night, command)
            case c.HideDraw():
                return announcing.hide_draw(night)
            case c.DrawSeats():
                return guests.draw_seats(night, command, self.chance)
            case c.ChooseLayout():
                return guests.choose_layout(night, command)
            case c.SwapSeats():
                return guests.swap_seats(night, command)
            case c.SetGroups():
                return wishing.set_groups(night, command)
            case c.StartTogether():
                return wishing.start_together(night, command)
            case c.KeepAtTable():
                return wishing.keep_at_table(night, command)
            case c.AddPlayer():
                return guests.add_player(night, command)
            case c.RemovePlayer():
                return guests.remove_player(night, command)
            case c.ReturnPlayer():
                return guests.return_player(night, command)
            case c.RenamePlayer():
                return guests.rename_player(night, command)
            case c.NameTable():
                return guests.name_table(command)
            case c.RollFor():
                return on_screen.roll_for(night, command, self.chance, now)
            case c.CallBunco() | c.LoseBunco():
                return on_screen.settle_bunco(night, command, now)
            case c.TakeOver():
                return on_screen.take_over(night, command)
            case c.Pause():
                return on_screen.pause(night, command, now)
            case c.Unpause():
                return on_screen.unpause(night, now)
            case c.SetWaits():
                return on_screen.set_waits(night, command)
            case c.SetDetails():
                return [DetailsSet(command.details.checked())]
            case c.SetStakes():
                return awarding.set_stakes(night, command)
            case c.AwardPrize():
                return awarding.award_prize(night, command)
            case c.RollOff():
                return awarding.roll_off(night, command, self.chance)
            case c.SetPaid():
                return money.set_paid(night, command)
            case c.SetPrices():
                return money.set_prices(night, command)
            case c.AddLine():
                return money.add_line(night, command, now)
            case c.VoidLine():
                return money.void_line(night, command)
            case c.SetTakings():
                return money.set_takings(night, command)
            case c.SetFundraiser():
                return money.set_fundraiser(night, command)
            case c.SetHouseNotes():
                return [HouseNotesSet(tidy_note(command.text, LONGEST_HOUSE_NOTES))]
            case _:
                assert_never(command)

    def _apply(self, events: list[Event], now: float) -> list[Event]:
        for place, event in enumerate(events):
            if isinstance(event, RoundSeated | SectionSeated):
                event = events[place] = replace(event, at=now)
            self.night.apply(event)
        return events
