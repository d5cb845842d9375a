"""The picture of each prize, as an emoji."""

from bunco.game.prizes.stakes import Prize

CHARITY = "💝"
_BY_CATEGORY = {
    "most-wins": "🏆",
    "most-buncos": "🎲",
    "most-losses": "🐢",
    "most-points": "💯",
    "fewest-points": "🐌",
    "most-minis": "🐣",
    "most-wipeouts": "💥",
    "first-bunco": "🚀",
    "last-bunco": "🌙",
    "traveller": "🧸",
    "fifty-fifty": "⚖️",
    "door": "🎁",
    "champion": "👑",
}
_BY_PLACE = {2: "🥈", 3: "🥉"}


def picture_for(prize: Prize) -> str:
    return _BY_PLACE.get(prize.place) or _BY_CATEGORY.get(prize.category, "🌟")
