"""The referee on the web."""

from __future__ import annotations

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
