"""Dividing a large room into sections: runs of tables whose players move only within them."""

from functools import lru_cache
from itertools import accumulate, pairwise


@lru_cache(maxsize=64)
def sections(tables: int, size: int, planned: int = 0) -> tuple[range, ...]:
    """Return sections of about `size` tables, or a single section if `size` is 0.

    Sizes differ by one at most, and no section is a lone table. Signs may be printed for the
    `planned` number of tables, so having more or fewer changes only the last section.
    """
    *kept, last = [1, *(first for first in _firsts(1, planned, size)[1:] if first < tables)]
    firsts = [*kept, *_firsts(last, tables - last + 1, size), tables + 1]
    return tuple(range(first, end) for first, end in pairwise(firsts))


def _firsts(first: int, tables: int, size: int) -> list[int]:
    count = max(min(int(tables / size + 0.5), tables // 2), 1) if size else 1
    sizes = (tables // count + (section < tables % count) for section in range(count - 1))
    return list(accumulate(sizes, initial=first))
