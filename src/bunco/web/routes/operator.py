"""The operator's pages: how full the server is, and its metrics for Prometheus."""

from collections.abc import Iterator

from fastapi import APIRouter, Request
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.responses import Response

from bunco.game.refusal import Forbidden
from bunco.live.access.keys import Unauthorized
from bunco.live.clubs.registry import CODE_LENGTH
from bunco.live.nights import Nights, normalize_code
from bunco.store.log import DatabaseSize
from bunco.views.site.operator import operator_page
from bunco.web.routes.api import Bearer
from bunco.web.visit import Owner, Visit

LARGEST_SHOWN = 20

router = APIRouter(include_in_schema=False)


@router.get("/operator")
async def operator(visit: Owner) -> Response:
    nights = visit.site.nights
    size, largest = await nights.log.size(), await nights.largest(LARGEST_SHOWN)
    clubs = await nights.log.clubs.count()
    return visit.page(
        operator_page(visit.words, size, clubs, len(nights.rooms), nights.screens, largest)
    )


@router.get("/operator/delete")
async def find_to_delete(visit: Owner, code: str = "") -> Response:
    if len(normalize_code(code)) == CODE_LENGTH:
        return visit.redirect(f"/c/{(await visit.site.clubs.find(code)).code}/delete")
    return visit.redirect(f"/n/{(await visit.site.nights.find(code)).code}/delete")


@router.get("/metrics")
async def metrics(request: Request, bearer: Bearer) -> Response:
    visit = Visit(request)
    if not visit.owner and not bearer:
        raise Unauthorized("no-key")
    if bearer and not visit.site.is_owner(bearer.credentials):
        visit.site.count_wrong_key(request)
        raise Forbidden("owner-only")
    registry, nights = CollectorRegistry(), visit.site.nights
    ProcessCollector(registry=registry)
    registry.register(_Metrics(nights, await nights.log.size()))
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


class _Metrics(Collector):
    def __init__(self, nights: Nights, size: DatabaseSize) -> None:
        self._nights, self._size = nights, size

    def collect(self) -> Iterator[Metric]:
        nights, writer = self._nights, self._nights.writer
        yield GaugeMetricFamily("bunco_nights_stored", "Nights in the database", self._size.nights)
        yield GaugeMetricFamily("bunco_database_bytes", "The database's size", self._size.size)
        yield GaugeMetricFamily("bunco_nights_in_memory", "Nights in use", len(nights.rooms))
        yield GaugeMetricFamily("bunco_screens", "Open pages that follow a night", nights.screens)
        yield GaugeMetricFamily(
            "bunco_worker_jobs", "Slow jobs, running or waiting", nights.worker.jobs
        )
        yield CounterMetricFamily("bunco_commands", "Commands saved", writer.saved)
        yield CounterMetricFamily("bunco_commands_refused", "Commands refused", writer.refused)
