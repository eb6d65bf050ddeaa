"""A journal's first line, as far as it is the same for every game.

The launch reads this, so it loads neither a game nor cattrs.
"""

import json
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import Any

from bunnymoose.engine.players import Colour, Player, PlayerId, is_tidy, name_key
from bunnymoose.engine.shelf import GAME_NAMES
from bunnymoose.errors import BadInput, quoted

FORMAT = "bunnymoose-journal"
VERSION = 1
MAX_MEGABYTES = 20


class Trouble(Enum):
    CANNOT_OPEN = "cannot open"
    NOT_A_GAME = "not a game"
    NEWER = "newer"
    DAMAGED = "damaged"


class Unreadable(BadInput):
    """A journal that cannot be played on. The lines before `line` are sound."""

    def __init__(self, trouble: Trouble, cause: str, line: int = 0) -> None:
        super().__init__(f"line {line}: {cause}" if line else cause)
        self.trouble = trouble
        self.line = line


@dataclass(frozen=True)
class Header:
    """`setup` is still JSON: its game knows how to read it."""

    id: str
    time: datetime
    game: str
    players: tuple[Player, ...]
    setup: Any

    def encode(self) -> bytes:
        fields = {**vars(self), "time": time_text(self.time), "players": list(map(vars, self.players))}
        return encode_line({"format": FORMAT, "version": VERSION, **fields})


def time_text(time: datetime) -> str:
    return time.isoformat(timespec="milliseconds")


def encode_line(fields: object) -> bytes:
    return json.dumps(fields, ensure_ascii=False).encode() + b"\n"


def decode_line(line: bytes) -> dict[str, Any] | None:
    """None unless the line is one whole JSON object."""
    try:
        fields = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return None
    return fields if isinstance(fields, dict) else None


def decode_header(line: bytes) -> Header:
    fields = decode_line(line)
    if fields is None or fields.get("format") != FORMAT:
        raise Unreadable(Trouble.NOT_A_GAME, "this is not the start of a saved game", 1)
    if fields.get("version") != VERSION:
        cause = f"format version {quoted(fields.get('version'))} needs a newer Bunny Moose"
        raise Unreadable(Trouble.NEWER, cause, 1)
    if fields.get("game") not in GAME_NAMES:
        raise Unreadable(Trouble.NEWER, f"the game {quoted(fields.get('game'))} needs a newer Bunny Moose", 1)
    try:
        players = tuple(map(_player, fields["players"]))
        header = Header(
            fields["id"], datetime.fromisoformat(fields["time"]), fields["game"], players, fields["setup"]
        )
        # The id becomes part of a file name.
        if not (header.id.isascii() and header.id.isalnum()):
            raise ValueError(header.id)
    except (KeyError, TypeError, ValueError, AttributeError):
        raise Unreadable(Trouble.DAMAGED, "its id, time or players are damaged", 1) from None
    if (
        not len(players)
        == len({each.id for each in players})
        == len({name_key(each.name) for each in players})
    ):
        raise Unreadable(Trouble.DAMAGED, "a player is there twice", 1)
    return header


def _player(fields: Any) -> Player:
    match fields:
        case {
            "id": str(id),
            "name": str(name),
            "colour": colour,
            "bot": str() | None as bot,
            "team": bool(team),
        }:
            if is_tidy(name):
                return Player(PlayerId(id), name, Colour(colour), bot, team)
    raise ValueError(fields)
