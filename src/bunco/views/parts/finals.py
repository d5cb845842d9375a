"""The finals: how each stage went, and who got in by lot."""

from bunco.game.finals import decided_by_lot
from bunco.views.parts.controls import Box, Note, Panel
from bunco.views.parts.tables import tally
from bunco.views.scene import Scene
from bunco.views.view import Content

MOST_NAMED = 24


def by_lot(scene: Scene) -> Note | None:
    """Until the first stage is over."""
    night, names = scene.night, scene.names
    if len(night.finals) != 1 or not (level := decided_by_lot(night)):
        return None
    drawn = ", ".join(map(names.player, level[:MOST_NAMED])) + " …" * (len(level) > MOST_NAMED)
    text = scene.say("Level for the last places, and drawn in this order: %(names)s.", names=drawn)
    return Note(text, "by-lot")


def stages(scene: Scene) -> Content:
    """The latest first."""
    return [
        Panel(
            scene.names.round(stage), Box("tiles", [tally(scene, stage, t) for t in stage.tables])
        )
        for stage in reversed(scene.night.finals)
    ]
