"""Parses incoming commands: JSON or a form's fields, with a `type` and an `id`."""

from collections.abc import Collection, Mapping
from dataclasses import fields
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from bunco.game import commands as c
from bunco.game.refusal import Malformed
from bunco.game.rules.options import nearest
from bunco.live.access import commands as a
from bunco.live.json_size import check_items

LONGEST_ID = 64

AnyCommand = c.Command | a.AccessCommand

# The keys are part of the public API.
API_COMMANDS: dict[str, type[AnyCommand]] = {
    "start-round": c.StartRound,
    "roll": c.Roll,
    "shout-bunco": c.ShoutBunco,
    "undo": c.Undo,
    "ring-bell": c.RingBell,
    "withdraw-bell": c.WithdrawBell,
    "confirm": c.Confirm,
    "reopen": c.Reopen,
    "set-result": c.SetResult,
    "report-win": c.ReportWin,
    "give-traveller": c.GiveTraveller,
    "end-night": c.EndNight,
    "resume-night": c.ResumeNight,
    "add-game": c.AddGame,
    "change-rules": c.ChangeRules,
    "start-finals": c.StartFinals,
    "announce": c.Announce,
    "end-announcement": c.EndAnnouncement,
    "end-break": c.EndBreak,
    "hold-draw": c.HoldDraw,
    "draw-again": c.DrawAgain,
    "hide-draw": c.HideDraw,
    "draw-seats": c.DrawSeats,
    "swap-seats": c.SwapSeats,
    "keep-at-table": c.KeepAtTable,
    "add-player": c.AddPlayer,
    "remove-player": c.RemovePlayer,
    "return-player": c.ReturnPlayer,
    "rename-player": c.RenamePlayer,
    "name-table": c.NameTable,
    "enter-card": c.EnterCard,
    "remove-card": c.RemoveCard,
    "award-prize": c.AwardPrize,
    "roll-off": c.RollOff,
    "set-paid": c.SetPaid,
    "add-money": a.AddMoney,
    "void-money": c.VoidLine,
    "roll-for": c.RollFor,
    "take-over": c.TakeOver,
    "call-bunco": c.CallBunco,
    "pause": c.Pause,
    "unpause": c.Unpause,
    "set-waits": c.SetWaits,
    "accept-tallies": a.AcceptTallies,
    "set-joining": a.SetJoining,
    "renew-key": a.RenewKey,
}
PAGE_COMMANDS = API_COMMANDS | {
    "take-pencil": a.TakePencil,
    "own-roll": a.OwnRoll,
    "choose-layout": c.ChooseLayout,
    "set-groups": c.SetGroups,
    "start-together": c.StartTogether,
    "claim-name": a.ClaimName,
    "join-lobby": a.JoinLobby,
    "set-details": c.SetDetails,
    "set-stakes": c.SetStakes,
    "set-prices": c.SetPrices,
    "set-takings": c.SetTakings,
    "set-fundraiser": c.SetFundraiser,
    "set-house-notes": c.SetHouseNotes,
    "set-address": a.SetAddress,
    "take-back-start": c.TakeBackStart,
    "take-back-traveller": c.TakeBackTraveller,
    "undo-draw": c.UndoDraw,
    "undo-draw-again": c.UndoDrawAgain,
    "dismiss-alerts": a.DismissAlerts,
}
ALL_COMMANDS = PAGE_COMMANDS | {"time-is-up": c.TimeIsUp, "lose-bunco": c.LoseBunco}
_TYPES = {kind: name for name, kind in ALL_COMMANDS.items()}
ADAPTERS: dict[str, TypeAdapter[Any]] = {
    name: TypeAdapter(kind) for name, kind in PAGE_COMMANDS.items()
}
_FIELDS = {
    name: {"type", "id", *(field.name for field in fields(kind))}
    for name, kind in PAGE_COMMANDS.items()
}


class CommandRequest(NamedTuple):
    """A parsed command, with the id that makes it safe to send twice.

    `anyway` counts a tap without the pencil, or a card or a Bunco that is already entered.
    `answers` are the sender's answers to questions that earlier attempts raised.
    """

    id: str
    type: str
    command: AnyCommand
    anyway: bool = False
    answers: Collection[object] = ()


def type_of(command: AnyCommand) -> str:
    return _TYPES[type(command)]


def read_object(text: str | bytes) -> dict[str, Any]:
    if isinstance(text, bytes):
        check_items(text)
    try:
        body = from_json(text, allow_inf_nan=False)
    except ValueError:
        body = None
    if not isinstance(body, dict):
        raise Malformed("not-json")
    return body


def read_request(
    body: Mapping[str, Any],
    known: Mapping[str, object] = PAGE_COMMANDS,
    *,
    typed: bool = True,
    anyway: bool = False,
    answers: Collection[object] = (),
) -> CommandRequest:
    """Parse a command. Turn `typed` off for a form's text. With it, "1" and true are not 1."""
    name, command_id = body.get("type"), body.get("id")
    if name is None:
        raise Malformed("missing-field", field="type")
    if not isinstance(name, str) or name not in known:
        raise Malformed(
            "unknown-command", value=name, choices=list(known), nearest=nearest(name, known)
        )
    if (
        not isinstance(command_id, str)
        or not 1 <= len(command_id) <= LONGEST_ID
        or "\0" in command_id
    ):
        raise Malformed("bad-command-id", longest=LONGEST_ID)
    for field in body:
        if field not in _FIELDS[name]:
            raise Malformed("unknown-field", field=field, nearest=nearest(field, _FIELDS[name]))
    try:
        command = ADAPTERS[name].validate_json(to_json(body), strict=typed)
    except ValidationError as error:
        raise malformed(error) from None
    # Reuse the command's own id string, since a roll's id stays in memory all night.
    return CommandRequest(getattr(command, "id", command_id), name, command, anyway, answers)


def malformed(error: ValidationError) -> Malformed:
    """Convert pydantic's first error to a `Malformed` refusal."""
    first = error.errors(include_url=False, include_context=False)[0]
    field = ".".join(map(str, first["loc"]))
    if first["type"] == "missing":
        return Malformed("missing-field", field=field)
    if first["type"] == "extra_forbidden":
        return Malformed("unknown-field", field=field)
    if first["type"].startswith("int_"):
        return Malformed("not-a-number", field=field, value=first["input"])
    return Malformed("bad-field", field=field, value=first["input"], cause=first["msg"])
