"""A large room in runs of tables, each of which moves by itself."""

from functools import lru_cache
from itertools import accumulate, pairwise


@lru_cache(maxsize=64)
def sections(tables: int, size: int, planned: int = 0) -> tuple[range, ...]:
    """About `size` tables each, differing by one at most, never a lone one. 0 means no sections.

    Signs may be printed for the `planned` number of tables, so any more or fewer than that change
    only the last section.
    """
    *kept, last = [1, *(first for first in _firsts(1, planned, size)[1:] if first < tables)]
    firsts = [*kept, *_firsts(last, tables - last + 1, size), tables + 1]
    return tuple(range(first, end) for first, end in pairwise(firsts))


def _firsts(first: int, tables: int, size: int) -> list[int]:
    count = max(min(int(tables / size + 0.5), tables // 2), 1) if size else 1
    sizes = (tables // count + (section < tables % count) for section in range(count - 1))
    return list(accumulate(sizes, initial=first))
