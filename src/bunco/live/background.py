"""Sharing the event loop: work that nobody awaits, and long work in short slices."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterable
from time import perf_counter
from typing import Any, TypeVar

from bunco.live.shares import charged, gap

SLICE_SECONDS = 0.002

Item = TypeVar("Item")

# The loop itself keeps only a weak hold on a task.
_running: set[asyncio.Task[None]] = set()


def in_background(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(charged(work))
    _running.add(task)
    task.add_done_callback(_running.discard)


async def in_slices(items: Iterable[Item]) -> AsyncIterator[Item]:
    """Others get a turn in between, so a night may have changed from one item to the next."""
    until = perf_counter() + SLICE_SECONDS
    for item in items:
        if perf_counter() > until:
            await asyncio.sleep(gap())
            until = perf_counter() + SLICE_SECONDS
        yield item
