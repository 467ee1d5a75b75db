"""The limits on what a client may ask of the server. `docs/limits.md` lists them for hosts."""

from typing import NamedTuple


class Rate(NamedTuple):
    """So many at once, and from then on so many a minute."""

    burst: int
    per_minute: int


LARGEST_HEAD = 32 * 1024  # The request line and the headers.
LARGEST_BODY = 16 * 1024
DEEPEST_NESTING = 16
REQUEST_WITHIN_SECONDS = 20
SLOWEST_UPLOAD = 20_000  # Bytes a second, beyond that.
STALLED_READER_SECONDS = 60

MOST_CONNECTIONS = 10_000
MOST_STREAMS_FROM_AN_ADDRESS = 5_000
MOST_IMPORTS = 2
MOST_LIVE_ROOMS = 2_000
MOST_PEOPLE = 24
MOST_DEVICES = 6  # Of one person.
MOST_STREAMS_OF_A_PERSON = 12
MOST_SCREENS = 8  # That a locked room remembers.
MOST_SPECTATORS = 50  # Streams with no token, of one room or sheet.

REQUESTS_OF_A_PERSON = Rate(600, 6_000)
REQUESTS_OF_STRANGERS = Rate(6_000, 30_000)  # From one address, without a token.
NEW_ROOMS = Rate(1_000, 300)  # From one address. Sheets count too.
WRONG_ROOM_CODES = Rate(20, 5)  # From one address.
WRONG_PASSWORDS = Rate(10, 5)  # From one address.
WRONG_PERSONAL_CODES = Rate(5, 1)  # For one person.
SEAT_CLAIMS = Rate(10, 5)  # From one address, in one room.
