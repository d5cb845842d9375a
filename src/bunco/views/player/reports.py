"""Controls for a table to report who won and who rolled a Bunco, without tapping its score."""

from typing import NamedTuple

from bunco.game import commands as c
from bunco.game.events import Seats
from bunco.game.finals import place_of_table
from bunco.game.prizes.cards import is_unlikely
from bunco.game.round import Round
from bunco.game.rules.scoring import Kind
from bunco.game.seating.individuals import moves_lowest_down
from bunco.game.table import Table
from bunco.game.timing import moving_until
from bunco.live.access.rights import Sender, guests_locked_at, table_sender
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Box, Button, Dialog, Note, Switch, asks, button_for
from bunco.views.widgets.tables import side_style


class ScoreBox(NamedTuple):
    who: str
    value: str
    least: int


class ScoreForm(View):
    boxes: list[ScoreBox]
    required: bool
    save: Button


class Subheading(View):
    text: str


def win_button(
    ctx: NightContext,
    sender: Sender,
    round: Round,
    table: Table,
    side: int,
    label: Content,
    style: str = "",
) -> Button | None:
    winners = table.sides[side]
    who, say = ctx.names.side(winners), ctx.say
    report = c.ReportWin(round.number, table.number, winners, only_if_open=not table.result)
    button = ctx.button(
        sender, report, label, f"settles {style}", data_roll=say("Won"), data_who=who
    )
    return button if not button or sender.host else _disabled_while_moving(ctx, round, button)


def _disabled_while_moving(ctx: NightContext, round: Round, button: Button) -> Button:
    """Disable the button while players change seats.

    All four players may report the same result. Once the first report seats the next round, a
    later tap must not decide that round.
    """
    button.attributes["data-from"] = moving_until(ctx.night, round)
    return button


def who_won(ctx: NightContext, round: Round, table: Table, ours: int | None) -> list[Button | None]:
    """Return the buttons that report the winner, with the viewer's side (`ours`) first.

    In individual play, a table whose points matter is asked for its scores instead.
    """
    say, us = ctx.say, table_sender(table.number)
    if not table.teams:
        by_scores = table.on_points or moves_lowest_down(round, table.number)
        label = say("Enter the scores") if by_scores else say("Who won?")
        mine = ours is not None and not by_scores
        return [
            win_button(ctx, us, round, table, ours or 0, say("I won"), "won-by grows")
            if mine
            else None,
            _disabled_while_moving(
                ctx, round, asks(f"ask-won-{round.number}", label, "large grows")
            ),
        ]

    def won(side: int) -> Button | None:
        # A player changes teams all night, so a player's own buttons have no team color.
        look = side_style(table, side) if ours is None else "" if side == ours else "theirs"
        label = say("We won") if side == ours else say("They won")
        return win_button(ctx, us, round, table, side, label, f"won-by grows {look}")

    return [won(side) for side in ((1, 0) if ours else (0, 1))]


def result_question(ctx: NightContext, round: Round, table: Table) -> Dialog:
    """Return the dialog with everything that the table's players can enter or correct."""
    say, names, us = ctx.say, ctx.names, table_sender(table.number)
    where = (round.number, table.number)

    def label(side: tuple[int, ...]) -> str:
        who = names.side(side)
        return (
            say("No, %(name)s won", name=who) if table.result else say("%(names)s won", names=who)
        )

    others = [
        win_button(ctx, us, round, table, at, label(side), "large")
        for at, side in enumerate(table.sides)
        if not table.on_points and side != table.winners
    ]
    reopen = ctx.button(us, c.Reopen(*where), say("Take the result back"))
    forgotten = shout_choices(ctx, round, table, table.seats, "") if table.result else None
    ways: Content = [others, _score_form(ctx, round, table)]
    if moves_lowest_down(round, table.number):
        drawn = Note(
            say("If you enter only the winner, Bunco picks at random who goes to the bottom table.")
        )
        ways = [_score_form(ctx, round, table), drawn, others]
    content: Content = [
        ways,
        shouts(ctx, round, table),
        [Subheading(say("A Bunco that was forgotten")), forgotten] if forgotten else None,
        reopen,
    ]
    heading = (
        f"{names.round(round)}, {names.to_table(place_of_table(ctx.night, round, table.number))}"
    )
    return Dialog(f"ask-won-{round.number}", heading, content)


def _score_form(ctx: NightContext, round: Round, table: Table) -> ScoreForm | None:
    report = c.ReportWin(round.number, table.number, only_if_open=not table.result)
    if not ctx.room.may(table_sender(table.number), report):
        return None
    known = table.scores if table.result else None
    # In individual play a blank counts as 0, so prefill Bunco points to avoid losing them.
    buncos = [roll for roll in table.triples if roll.kind is Kind.BUNCO and not table.teams]

    def box(at: int, side: Seats) -> ScoreBox:
        side_buncos = [roll for roll in buncos if roll.side == at]
        value = known[at] if known else sum(roll.points for roll in side_buncos) or ""
        # Shouted Buncos set the minimum score. A wrong one can be undone next to the form.
        shouted = sum(roll.points for roll in side_buncos if roll.id in table.shouts)
        return ScoreBox(ctx.names.side(side), str(value), 0 if round.rules.wipeout else shouted)

    boxes = [box(*each) for each in enumerate(table.sides)]
    said = {"data_roll": ctx.say("Points"), "data_who": ctx.names.round(round)}
    save = button_for(report, ctx.say("Save the scores"), "", "", data_with_typed="", **said)
    return ScoreForm(boxes, table.teams, save)


def change_button(ctx: NightContext, round: Round, table: Table) -> Content:
    if table.source not in ("pad", "table") or ctx.room.guests_are_locked_out:
        return None
    change = asks(f"ask-won-{round.number}", ctx.say("Change"), "quiet")
    locked_at = guests_locked_at(ctx.night)
    return change if locked_at is None else Switch(locked_at, change, None)


def keep_the_score(ctx: NightContext, round: Round, table: Table) -> Button | None:
    """Return a button that saves the tapped score after someone reported only the winner.

    Only the person at the pad knows whether the tapped score is complete.
    """
    agrees = table.leading_side is not None and table.sides[table.leading_side] == table.winners
    if not (table.source == "table" and table.tapped and agrees) or table.scores:
        return None
    report = c.ReportWin(round.number, table.number, table.winners, tuple(table.tally))
    label = ctx.say("Keep %(score)s", score=spelt_score(table.tally))
    return ctx.button(table_sender(table.number), report, label, "primary settles")


def spelt_score(scores: list[int] | tuple[int, ...]) -> str:
    return "–".join(map(str, sorted(scores, reverse=True)))


def last_result(ctx: NightContext, number: int | None, on_pad: bool) -> Content:
    """Return the table's result in the previous round, while that round can still be corrected."""
    last = ctx.night.reopenable
    table = last.table(number or 0) if last and last is not ctx.night.in_play else None
    if not last or not table or not table.result:
        return None
    won = ctx.say("%(names)s won", names=ctx.names.side(table.winners))
    score = f" {spelt_score(table.scores)}" if table.scores and table.teams else ""
    unlikely = is_unlikely(last.rules, table.scores, {})
    odd = ctx.say("A number is unusually high.") if unlikely else ""
    text = Note(f"{ctx.names.round(last)}: {won}{score}. {odd}".rstrip(), "grows")
    change = change_button(ctx, last, table)
    strip = Box("last", [text, keep_the_score(ctx, last, table) if on_pad else None, change])
    return [strip, result_question(ctx, last, table) if change else None]


def shout_choices(
    ctx: NightContext, round: Round, table: Table, players: tuple[int, ...], style: str
) -> Box | None:
    def choice(player: int) -> Button | None:
        name, shout = ctx.names.player(player), c.ShoutBunco(round.number, player, another=False)
        look = style and f"{style} {side_style(table, table.side_of[player])}"
        said = {"data_roll": ctx.say("Bunco"), "data_who": name}
        return ctx.button(table_sender(table.number), shout, name, look, "", **said)

    choices = [*filter(None, map(choice, players))]
    return Box("choices", choices) if choices else None


def bunco_button(ctx: NightContext, round: Round, table: Table) -> Content:
    """Return a button that asks who at the table rolled a Bunco."""
    if not (who := shout_choices(ctx, round, table, table.seats, "pick")):
        return None
    id, question = (
        f"ask-shout-{table.number}",
        ctx.say("%(roll)s: who rolled it?", roll=ctx.say("Bunco")),
    )
    return [asks(id, ctx.say("Bunco!"), "gold"), Dialog(id, question, who)]


def shouts(ctx: NightContext, round: Round, table: Table) -> Content:
    def line(roll: str) -> Content:
        name = ctx.names.player(round.rolls[roll].player or 0)
        undo = ctx.button(
            table_sender(table.number), c.Undo(round.number, roll), ctx.say("Undo"), "quiet settles"
        )
        return Box("last", [Note(ctx.say("Bunco! %(names)s", names=name), "grows"), undo])

    return list(map(line, table.shouts))
