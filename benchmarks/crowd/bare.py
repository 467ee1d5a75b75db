"""The yardstick: a FastAPI route that reads a move and does nothing with it."""

from fastapi import FastAPI
from pydantic import BaseModel

app = FastAPI()


class Move(BaseModel):
    id: int
    seq: int
    move: str


@app.get("/healthz")
async def health() -> None:
    return None


@app.post("/moves")
async def move(body: Move) -> dict[str, int]:
    return {"seq": body.seq + 1}
