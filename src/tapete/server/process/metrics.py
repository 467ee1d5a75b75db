"""Figures for Prometheus, on a port of their own. It needs the extra `metrics`."""

from __future__ import annotations

from collections.abc import Iterator

from fastapi import FastAPI
from prometheus_client import REGISTRY, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from ..access.gate import Gate
from ..hosting.rooms import Rooms


class _Figures(Collector):
    def __init__(self, rooms: Rooms, gate: Gate) -> None:
        self._rooms = rooms
        self._gate = gate

    def collect(self) -> Iterator[Metric]:
        rooms, store, gate = self._rooms, self._rooms.store, self._gate
        yield GaugeMetricFamily("tapete_rooms", "Rooms in memory", rooms.count)
        yield GaugeMetricFamily("tapete_streams", "Open event streams", gate.streams)
        for name, meaning, count in (
            ("steps", "Moves and other changes that were saved", store.steps_saved),
            ("failed_steps", "Those that could not be saved", store.failures),
            ("commits", "Transactions that saved steps", store.commits),
            ("commit_seconds", "Time spent on those", store.commit_seconds),
            ("refusals", "Requests refused as too many, or as from another site", gate.refusals),
            ("bot_failures", "Moves that a bot failed to choose", rooms.thinkers.failures),
        ):
            yield CounterMetricFamily(f"tapete_{name}", meaning, count)


def serve_metrics(app: FastAPI, host: str, port: int) -> None:
    REGISTRY.register(_Figures(app.state.rooms, app.state.gate))
    start_http_server(port, host)
