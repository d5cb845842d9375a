"""A limit on JSON's size once parsed: a few megabytes of empty lists can fill a gigabyte."""

from bunco.game.refusal import TooLarge

# The largest real command or stored entry, which opens a night of 2,000, has a third of this.
MOST_ITEMS = 120_000


def count_items(json: bytes) -> int:
    """Return an upper bound on the number of values, without parsing the JSON."""
    return sum(map(json.count, b",[{"))


def check_items(json: bytes, most: int = MOST_ITEMS) -> bytes:
    if count_items(json) > most:
        raise TooLarge("too-many-items", most=most)
    return json
