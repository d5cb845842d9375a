"""What the host should look at, for as long as that is so."""

from bunco.game import commands as c
from bunco.game.prizes.cards import unlikely_results
from bunco.game.prizes.highlights import traveller_holder
from bunco.live.access.rights import ANY_HOST
from bunco.views.scene import Scene
from bunco.views.view import Content, View

MOST_OF_A_KIND = 5


class Caution(View):
    text: str
    remedy: Content


def cautions(scene: Scene) -> Content:
    return [_traveller(scene), _unknown_scores(scene)[:MOST_OF_A_KIND], _unlikely(scene)]


def _traveller(scene: Scene) -> Content:
    night, say = scene.night, scene.say
    if not scene.room.may(ANY_HOST, c.GiveTraveller(0)):
        return None
    question = say("Who has the traveler now?")
    if (holder := traveller_holder(night)) and night.left_early(holder):
        gone = say("%(name)s had the traveler, and has left.", name=scene.names.player(holder))
        return Caution(gone, scene.link("traveller", question, "button primary"))
    return None if night.way.rolls_dice else scene.link("traveller", question, "button quiet")


def _unknown_scores(scene: Scene) -> list[Caution]:
    round, say, found = scene.night.reopenable, scene.say, []
    if not round:
        return []
    for table in round.written.values():
        if not table.scores and scene.room.access.pencil(round.number, table.number):
            reopen = c.Reopen(round.number, table.number, keep_written=True)
            text = say(
                "%(table)s: the score is unknown. Reopen it to count taps that wait on its pad.",
                table=scene.names.table(table.number, round),
            )
            found.append(Caution(text, scene.button(ANY_HOST, reopen, say("Reopen"), "settles")))
    return found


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
