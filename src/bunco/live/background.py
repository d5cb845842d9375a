"""Helpers for the event loop: tasks that nobody awaits, and long loops that let others run."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterable
from time import perf_counter
from typing import Any, TypeVar

SLICE_SECONDS = 0.002

Item = TypeVar("Item")
# The event loop keeps only a weak reference to a task.
_running: set[asyncio.Task[None]] = set()


def in_background(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_running.discard)


async def in_slices(items: Iterable[Item]) -> AsyncIterator[Item]:
    """Yield the items, pausing now and then for other tasks. A night can change in a pause."""
    until = perf_counter() + SLICE_SECONDS
    for item in items:
        if perf_counter() > until:
            await asyncio.sleep(0)
            until = perf_counter() + SLICE_SECONDS
        yield item
