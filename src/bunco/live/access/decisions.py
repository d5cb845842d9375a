"""Decides access commands, and checks that a tap comes from the device with the pencil."""

from collections.abc import Sequence
from dataclasses import replace

from bunco.game import commands as c
from bunco.game.decisions.checks import current_round, person, table_in
from bunco.game.ledger import Line
from bunco.game.night import Night
from bunco.game.players import FEWEST_PLAYERS, LONGEST_LABEL, tidy
from bunco.game.referee import Referee
from bunco.game.refusal import AlreadyDone, Malformed, Untimely
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.live.access import commands as a
from bunco.live.access import events as e
from bunco.live.access.public import public_address
from bunco.live.access.rights import Sender, table_for
from bunco.live.access.state import Access
from bunco.live.broadcast.screens import OpenScreens
from bunco.words.money import checked_currency, read_signed_amount

# Deciding changes nothing. It returns steps: commands for the referee, and access events to apply.
Step = c.Command | e.AccessEvent


def decide_access(
    night: Night, access: Access, sender: Sender, command: a.AccessCommand, screens: OpenScreens
) -> Sequence[Step]:
    device = sender.device or ""
    match command:
        case a.ClaimName() | a.JoinLobby() if not access.open and not sender.host:
            raise Untimely("joining-closed")
        case a.SetJoining():
            return [e.JoiningSet(command.open)]
        case a.AddMoney():
            currency = checked_currency(command.currency or night.currency or "USD")
            amount = read_signed_amount(command.amount, currency)
            id = tidy(command.line, LONGEST_LABEL) or str(len(night.lines) + 1)
            return [c.AddLine(Line(id, amount, command.label, 0), currency)]
        case a.AcceptTallies():
            round = current_round(night, command.round)
            if not round.bell:
                raise Untimely("before-bell")
            return [
                c.Confirm(round.number, t.number)
                for t in tables_ready_to_accept(night, access, screens)
            ]
        case a.TakePencil():
            table_in(current_round(night, command.round), command.table)
            return [e.PencilTaken(command.round, command.table, device, sender.player)]
        case a.ClaimName():
            player = person(night, command.player)
            if player.computer:
                raise Malformed("unknown-player", player=player.id)
            # The same phone may ask again, since the first answer may have been lost.
            if access.claims.get(player.id, device) == device:
                return [e.NameClaimed(player.id, device)]
            if not command.move:
                raise Untimely("name-claimed", name=player.name)
            return [e.KeyRenewed("player", player.id), e.NameClaimed(player.id, device, moved=True)]
        case a.JoinLobby():
            if not night.guests_can_join:
                raise Untimely("lobby-closed")
            if claimed := access.player_on_device(device):
                raise AlreadyDone("already-here", name=night.players[claimed].name)
            for unclaimed in access.added_themselves - access.claims.keys():
                player = night.players[unclaimed]
                if not player.present and player.name.casefold() == command.name.strip().casefold():
                    return [c.ReturnPlayer(unclaimed), e.NameClaimed(unclaimed, device)]
            return [c.AddPlayer(command.name), e.NameClaimed(night.next_id, device, typed=True)]
        case a.RenewKey():
            if command.role == "player":
                person(night, command.subject)
            if command.role == "table" and not 1 <= command.subject <= night.tables:
                raise Malformed("unknown-table", table=command.subject)
            subject = command.subject if command.role in ("table", "player") else 0
            gives_up_own_name = (
                command.role == "player" and subject == sender.player and not sender.host
            )
            leaves = gives_up_own_name and _was_added_by_mistake(night, access, subject)
            return [
                *([c.RemovePlayer(subject)] if leaves else []),
                e.KeyRenewed(command.role, subject),
            ]
        case a.DismissAlerts():
            return [e.AlertsDismissed(min(command.count, len(access.alerts)))]
        case a.SetAddress():
            return [e.AddressSet(public_address(command.url))]


def _was_added_by_mistake(night: Night, access: Access, player: int) -> bool:
    """Whether to remove a given-up name: a guest typed it, and it has not played yet."""
    can_go = night.players[player].present and (
        not night.rounds or len(night.present) > FEWEST_PLAYERS
    )
    return player in access.added_themselves and can_go and not night.has_played(player)


def ignoring_offline_pad(
    night: Night, access: Access, screens: OpenScreens, command: c.SetResult
) -> c.SetResult:
    """Mark a result to discard the tapped scores if the pad is offline, since they may be stale."""
    round = night.round if command.round == len(night.rounds) else None
    table = round.table(command.table) if round and command.scores is None else None
    open_and_offline = (
        round and table and not table.result and pad_is_offline(round, table, access, screens)
    )
    return replace(command, forget_scores=True) if open_and_offline else command


def pad_is_offline(round: Round, table: Table, access: Access, screens: OpenScreens) -> bool:
    """Whether the device with the pencil is disconnected, and so may have unsent taps."""
    pencil = access.pencil(round.number, table.number)
    if not pencil or pencil.device == e.EVERYONE:
        return False
    return not screens.has_device(pencil.device)


def tables_ready_to_accept(night: Night, access: Access, screens: OpenScreens) -> list[Table]:
    """Return the tables that `AcceptTallies` confirms: open, with a leader, and not offline."""
    round = night.rounds[-1]
    tapped = (table for table in round.tables if table.tapped and night.way.has_pads)
    with_leader = (table for table in tapped if not table.result and table.leading_side is not None)
    return [table for table in with_leader if not pad_is_offline(round, table, access, screens)]


def steps_with_pencil(
    referee: Referee, access: Access, sender: Sender, tap: c.Roll | c.Undo, command: c.Command
) -> Sequence[Step]:
    """Return a tap's steps. The first tap takes a free pencil; other devices are then refused.

    `command` is the command that carries out the tap.
    """
    if not (found := table_for(referee.night, tap)):
        return [command]
    (round, table), undoes = found, isinstance(tap, c.Undo)
    if isinstance(tap, c.Undo) and tap.command in table.shouts:
        return [command]
    pencil, device = access.pencil(round.number, table.number), sender.device or ""
    holder = e.EVERYONE if isinstance(tap, a.OwnRoll) else device
    may_tap = (device, e.EVERYONE if undoes else holder)
    if pencil and pencil.device not in may_tap:
        # Let the rules refuse first, so that "count it anyway" is offered only if it would work.
        referee.decide(command)
        raise Untimely("no-pencil")
    if undoes:
        was_the_only_tap = len(table.rolls) - len(table.shouts) == 1
        return [command, *([e.PencilDropped(round.number, table.number)] * was_the_only_tap)]
    if pencil and pencil.device == holder:
        return [command]
    return [command, e.PencilTaken(round.number, table.number, holder, sender.player)]
