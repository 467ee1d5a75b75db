"""Following the play."""

from __future__ import annotations

from fastapi import APIRouter

from .visitors import ROOMS_PATH

router = APIRouter(prefix=ROOMS_PATH, include_in_schema=False)
