"""Orders our poems for "A surprise", so that none comes again before the others have."""

import random

from bunnymoose.games.bunny_moose.content.poems import (
    ALL_POEM_NAMES,
    OTHER_POEMS,
    POEM_NAMES,
    Poem,
    load_poem,
)
from bunnymoose.storage.settings import Setting, Settings

# By name, the latest last. A poem's short and long sides count as one.
POEMS_READ: Setting[list[str]] = Setting(
    "bunny-moose/poems_read",
    [],
    lambda value: isinstance(value, list) and all(isinstance(name, str) for name in value),
)


def poems_due(settings: Settings, language: str, *, long: bool) -> list[Poem]:
    """Lists the language's poems: those never read, shuffled, and then the rest from the longest ago."""
    names = OTHER_POEMS.get(language, POEM_NAMES)
    read = [name for name in dict.fromkeys(settings.get(POEMS_READ)) if name in names]
    unread = [name for name in names if name not in read]
    return [load_poem(name, long=long) for name in random.sample(unread, len(unread)) + read]


def name_of(poem: Poem) -> str | None:
    """Gets the name of one of our poems, or None for anyone else's.

    >>> name_of(load_poem("bath-and-bed", long=True)), name_of(Poem("Bath and Bed", ()))
    ('bath-and-bed', None)
    """
    sides = ((name, load_poem(name, long=long)) for long in (False, True) for name in ALL_POEM_NAMES)
    return next((name for name, side in sides if side == poem), None)


def note_read(settings: Settings, poem: Poem) -> None:
    """Sends one of our poems to the back of the queue."""
    if name := name_of(poem):
        settings.set(POEMS_READ, [*(each for each in settings.get(POEMS_READ) if each != name), name])
