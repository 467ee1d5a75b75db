"""Indexes, so that listing and expiring rooms do not read every snapshot."""

from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_index("rooms_by_change", "rooms", ["changed_at"])
    op.create_index("visits_by_room", "visits", ["room"])
