"""The desk's controls for the night's length, its end and the countdowns."""

from collections.abc import Callable

from bunco.game import commands as c
from bunco.game.night import Stage
from bunco.game.ways import CALL_TIMES, COUNTDOWNS
from bunco.live.access.rights import ANY_HOST
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Note, Time, time_of


class OverAt(View):
    time: Time
    measured: bool


class Waits(View):
    groups: dict[str, Content]


def evening(ctx: NightContext) -> Content:
    night, say, rules = ctx.night, ctx.say, ctx.night.rules
    if night.stage is Stage.GATHERING:
        return None
    games = ctx.count("%(num)s game", "%(num)s games", rules.games)
    rounds = ctx.count("%(num)s round", "%(num)s rounds", rules.rounds)
    length = Note([f"{games}, {rounds}.", ctx.link("rules", say("Tonight's rules"), "")], "")
    resume = ctx.button(ANY_HOST, c.ResumeNight(), say("Keep playing after all"), "settles")
    add = ctx.button(ANY_HOST, c.AddGame(rules.games + 1), say("Add a game"), "primary")
    end = ctx.button(ANY_HOST, c.EndNight(len(night.rounds)), say("End the night"), "primary")
    more = add and add.after_asking(
        "ask-more",
        say("Add a game"),
        say("Add game %(game)s?", game=rules.games + 1),
        Note(say("The prizes wait until it is played, and it counts toward them."), ""),
    )
    lost = say("Tables that have not finished this round get no win or loss for it.")
    if night.round and night.round.one_table and not night.round.complete:
        lost = say("This round is not finished, so its points do not count.")
    early: Content = end and end.after_asking(
        "ask-end",
        say("End the night early"),
        say("Go to the prizes now?"),
        Note(lost, ""),
    )
    if end and not night.takes_results():
        early = ctx.link("cards", say("End the night early"))
    asked = not night.way.rolls_dice and ctx.room.may(ANY_HOST, c.GiveTraveller(0))
    traveller = ctx.link("traveller", say("Who has the traveler now?")) if asked else None
    go_on = ctx.button(ANY_HOST, c.StartFinals(), say("Go to the finals"), "primary")
    left = Note(say("The cards count as they are now."), "")
    finals = go_on and go_on.after_asking(
        "ask-finals", say("Go to the finals"), say("Go to the finals now?"), left
    )
    may_change = ctx.room.may(ANY_HOST, c.ChangeRules({}))
    change = ctx.link("rules/change", say("Change the rules")) if may_change else None
    return [length, change, traveller, resume, more, finals, early]


def not_started(ctx: NightContext) -> Content:
    label = ctx.say("The round has not started after all")
    return ctx.button(ANY_HOST, c.TakeBackStart(len(ctx.night.rounds)), label, "settles")


def finish(ctx: NightContext) -> OverAt | None:
    if not (end := ctx.room.forecast.of(ctx.night)):
        return None
    time = time_of(ctx.words, end.since + end.remaining.p50)
    return OverAt(time, bool(end.rounds))


def waits(ctx: NightContext) -> Waits | None:
    night, dice, say = ctx.night, ctx.night.dice, ctx.say

    def choices(
        waits: tuple[int, ...], chosen: int, command: Callable[[int], c.SetWaits]
    ) -> Content:
        pressed = {seconds: str(seconds == chosen).lower() for seconds in waits}
        return [
            ctx.button(
                ANY_HOST, command(each), str(each or say("Off")), "grows", aria_pressed=state
            )
            for each, state in pressed.items()
        ]

    if not night.way.rolls_dice or night.finished:
        return None
    groups: dict[str, Content] = {}
    if not dice.one_device:
        patient = c.SetWaits(COUNTDOWNS[0], only_if_disconnected=True)
        label, state = say("As long as they are connected"), str(dice.only_if_disconnected).lower()
        groups[say("Seconds to roll")] = [
            ctx.button(ANY_HOST, patient, label, "grows", aria_pressed=state),
            choices(COUNTDOWNS, -1 if dice.only_if_disconnected else dice.countdown, c.SetWaits),
        ]
    if night.rules.must_call:
        calls = choices(CALL_TIMES, dice.call_seconds, lambda each: c.SetWaits(call_seconds=each))
        groups[say("Seconds to call a Bunco")] = calls
    return Waits(groups) if groups else None
