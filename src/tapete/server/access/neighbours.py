"""Whether a request comes straight from the home network. In doubt, it does not."""

from __future__ import annotations

from urllib.parse import urlsplit

from fastapi import Request

from .addresses import Whereabouts, is_at_home, is_this_machine
from .devices import is_the_hosts

_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip", "cf-", "tailscale-")


def is_a_neighbour(request: Request) -> bool:
    whereabouts: Whereabouts = request.app.state.whereabouts
    if whereabouts.public_url or request.client is None or _shows_a_proxy(request):
        return False
    try:  # `request.url` would put our own address in place of a name that it finds odd.
        asked = urlsplit(f"//{request.headers.get('host', '')}")
        name, port = asked.hostname or "", asked.port or 80
    except ValueError:
        return False
    # Anybody's domain can be pointed at this machine (DNS rebinding), so no name of theirs counts.
    local_name = is_at_home(name) or is_this_machine(name) or name.endswith(".local")
    if not local_name or port != whereabouts.port:
        return False
    client, own = request.client.host, request.scope.get("server") or ("",)
    if is_this_machine(client) or client == own[0]:  # A tunnel's visitors all come from here.
        return is_the_hosts(request)
    return is_at_home(client)


def _shows_a_proxy(request: Request) -> bool:
    """Unless told otherwise, nginx adds no header. But it speaks HTTP/1.0, as no browser does."""
    forwarded = any(name.startswith(_PROXY_HEADERS) for name in request.headers)
    return forwarded or request.scope["http_version"] == "1.0"
