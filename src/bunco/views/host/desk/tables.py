"""The middle of the desk: the guests, the tables or the prizes, depending on the stage."""

from bunco.game import commands as c
from bunco.game.night import Stage
from bunco.game.pacing import at_the_table, turn_at
from bunco.game.prizes.awards import awards
from bunco.game.prizes.cards import check_cards
from bunco.game.round import Round
from bunco.game.seating.moving import outdated_signs
from bunco.game.table import Table
from bunco.live.access.commands import AcceptTallies
from bunco.live.access.decisions import pad_is_offline, tables_ready_to_accept
from bunco.live.access.rights import ANY_HOST
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content
from bunco.views.host.desk.cautions import Caution
from bunco.views.player.reports import bunco_button, shouts, win_button
from bunco.views.widgets.controls import Box, Note, buttons
from bunco.views.widgets.guests import gathered
from bunco.views.widgets.outcome import between_games, games_won, leaders, prize_list
from bunco.views.widgets.tables import TableJump, status, tally, tile

TABLES_IN_A_LARGE_ROOM = 24


def room(ctx: NightContext) -> Content:
    night, say, link = ctx.night, ctx.say, ctx.link
    match night.stage:
        case Stage.GATHERING:
            check_in = link("door", say("Check-in"), "button" + " primary" * night.has_check_in)
            wishes = link("seats", say("Seating wishes")) if night.has_check_in else None
            return [
                buttons(check_in, link("players", say("Add or remove players")), wishes),
                gathered(ctx),
            ]
        case Stage.ROUNDS | Stage.FINALS:
            if night.takes_results() or not night.begun:
                return _round(ctx, night.rounds[-1])
            cards = link("cards", say("Cards") + f": {len(night.cards)} / {len(night.present)}")
            if night.finals_are_due:
                return Caution(say("The finals wait, since some cards do not add up."), cards)
            if check_cards(night).looks_wrong:
                return Caution(say("Some cards do not add up."), cards)
            return buttons(cards)
        case Stage.OVER:
            unsettled = [
                say("Still to settle: %(prize)s", prize=ctx.names.prize(award.prize))
                for award in awards(night)
                if award.needs_roll_off or award.unawarded
            ]
            settle = [link("prizes", each, "button primary") for each in unsettled]
            changes = Note(link("prizes", say("Roll-offs, payouts and changes")), "")
            return [settle, prize_list(ctx), games_won(ctx), changes]


def _round(ctx: NightContext, round: Round) -> Content:
    night, say, room = ctx.night, ctx.say, ctx.room
    ready = (
        tables_ready_to_accept(night, room.access, room.screens)
        if round.bell and night.tables > 3
        else []
    )
    accept = printing = jump = None
    if ready:
        label = ctx.count(
            "Accept %(num)s score as it is", "Accept %(num)s scores as they are", len(ready)
        )
        style = "settles" + " primary" * room.large
        accept = ctx.button(ANY_HOST, AcceptTallies(round.number), label, style)
    if not night.takes_results():
        printing = ctx.link("files", say("Print the cards and the signs"), "button primary")
    shown = round.tables
    if room.large:
        # List the tables that need a visit before those whose tally can be accepted.
        waiting = sorted((t for t in round.tables if not t.result), key=set(ready).__contains__)
        shown, jump = waiting[:TABLES_IN_A_LARGE_ROOM], _jump(ctx, round, len(waiting))
    one = (
        _read_only_tally if night.way.rolls_dice or not night.takes_results() else _result_controls
    )
    tiles = [tile(ctx, t, status(ctx, round, t), one(ctx, round, t), t.number) for t in shown]
    return [
        buttons(printing),
        None if room.large and not round.final else between_games(ctx),
        _changed_moves(ctx, round) or _old_signs(ctx, round),
        buttons(accept),
        jump,
        Box("tiles", tiles),
        Box("panel", leaders(ctx, 8))
        if round.one_table and round.number > 1 and night.way.knows_seats
        else None,
        None if round.begun else _before_the_start(ctx, round),
    ]


def _jump(ctx: NightContext, round: Round, waiting: int) -> Content:
    if not ctx.night.way.has_pads:
        return None
    done = ctx.say(
        "Tables done: %(done)s of %(all)s. We are still waiting for:",
        done=len(round.tables) - waiting,
        all=len(round.tables),
    )
    jump = TableJump(f"{ctx.home}/rounds/{round.number}", focused=False)
    return [jump, Note(done, "") if round.begun else None]


def _old_signs(ctx: NightContext, round: Round) -> Caution | None:
    night, before = ctx.night, ctx.night.round_before(round)
    resized = not (round.begun or round.final) and (
        not before or len(before.tables) != night.tables
    )
    if (
        not resized
        or night.tables <= 4
        or night.way.rolls_dice
        or not (old := outdated_signs(night))
    ):
        return None
    planned = night.tables_before if night.tables == night.tables_planned else night.tables_planned
    warning = ctx.say(
        "If the signs were printed for %(planned)s, print these again: %(tables)s.",
        planned=ctx.count("%(num)s table", "%(num)s tables", planned),
        tables=ctx.names.tables(old),
    )
    signs = "files/kit.pdf?part=signs&tables=" + ",".join(map(str, old))
    return Caution(warning, ctx.link(signs, ctx.say("Print these signs")))


def _changed_moves(ctx: NightContext, round: Round) -> Caution | None:
    night, before = ctx.night, ctx.night.round_before(round)
    if not before or round.begun or round.final or night.tables <= 4 or night.way.rolls_dice:
        return None
    if round.rules.same_movement_as(before.rules):
        return None
    signs = ctx.link("files/kit.pdf?part=signs", ctx.say("Print these signs"))
    return Caution(ctx.say("Printed signs still say how to move by the old rules."), signs)


def _before_the_start(ctx: NightContext, round: Round) -> Content:
    say, again = (
        ctx.say,
        ctx.button(ANY_HOST, c.DrawSeats(), ctx.say("Assign seats"), "primary"),
    )
    others = Note(
        say("Everyone gets a new seat. Cards that are printed will show the old ones."), ""
    )
    ask = again and again.after_asking(
        "ask-draw", say("Shuffle the seats"), say("Assign the seats again?"), others
    )
    last = ctx.link(f"rounds/{round.number - 1}", say("Check the last round"))
    changes = [
        ctx.link("players", say("Add or remove players")),
        None if round.final else ctx.link("seats", say("Seats")),
    ]
    if not ctx.night.way.knows_seats:
        last = ctx.link("cards", say("Cards"))
    return buttons(*changes, last if round.number > 1 else ask)


def _result_controls(ctx: NightContext, round: Round, table: Table) -> Content:
    """Return the tile content for a table whose result comes from a pad or the host."""
    say, link, number = ctx.say, ctx.link, table.number

    label = say("They won") if table.teams else say("Won")

    def they_won(side: int) -> Content:
        button = win_button(ctx, ANY_HOST, round, table, side, label)
        if button:
            button.attributes["aria-label"] = f"{label}: {ctx.names.side(table.sides[side])}"
        return button

    links = [
        link(f"rounds/{round.number}/{number}", say("Scores and Buncos"), ""),
        bunco_button(ctx, round, table),
        ctx.button(ANY_HOST, c.Reopen(round.number, number), say("Reopen"), "quiet"),
    ]
    return [
        tally(
            ctx,
            round,
            table,
            () if table.on_points or table.result else [*map(they_won, range(len(table.sides)))],
        ),
        None if table.result else _advice(ctx, round, table),
        shouts(ctx, round, table),
        Box("links", links),
    ]


def _advice(ctx: NightContext, round: Round, table: Table) -> Content:
    say, access, screens = ctx.say, ctx.room.access, ctx.room.screens
    if not ctx.night.way.has_pads:
        return None
    if table.on_points:
        return ctx.link(f"table/{table.number}", say("Keep score"), icon="pencil")
    if round.bell and pad_is_offline(round, table, access, screens):
        return Note(say("The score pad is offline, and may have taps waiting."), icon="phone")
    has_phone = screens.watches(table.number) or any(p in access.claims for p in table.seats)
    if has_phone or table.tapped or not access.claims:
        return None
    return Note(say("No phone here, so enter the result and any Buncos yourself."), icon="phone")


def _read_only_tally(ctx: NightContext, round: Round, table: Table) -> Content:
    """Return read-only tile content, for a table with dice on screen or cards on paper."""
    night, roll_for = ctx.night, None
    waits = night.dice.only_if_disconnected or not night.dice.countdown
    turn = turn_at(night, table) if night.way.rolls_dice and waits else None
    if turn and at_the_table(night, turn.roller):
        label = ctx.say("Roll for %(name)s", name=ctx.names.player(turn.roller))
        roll_for = ctx.button(
            ANY_HOST, c.RollFor(round.number, turn.player), label, "quiet settles"
        )
    return [tally(ctx, round, table), roll_for]
