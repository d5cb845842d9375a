"""A night that exists only to be printed."""

from collections.abc import Iterable

from bunco.game import events as e
from bunco.game.details import Details
from bunco.game.night import EDITION, Night
from bunco.game.prizes.stakes import Stakes
from bunco.game.rules.house import Rules


def planned_night(
    names: Iterable[str], details: Details, rules: Rules, stakes: Stakes, preset: str = "standard"
) -> Night:
    """Return a night with these players and no seats."""
    opened = e.NightOpened(rules, preset, stakes, edition=EDITION)
    added = (e.PlayerAdded(*each) for each in enumerate(names, 1))
    return Night([opened, e.DetailsSet(details.checked()), *added])
