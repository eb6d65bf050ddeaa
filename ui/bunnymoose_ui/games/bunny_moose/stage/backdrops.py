"""The forest of the race, and the place of each poem."""

from collections.abc import Callable
from functools import lru_cache

from bunnymoose.art import scenery
from bunnymoose.games.bunny_moose.art.places import PLACES
from bunnymoose.games.bunny_moose.art.race import LIGHTS, forest_path
from bunnymoose.games.bunny_moose.art.spotlight import spotlit
from bunnymoose.games.bunny_moose.content.poems import Poem
from bunnymoose.games.bunny_moose.options.poem_order import name_of
from bunnymoose.games.bunny_moose.rules.state import Phase
from bunnymoose.games.bunny_moose.show.rows import Shown
from bunnymoose.staging.sprites import Box, Sprite
from bunnymoose_ui.games.bunny_moose.lesson.stage import lesson_backdrop
from bunnymoose_ui.widgets.pictures import Backdrop


def backdrops(shown: Shown, phase: Phase, aspect: float, *, is_taught: bool = False) -> tuple[Sprite, Sprite]:
    """Gets the one that shows, and the next, which waits on the stage so that it is drawn meanwhile."""
    number, count, place = shown.round.round_number, shown.round.round_count, _place_of(shown.round.poem)
    # The light goes from morning to dusk, which only the last round has.
    number, last = number + (phase is Phase.SCORE), len(LIGHTS) - 1
    forest = (
        "forest",
        Backdrop(forest_path, (last if number >= count else last * (number - 1) // (count - 1),)),
    )
    lit, dark = ("backdrop", Backdrop(place)), ("spotlight", Backdrop(spotlit, (place,)))
    (now, later) = {Phase.DEAL: (lit, dark), Phase.FREEZE: (lit, dark), Phase.SCORE: (dark, forest)}.get(
        phase, (forest, lit)
    )
    whole = Box(0, 0, aspect, 1)
    if is_taught:
        return lesson_backdrop(place, aspect), Sprite(*now, whole, z=-100, waits=True)
    return Sprite(*now, whole, z=-100), Sprite(*later, whole, z=-100, waits=True)


@lru_cache(maxsize=4)
def _place_of(poem: Poem) -> Callable[[float], str]:
    """Anyone else's poem is dealt on a green cloth."""
    return PLACES.get(name_of(poem) or "", scenery.table)
