"""The round: its target, its clocks, and the buttons that start and stop it."""

from bunco.game import commands as c
from bunco.game.finals import place_of_table
from bunco.game.pacing import bell_due_at
from bunco.game.prizes.highlights import traveller_holder
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.live.access.rights import ANY_HOST, Sender
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Box, Button, Note, dotted
from bunco.views.widgets.tables import played_elsewhere, table_name
from bunco.words.names import target_name
from bunco.words.rulebook import unusual_choice


class Target(View):
    face: int
    coming: bool = False


class Dice(View):
    faces: tuple[int, ...]


class Countdown(View):
    until: float


class TableTitle(View):
    target: int
    heading: Content
    detail: str
    rung: bool
    timer: Content


class Brand(View):
    pass


class Traveller(View):
    holder: int | None
    name: str
    gone: bool


def round_timer(ctx: NightContext) -> Note | None:
    night = ctx.night
    due = bell_due_at(night) if night.in_play and not night.pause else None
    return Note(Countdown(due), "round-timer") if due else None


def roll_for(ctx: NightContext, round: Round) -> str:
    return ctx.say("Roll for %(target)s", target=target_name(ctx.words, round.target))


def how_a_final_is_won(ctx: NightContext, round: Round) -> str:
    if len(round.tables) == 1:
        return ctx.say("The first to reach %(goal)s is the champion.", goal=round.rules.goal)
    return ctx.say("The first at each table to reach %(goal)s wins.", goal=round.rules.goal)


def next_target(ctx: NightContext, target: int) -> str:
    return ctx.say("Next: %(target)s", target=target_name(ctx.words, target))


def waiting_for(ctx: NightContext, round: Round) -> str:
    open_tables = (table.number for table in round.tables if not table.result)
    waiting = [place_of_table(ctx.night, round, number) for number in open_tables]
    if len(waiting) <= 4:
        return ctx.say("Waiting for %(tables)s.", tables=ctx.names.tables(waiting))
    tables = ctx.count("%(num)s table", "%(num)s tables", len(waiting))
    return ctx.say("Waiting for %(tables)s.", tables=tables)


def paused(ctx: NightContext) -> str:
    if not (pause := ctx.night.pause):
        return ""
    by_itself = pause.until_someone_returns
    return (
        ctx.say("Paused until a player is back.") if by_itself else ctx.say("Paused by the host.")
    )


def start_button(ctx: NightContext, sender: Sender, round: Round) -> Button | None:
    if round.begun and ctx.night.way.has_pads and (round.bell or not round.rules.timed):
        return None
    label = ctx.say("I am ready") if ctx.night.dice.practice else ctx.say("Start the round")
    return ctx.button(sender, c.StartRound(round.number), label, "primary large settles", "bell")


def draw_button(ctx: NightContext) -> Button | None:
    return ctx.button(ANY_HOST, c.DrawSeats(), ctx.say("Assign seats"), "primary large")


def pause_button(ctx: NightContext) -> Button | None:
    pause = ctx.button(ANY_HOST, c.Pause(), ctx.say("Pause"), "settles")
    return pause or ctx.button(ANY_HOST, c.Unpause(), ctx.say("Keep playing"), "primary settles")


def called(ctx: NightContext, round: Round) -> Content:
    """Return the round's display in caller mode, where the app knows no seats or scores."""
    say, night = ctx.say, ctx.night
    if night.finals_are_due:
        return Note(say("The cards are being checked."), "lead")
    if not round.bell:
        return [Box("target", Target(round.target)), round_timer(ctx)]
    if round.number == night.rules.rounds:
        return Note(say("That was the last round. Add up your card and hand it in."), "lead")
    moving = say("Mark your card, and follow the sign on your table.")
    moves = night.tables > 1 and not night.rules.keeps_chairs
    return [
        Note(moving if moves else say("Mark your card."), "lead"),
        Note(next_target(ctx, night.rules.target_of(round.number + 1)), ""),
        Box("target", Target(night.rules.target_of(round.number + 1), coming=True)),
    ]


def after_the_bell(ctx: NightContext, round: Round, table: Table) -> str:
    """Return the rule for play after the bell, or "" if the table simply stops."""
    if not round.bell or table in round.ringing[:1]:
        return ""
    return unusual_choice(ctx.words, round.rules, "at_bell")


def table_title(ctx: NightContext, number: int | None) -> TableTitle | Brand:
    round, names = ctx.night.in_play, ctx.names
    if not round or not number:
        return Brand()
    if round.bell and not round.tables[number - 1].result:
        heading = ctx.say("The bell has rung")
        detail = after_the_bell(ctx, round, round.tables[number - 1]) or names.table(number)
        return TableTitle(round.target, heading, detail, True, round_timer(ctx))
    name = table_name(ctx, number)
    detail = dotted([names.round(round), played_elsewhere(ctx, number)])
    return TableTitle(round.target, name, detail, False, round_timer(ctx))


def traveller(ctx: NightContext) -> Traveller | None:
    night = ctx.night
    if not night.in_play or night.in_play.rules.traveller == "none":
        return None
    if holder := traveller_holder(night):
        return Traveller(holder, ctx.names.player(holder), not night.players[holder].present)
    return Traveller(None, "", gone=False)
