"""The middle of the desk: who has come, then the tables, then the prizes."""

from bunco.game import commands as c
from bunco.game.night import Stage
from bunco.game.pacing import at_the_table, turn_at
from bunco.game.prizes.awards import awards
from bunco.game.prizes.cards import check_cards
from bunco.game.round import Round
from bunco.game.seating.moving import outdated_signs
from bunco.game.table import Table
from bunco.live.access.commands import AcceptTallies
from bunco.live.access.decisions import acceptable, pad_is_offline
from bunco.live.access.rights import ANY_HOST
from bunco.views.desk.cautions import Caution
from bunco.views.parts.controls import Box, Note, buttons
from bunco.views.parts.guests import gathered
from bunco.views.parts.outcome import between_games, games_won, prize_list
from bunco.views.parts.reports import win_button
from bunco.views.parts.tables import TableJump, status, tally, tile
from bunco.views.scene import Scene
from bunco.views.view import Content

TABLES_IN_A_LARGE_ROOM = 24


def room(scene: Scene) -> Content:
    night, say, link = scene.night, scene.say, scene.link
    match night.stage:
        case Stage.GATHERING:
            check_in = link("door", say("Check-in"), "button" + " primary" * night.has_check_in)
            wishes = link("seats", say("Seating wishes")) if night.has_check_in else None
            return [
                buttons(check_in, link("players", say("Add or remove players")), wishes),
                gathered(scene),
            ]
        case Stage.ROUNDS | Stage.FINALS:
            if night.takes_results() or not night.begun:
                return _round(scene, night.rounds[-1])
            cards = link("cards", say("Cards") + f": {len(night.cards)} / {len(night.present)}")
            if night.finals_are_due:
                return Caution(say("The finals wait, since some cards do not add up."), cards)
            if check_cards(night).looks_wrong:
                return Caution(say("Some cards do not add up."), cards)
            return buttons(cards)
        case Stage.OVER:
            unsettled = [
                say("Still to settle: %(prize)s", prize=scene.names.prize(award.prize))
                for award in awards(night)
                if award.needs_roll_off or award.unawarded
            ]
            settle = [link("prizes", each, "button primary") for each in unsettled]
            changes = Note(link("prizes", say("Roll-offs, payouts and changes")), "")
            return [settle, prize_list(scene), games_won(scene), changes]


def _round(scene: Scene, round: Round) -> Content:
    night, say, room = scene.night, scene.say, scene.room
    ready = acceptable(night, room.access, room.audience) if round.bell and night.tables > 3 else []
    accept = printing = jump = None
    if ready:
        label = scene.count(
            "Accept %(num)s tally as it stands", "Accept %(num)s tallies as they stand", len(ready)
        )
        style = "settles" + " primary" * room.large
        accept = scene.button(ANY_HOST, AcceptTallies(round.number), label, style)
    if not night.takes_results():
        printing = scene.link("files", say("Print the cards and the signs"), "button primary")
    shown = round.tables
    if room.large:
        # First those that need a visit, then those that can be accepted.
        waiting = sorted((t for t in round.tables if not t.result), key=set(ready).__contains__)
        shown, jump = waiting[:TABLES_IN_A_LARGE_ROOM], _jump(scene, round, len(waiting))
    one = _watched if night.way.rolls_dice or not night.takes_results() else _scored
    tiles = [tile(scene, t, status(scene, round, t), one(scene, round, t), t.number) for t in shown]
    return [
        buttons(printing),
        None if room.large and not round.final else between_games(scene),
        _changed_moves(scene, round) or _old_signs(scene, round),
        buttons(accept),
        jump,
        Box("tiles", tiles),
        None if round.begun else _before_the_start(scene, round),
    ]


def _jump(scene: Scene, round: Round, waiting: int) -> Content:
    if not scene.night.way.has_pads:
        return None
    done = scene.say(
        "Tables done: %(done)s of %(all)s. The first that we are waiting for:",
        done=len(round.tables) - waiting,
        all=len(round.tables),
    )
    jump = TableJump(f"{scene.home}/rounds/{round.number}", focused=False)
    return [jump, Note(done, "") if round.begun else None]


def _old_signs(scene: Scene, round: Round) -> Caution | None:
    night, before = scene.night, scene.night.round_before(round)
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
    warning = scene.say(
        "If the signs were printed for %(planned)s, print these again: %(tables)s.",
        planned=scene.count("%(num)s table", "%(num)s tables", night.tables_planned),
        tables=scene.names.tables(old),
    )
    signs = "files/kit.pdf?part=signs&tables=" + ",".join(map(str, old))
    return Caution(warning, scene.link(signs, scene.say("Print these signs")))


def _changed_moves(scene: Scene, round: Round) -> Caution | None:
    night, before = scene.night, scene.night.round_before(round)
    if not before or round.begun or round.final or night.tables <= 4 or night.way.rolls_dice:
        return None
    if round.rules.moves_like(before.rules):
        return None
    signs = scene.link("files/kit.pdf?part=signs", scene.say("Print these signs"))
    return Caution(scene.say("Printed signs still say how to move by the old rules."), signs)


def _before_the_start(scene: Scene, round: Round) -> Content:
    say, again = (
        scene.say,
        scene.button(ANY_HOST, c.DrawSeats(), scene.say("Draw the seats"), "primary"),
    )
    others = Note(
        say("Everyone gets a new seat. Cards that are printed will show the old ones."), ""
    )
    ask = again and again.after_asking(
        "ask-draw", say("Draw again"), say("Draw the seats again?"), others
    )
    last = scene.link(f"rounds/{round.number - 1}", say("Check the last round"))
    changes = [
        scene.link("players", say("Add or remove players")),
        None if round.final else scene.link("seats", say("Seats")),
    ]
    if not scene.night.way.knows_seats:
        last = scene.link("cards", say("Cards"))
    return buttons(*changes, last if round.number > 1 else ask)


def _scored(scene: Scene, round: Round, table: Table) -> Content:
    """A table whose result comes from a pad or from the host."""
    say, link, number = scene.say, scene.link, table.number

    label = say("They won") if table.teams else say("Won")

    def they_won(side: int) -> Content:
        button = win_button(scene, ANY_HOST, round, table, side, label)
        if button:
            button.attributes["aria-label"] = f"{label}: {scene.names.side(table.sides[side])}"
        return button

    links = [
        link(f"rounds/{round.number}/{number}", say("Scores and Buncos"), ""),
        scene.button(ANY_HOST, c.Reopen(round.number, number), say("Reopen"), "quiet"),
    ]
    return [
        tally(
            scene,
            round,
            table,
            () if table.on_points or table.result else [*map(they_won, range(len(table.sides)))],
        ),
        None if table.result else _advice(scene, round, table),
        Note(links, "links"),
    ]


def _advice(scene: Scene, round: Round, table: Table) -> Content:
    say, access, audience = scene.say, scene.room.access, scene.room.audience
    if not scene.night.way.has_pads:
        return None
    if table.on_points:
        return scene.link(f"table/{table.number}", say("Keep score"), icon="pencil")
    if round.bell and pad_is_offline(round, table, access, audience):
        return Note(say("The pad is offline, and may have taps waiting."), icon="phone")
    has_phone = audience.watches(table.number) or any(p in access.claims for p in table.seats)
    if has_phone or table.tapped or not access.claims:
        return None
    return Note(say("No phone here, so enter the result and any Buncos yourself."), icon="phone")


def _watched(scene: Scene, round: Round, table: Table) -> Content:
    """A table that takes no result from the host: its dice are on screen, or its cards on paper."""
    night, roll_for = scene.night, None
    turn = turn_at(night, table) if night.way.rolls_dice and not night.dice.countdown else None
    if turn and at_the_table(night, turn.roller):
        label = scene.say("Roll for %(name)s", name=scene.names.player(turn.roller))
        roll_for = scene.button(
            ANY_HOST, c.RollFor(round.number, turn.player), label, "quiet settles"
        )
    name = scene.link(f"tables/{table.number}", scene.say("Name the table"), "")
    return [tally(scene, round, table), Note([name, roll_for], "links")]
