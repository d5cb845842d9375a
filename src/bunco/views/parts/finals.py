"""The finals: how each stage went, and who got in by lot."""

from bunco.game.finals import decided_by_lot
from bunco.views.parts.controls import Box, Note, Panel
from bunco.views.parts.tables import tally
from bunco.views.scene import Scene
from bunco.views.view import Content

MOST_NAMED = 24


def by_lot(scene: Scene, most: int = MOST_NAMED) -> Note | None:
    night, names = scene.night, scene.names
    if not (level := decided_by_lot(night)):
        return None
    drawn = ", ".join(map(names.player, level[:most])) + " …" * (len(level) > most)
    text = scene.count(
        "Level for the last place, and drawn in this order: %(names)s.",
        "Level for the last %(num)s places, and drawn in this order: %(names)s.",
        sum(player in night.finals[0].table_of for player in level),
        names=drawn,
    )
    return Note(text, "by-lot")


def stages(scene: Scene) -> Content:
    """The latest first."""
    panels = [
        Panel(
            scene.names.round(stage), Box("tiles", [tally(scene, stage, t) for t in stage.tables])
        )
        for stage in reversed(scene.night.finals)
    ]
    return [panels, by_lot(scene, most=200)]
