"""What the shelf says of each game. The launch reads this, and loads no game."""

from typing import NamedTuple

from bunnymoose.players import Colour
from bunnymoose.shelf import GAME_NAMES
from bunnymoose_ui.widgets.words import tr


class ShelfEntry(NamedTuple):
    """No `players` at all stands for the whole room."""

    title: str
    players: range
    least_age: int
    minutes: int

    @property
    def seats(self) -> range:
        """Gets how many guests can play at once."""
        return self.players if self.players[0] else range(1, len(Colour) + 1)


def shelf_entry(game_name: str) -> ShelfEntry:
    return {
        "bunny-moose": ShelfEntry(tr("Bunny Bunny Moose Moose"), range(1, 13), 6, 20),
        "antler-match": ShelfEntry(tr("Antler Match"), range(2), 5, 10),
        "jack-rabbit": ShelfEntry(tr("Jack Rabbit"), range(1, 13), 3, 5),
        "cats-and-dogs": ShelfEntry(tr("Cats and Dogs"), range(1, 13), 4, 5),
        "contrary": ShelfEntry(tr("Contrary"), range(2, 3), 7, 10),
        "love-and-war": ShelfEntry(tr("Love and War"), range(2, 3), 8, 10),
        "moose-dance": ShelfEntry(tr("Moose Dance"), range(3, 13), 5, 10),
    }[game_name]


def short_title(game_name: str) -> str:
    return tr("Bunny Moose") if game_name == GAME_NAMES[0] else shelf_entry(game_name).title
