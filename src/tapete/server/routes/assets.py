"""Serves the pages' files."""

from __future__ import annotations

import re
from pathlib import PurePosixPath

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from starlette.exceptions import HTTPException

from ...web import files

# Python's own table is no good here: on Windows the registry can say that scripts are plain text.
_TEXT_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_OTHER_TYPES = {".png": "image/png", ".webp": "image/webp", ".mp4": "video/mp4"}
_VERSION = re.compile(r"^[0-9a-f]{10}/")


def mount(app: FastAPI) -> None:
    app.add_api_route(
        "/static/{path:path}", _file, methods=["GET", "HEAD"], include_in_schema=False
    )


async def _file(path: str, request: Request) -> Response:
    name = _VERSION.sub("", path)
    if files.source_of(name) not in files.contents():
        raise HTTPException(404)
    # A page from before an upgrade gets today's file, but must not keep it under the old address.
    lasting = f"/static/{path}" == files.address(name)
    headers = {"cache-control": "max-age=31536000, immutable" if lasting else "no-cache"}
    suffix = PurePosixPath(name).suffix
    if suffix not in _TEXT_TYPES:  # Safari plays a video only from a server that sends ranges.
        return FileResponse(files.STATIC / name, 200, headers, _OTHER_TYPES.get(suffix))
    headers["content-type"] = _TEXT_TYPES[suffix]
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(files.text_of(name), 200, headers)
    headers |= {"content-encoding": "gzip", "vary": "accept-encoding"}
    return Response(files.compressed(name), 200, headers)
