"""Commands for handing over the traveler when its roll is not tapped on a pad."""

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.checks import current_round, person, real_dice_only, table_of
from bunco.game.night import Night
from bunco.game.prizes.highlights import traveller_holder
from bunco.game.refusal import AlreadyDone, Untimely


def give(night: Night, command: c.GiveTraveller) -> list[e.Event]:
    if night.rules.traveller == "none":
        raise Untimely("no-traveller")
    # Record it in a round that has begun. Reseating one that has not would discard it.
    begun = [round.number for round in night.card_rounds if round.begun]
    if command.round is not None:
        real_dice_only(night)
        if (round := current_round(night, command.round)).final:
            raise Untimely("no-traveller")
        table_of(night, round, person(night, command.player).id)
        return [e.TravellerGiven(max(begun, default=1), command.player, rolled=True)]
    if not begun:
        raise Untimely("not-started", round=1)
    return [e.TravellerGiven(begun[-1], person(night, command.player).id)]


def take_back(night: Night, command: c.TakeBackTraveller) -> list[e.Event]:
    """Undo a traveler roll from this round or the last, if nobody has taken the traveler since."""
    current_round(night, command.round)
    for round in reversed(night.rounds[-2:]):
        if round.handovers:
            given = round.handovers[-1]
            if given.rolled and given.player == command.player == traveller_holder(night):
                return [e.TravellerTakenBack(round.number)]
            break
    raise AlreadyDone("no-such-roll")
