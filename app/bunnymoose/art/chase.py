"""The hunter whom small children play against, and the burrow that he creeps towards. Each picture is square."""

from bunnymoose.art.heads import hunter_head, rabbit_head
from bunnymoose.art.palette import BUSH, GOLD, INK
from bunnymoose.art.shapes import burst, oval
from bunnymoose.art.svg import document, flat, outlined, place


def hunter(*, is_beaten: bool = False) -> str:
    if not is_beaten:
        return document(140, 140, place(hunter_head("eyes-sideways"), x=70, y=88, flip=True))
    stars = outlined(burst(16, 44, 11, 11, 5, 0.5) + burst(124, 34, 12, 12, 5, 0.5), GOLD)
    return document(140, 140, place(hunter_head("eyes-squeezed", hat_lift=5), x=70, y=90, turn=-12), stars)


def burrow() -> str:
    return document(
        140,
        140,
        outlined("M4 132C4 20 136 20 136 132Z", BUSH),
        outlined("M32 132C32 58 108 58 108 132Z", "#6B4528"),
        place(rabbit_head(ears=0.7), x=70, y=108, scale=0.56),
    )


def footprint() -> str:
    return document(100, 100, flat(oval(60, 50, 28, 19) + oval(18, 50, 11, 14), INK, 0.55))
