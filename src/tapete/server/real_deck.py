"""«Con baraja real»: starting, importing and exporting a sheet."""

from __future__ import annotations

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
