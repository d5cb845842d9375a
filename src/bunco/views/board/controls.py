"""The buttons with which a host runs the night on the board itself."""

from bunco.game import commands as c
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.live.access.rights import ANY_HOST
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.player.reports import result_question, win_button
from bunco.views.widgets.controls import Box, Note, asks
from bunco.views.widgets.tables import side_style

MOST_TABLES = 8


class Pair(View):
    """A side's names, each with a note: that the player rolls first, or has rolled a Bunco."""

    names: list[tuple[str, str]]
    won: bool
    score: str


def pairs(ctx: NightContext, round: Round, table: Table) -> Box:
    """Return each side as a button that reports it as the winner."""

    def note(player: int) -> str:
        if buncos := table.buncos[player]:
            return ctx.words.count("%(num)s Bunco", "%(num)s Buncos", buncos)
        return ctx.say("rolls first") if player == table.seats[0] and not round.begun else ""

    def side(at: int, players: tuple[int, ...]) -> Content:
        scores, won = (
            table.scores if table.tapped or table.result else None,
            players == table.winners,
        )
        names = [(ctx.names.player(p), note(p)) for p in players]
        pair = Pair(names, won, str(scores[at]) if scores else "")
        style = f"pair-of {side_style(table, at)}"
        button = None if won else win_button(ctx, ANY_HOST, round, table, at, pair, style)
        if button:
            button.attributes["aria-label"] = ctx.say(
                "%(names)s won", names=ctx.names.side(players)
            )
        return button or Box(style + " won" * won, pair)

    return Box("pairs", [side(*each) for each in enumerate(table.sides)])


def enter_scores(ctx: NightContext, round: Round, table: Table) -> Content:
    """Return the button for a table where points decide, with the dialog that it opens."""
    button = asks(f"ask-won-{round.number}", ctx.say("Enter the scores"), "primary")
    return [button, result_question(ctx, round, table)]


def undo_latest(ctx: NightContext) -> Box | None:
    """Return the latest result or Bunco, with a button that takes it back."""
    done: list[tuple[float, str, c.Command]] = []
    say, names = ctx.say, ctx.names
    for round in ctx.night.rounds[-2:]:
        for table in round.tables:
            for roll in map(round.rolls.__getitem__, table.shouts):
                what = say("Bunco! %(names)s", names=names.player(roll.player or 0))
                done.append((roll.at, what, c.Undo(round.number, roll.id)))
            if table.result:
                what = say("%(names)s won", names=names.side(table.winners))
                done.append((table.decided_at, what, c.Reopen(round.number, table.number)))
    if not done:
        hint = Note(say("After the bell, tap the winners at each table."), "grows")
        return Box("last", hint) if ctx.night.in_play and not ctx.night.one_table else None
    _, what, command = max(reversed(done), key=lambda each: each[0])
    undo = ctx.button(ANY_HOST, command, say("Undo"), "settles", "undo")
    return Box("last", [Note(what, "grows"), undo]) if undo else None
