"""The tables, as the newest migration leaves them."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
)

# The primary key is what stops two servers from each writing their own history of a room.
steps = Table(
    "steps",
    metadata,
    Column("room", String(16), ForeignKey("rooms.code"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("events", Text, nullable=False),
)
