"""The finals: how each stage went, and who got in by lot."""

from bunco.game.finals import decided_by_lot
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content
from bunco.views.widgets.controls import Box, Note, Panel
from bunco.views.widgets.tables import tally

MOST_NAMED = 24


def by_lot(ctx: NightContext, most: int = MOST_NAMED) -> Note | None:
    night, names = ctx.night, ctx.names
    if not (level := decided_by_lot(night)):
        return None
    drawn = ", ".join(map(names.player, level[:most])) + " …" * (len(level) > most)
    text = ctx.count(
        "Tied for the last seat in the finals, and drawn in this order: %(names)s.",
        "Tied for the last %(num)s seats in the finals, and drawn in this order: %(names)s.",
        sum(player in night.finals[0].table_of for player in level),
        names=drawn,
    )
    return Note(text, "by-lot")


def stages(ctx: NightContext) -> Content:
    """Return a panel for each stage of the finals, latest first."""
    panels = [
        Panel(ctx.names.round(stage), Box("tiles", [tally(ctx, stage, t) for t in stage.tables]))
        for stage in reversed(ctx.night.finals)
    ]
    return [panels, by_lot(ctx, most=200)]
