"""What the host should look at, for as long as that is so."""

from bunco.game import commands as c
from bunco.game.prizes.cards import unlikely_results
from bunco.game.prizes.highlights import traveller_holder
from bunco.live.access.decisions import pad_is_offline
from bunco.live.access.rights import ANY_HOST
from bunco.views.scene import Scene
from bunco.views.view import Content, View
from bunco.words.wishes import unmet_wishes

MOST_OF_A_KIND = 5


class Caution(View):
    text: str
    remedy: Content


def cautions(scene: Scene) -> Content:
    return [
        _wishes(scene),
        _traveller(scene),
        _offline_pads(scene)[:MOST_OF_A_KIND],
        _unscored(scene),
        _unlikely(scene),
    ]


def _wishes(scene: Scene) -> Caution | None:
    unmet = [] if scene.night.finished else unmet_wishes(scene.words, scene.night)
    if len(unmet) > MOST_OF_A_KIND:
        unmet = [scene.say("%(number)s seating wishes could not be met.", number=len(unmet))]
    return Caution(" ".join(unmet), scene.link("seats", scene.say("Seats"))) if unmet else None


def _traveller(scene: Scene) -> Content:
    night, say = scene.night, scene.say
    if not scene.room.may(ANY_HOST, c.GiveTraveller(0)):
        return None
    question = say("Who has the traveler now?")
    if (holder := traveller_holder(night)) and night.left_early(holder):
        gone = say("%(name)s had the traveler, and has left.", name=scene.names.player(holder))
        return Caution(gone, scene.link("traveller", question, "button primary"))
    return None


def _offline_pads(scene: Scene) -> list[Caution]:
    """Of the last two rounds, where a table got its result while its pad was away."""
    names, access, audience = scene.names, scene.room.access, scene.room.audience
    text = scene.say("The pad is offline. Any Buncos that wait on it count when it is back.")
    return [
        Caution(f"{names.round(round)}, {names.to_table(table.number)}: {text}", None)
        for round in scene.night.rounds[-2:]
        for table in round.written.values()
        if not table.scores and pad_is_offline(round, table, access, audience)
    ]


def _unscored(scene: Scene) -> list[Caution]:
    say, rounds = scene.say, (round for round in scene.night.rounds if round.one_table)
    why = say("At one table the game is won on points, so give everyone's score.")
    return [
        Caution(
            f"{scene.names.round(round)}: {why}",
            scene.link(f"rounds/{round.number}/1", say("Enter the scores")),
        )
        for round in rounds
        if round.complete and not round.tables[0].scores
    ][-MOST_OF_A_KIND:]


def _unlikely(scene: Scene) -> list[Caution]:
    say, names = scene.say, scene.names
    return [
        Caution(
            f"{names.round(round)}, {names.to_table(table.number)}: "
            + say("A number is unusually high."),
            scene.link(f"rounds/{round.number}/{table.number}", say("Correct")),
        )
        for round, table in unlikely_results(scene.night)[-MOST_OF_A_KIND:]
    ]
