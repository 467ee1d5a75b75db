"""A short cut for the busiest routes. FastAPI takes a tenth of a move to work out two arguments."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from typing import Any, get_args, get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError


class DirectRoute(APIRoute):
    """For an endpoint that takes a `body` and a `visitor`, and returns a `Response`."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        usual = super().get_route_handler()
        hints = get_type_hints(self.endpoint, include_extras=True)
        read_body = hints["body"].model_validate_json
        door = get_args(hints["visitor"])[1].dependency

        async def handle(request: Request) -> Response:
            """Anything unusual goes the usual way, which explains what is wrong with it."""
            if request.headers.get("content-type") != "application/json":
                return await usual(request)
            try:
                body = read_body(await request.body())
            except ValidationError:
                return await usual(request)
            visitor = await door(request.path_params["code"], request)
            response: Response = await self.endpoint(body=body, visitor=visitor)
            return response

        return handle
