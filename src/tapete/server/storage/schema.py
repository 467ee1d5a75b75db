"""The tables, as the newest migration leaves them."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
    Index("rooms_by_change", "changed_at"),
)

# The primary key is what stops two servers from each writing their own history of a room.
steps = Table(
    "steps",
    metadata,
    Column("room", String(16), ForeignKey("rooms.code"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("events", Text, nullable=False),
    Column("positions", Text),  # For replays. Steps stored before revision 2 have none.
)

# Which person a browser is in each room. `device` is the digest of its cookie.
visits = Table(
    "visits",
    metadata,
    Column("device", String(64), primary_key=True),
    Column("room", String(16), ForeignKey("rooms.code"), primary_key=True),
    Column("person", Integer, nullable=False),
    Index("visits_by_room", "room"),
)

# How each solitaire ended. `began_at` is the `seq` of its deal.
solitaires = Table(
    "solitaires",
    metadata,
    Column("room", String(16), ForeignKey("rooms.code"), primary_key=True),
    Column("began_at", Integer, primary_key=True, autoincrement=False),
    Column("person", Integer, nullable=False),
    Column("game", String(32), nullable=False),
    Column("options", Text, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("assisted", Boolean, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("milliseconds", BigInteger, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
)
