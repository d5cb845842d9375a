"""The stored form of events. The keys of `STORED_AS` are on users' disks: never change one."""

from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json

from bunco.game import events as e
from bunco.live.access import events as a

Fact = e.Event | a.AccessEvent

STORED_AS: dict[str, type[Fact]] = {
    "night-opened": e.NightOpened,
    "details-set": e.DetailsSet,
    "player-added": e.PlayerAdded,
    "player-left": e.PlayerLeft,
    "player-returned": e.PlayerReturned,
    "player-renamed": e.PlayerRenamed,
    "table-named": e.TableNamed,
    "round-seated": e.RoundSeated,
    "section-seated": e.SectionSeated,
    "joining-set": a.JoiningSet,
    "seats-swapped": e.SeatsSwapped,
    "seating-withdrawn": e.SeatingWithdrawn,
    "round-started": e.RoundStarted,
    "rolled": e.Rolled,
    "roll-undone": e.RollUndone,
    "bell-rung": e.BellRung,
    "bell-withdrawn": e.BellWithdrawn,
    "table-confirmed": e.TableConfirmed,
    "result-set": e.ResultSet,
    "table-reopened": e.TableReopened,
    "traveller-given": e.TravellerGiven,
    "game-added": e.GameAdded,
    "night-ended": e.NightEnded,
    "night-resumed": e.NightResumed,
    "virtual-dice-set": e.VirtualDiceSet,
    "bunco-showing": e.BuncoShowing,
    "player-away": e.PlayerAway,
    "player-back": e.PlayerBack,
    "paused": e.Paused,
    "unpaused": e.Unpaused,
    "stakes-set": e.StakesSet,
    "prize-awarded": e.PrizeAwarded,
    "rolled-off": e.RolledOff,
    "door-drawn": e.DoorDrawn,
    "paid-set": e.PaidSet,
    "currency-set": e.CurrencySet,
    "prices-set": e.PricesSet,
    "line-added": e.LineAdded,
    "line-voided": e.LineVoided,
    "takings-set": e.TakingsSet,
    "fundraiser-set": e.FundraiserSet,
    "house-notes-set": e.HouseNotesSet,
    "card-entered": e.CardEntered,
    "card-removed": e.CardRemoved,
    "partners-changed": e.PartnersChanged,
    "bunco-shouted": e.BuncoShouted,
    "rules-changed": e.RulesChanged,
    "slip-forgotten": e.SlipForgotten,
    "groups-set": e.GroupsSet,
    "kept-at-table": e.KeptAtTable,
    "finals-called": e.FinalsCalled,
    "lots-drawn": e.LotsDrawn,
    "announced": e.Announced,
    "announcement-ended": e.AnnouncementEnded,
    "break-ended": e.BreakEnded,
    "draw-held": e.DrawHeld,
    "draw-undone": e.DrawUndone,
    "draw-hidden": e.DrawHidden,
    "round-begun": e.RoundBegun,
    "traveller-taken-back": e.TravellerTakenBack,
    "pencil-dropped": a.PencilDropped,
    "tap-came-late": a.TapCameLate,
    "changed-after-prizes": a.ChangedAfterPrizes,
    "alerts-dismissed": a.AlertsDismissed,
    "address-set": a.AddressSet,
    "pencil-taken": a.PencilTaken,
    "name-claimed": a.NameClaimed,
    "key-renewed": a.KeyRenewed,
}

_NAMES = {kind: name for name, kind in STORED_AS.items()}
_ADAPTERS: dict[str, TypeAdapter[Any]] = {
    name: TypeAdapter(kind) for name, kind in STORED_AS.items()
}


def write_facts(facts: Iterable[Fact]) -> str:
    """Return the facts as a JSON list of [name, fields]."""
    named = ((_NAMES[type(fact)], fact) for fact in facts)
    pairs = (f'["{name}",{_ADAPTERS[name].dump_json(fact).decode()}]' for name, fact in named)
    return f"[{','.join(pairs)}]"


def read_facts(stored: str) -> list[Fact]:
    return [_ADAPTERS[name].validate_python(fields) for name, fields in from_json(stored)]
