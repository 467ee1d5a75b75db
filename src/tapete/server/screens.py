"""The shared screen and the replay."""

from __future__ import annotations

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
