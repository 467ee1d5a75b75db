"""The rulebook, and what else is printed."""

from __future__ import annotations

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
