"""Makes PNG pictures in the worker, and keeps the latest ones."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import TypeVarTuple

from bunco.live.quotas import Quotas, current_address
from bunco.live.worker import Worker

Arguments = TypeVarTuple("Arguments")

# A picture has about 150 kB.
KEPT = 100


class Pictures:
    def __init__(self, worker: Worker, quotas: Quotas) -> None:
        self._worker, self._quotas = worker, quotas
        self._kept: OrderedDict[Hashable, bytes] = OrderedDict()

    async def get(
        self, key: Hashable, draw: Callable[[*Arguments], bytes], *arguments: *Arguments
    ) -> bytes:
        """Return the picture that `key` describes in full. Only drawing a new one is counted."""
        if (picture := self._kept.pop((draw, key), None)) is None:
            self._quotas.pictures.count(current_address.get())
            picture = await self._worker.run(draw, *arguments)
        self._kept[draw, key] = picture
        if len(self._kept) > KEPT:
            self._kept.popitem(last=False)
        return picture
