"""Draws the pictures of what is likely to come next, so that they hold up no frame when it does."""

from collections.abc import Iterable, Iterator
from itertools import chain

from bunnymoose.staging.sprites import Sprite
from bunnymoose_ui.stage.binder import Binder, pictures_of
from bunnymoose_ui.widgets.afterwards import Chores
from bunnymoose_ui.widgets.pictures import CACHE, LARGE_AHEAD, Backdrop, is_large


class DrawingAhead(Chores):
    """Draws the next backdrop, and other new pictures while the cache has room, at the size of one binder's stage."""

    def __init__(self, binder: Binder) -> None:
        super().__init__(binder)
        self._binder = binder

    def expect(self, sprites: Iterable[Sprite]) -> None:
        """Takes these in place of any that were expected. It begins when it is told to `go_on`."""
        self.steps = self._draw(sprites)

    def forget(self) -> None:
        self.stop()
        self.steps = iter(())

    def _draw(self, sprites: Iterable[Sprite]) -> Iterator[None]:
        binder = self._binder
        seen, room, has_backdrop, large = binder.pictures_drawn(), CACHE.budget, False, 0
        for sprite in chain(binder.sprites().values(), sprites):
            size = binder.size_of(sprite)
            pictures = pictures_of(sprite) if binder.is_idling else [sprite.picture]
            for picture in [each for each in pictures if (each, size) not in seen]:
                seen.add((picture, size))
                if isinstance(picture, Backdrop):
                    is_wanted, has_backdrop = not has_backdrop, True
                elif is_large(picture, *size):
                    # One too many would push out the one that is needed first.
                    large += 1
                    is_wanted = large <= LARGE_AHEAD
                else:
                    room -= 4 * size[0] * size[1]
                    is_wanted = room > 0
                if is_wanted:
                    CACHE.draw_ahead(picture, *size, binder.unit)
                yield
            yield
