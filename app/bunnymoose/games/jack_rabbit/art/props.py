"""Things that the stories' scenes are made of. A scene is 200 square."""

from bunnymoose.art.palette import BUSH, GOLD, INK, PAPER
from bunnymoose.art.shapes import box, burst, oval
from bunnymoose.art.svg import document, flat, outlined, place, stroke, tube

WOOD = "#C9976A"
GRASS = "#B2D67F"
HAPPY = ("eyes-happy", "laugh")
CARROT = "#F47B16"
EDGE = box(2, 2, 196, 196, 16)


def scene(sky: str, ground: str, *shapes: str, horizon: float = 150) -> str:
    floor = f"M2 {horizon}H198V182a16 16 0 0 1-16 16H18A16 16 0 0 1 2 182Z"
    return document(200, 200, flat(EDGE, sky), flat(floor, ground), place(*shapes, line=2.4), outlined(EDGE))


def actor(body: str, x: float, y: float, scale: float = 0.56, turn: float = 0) -> str:
    return place(body, x=x, y=y, scale=scale, turn=turn)


def sun(x: float, y: float, size: float = 12, colour: str = GOLD) -> str:
    return flat(burst(x, y, 1.6 * size, 1.6 * size, 12, 0.28), colour) + outlined(oval(x, y, size), colour)


def window(sky: str, *outside: str) -> str:
    pane = box(128, 18, 56, 54, 6)
    return flat(pane, sky) + "".join(outside) + stroke(pane, INK, 8) + stroke(pane, PAPER, 3.6)


def carrot(x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    top = tube("M0-8L-5-17M0-8V-19M0-8L5-17", BUSH, 2.6, 1.4)
    root = outlined("M-6-7Q0-12 6-7Q5 6 0 18Q-5 6-6-7Z", CARROT) + stroke("M-3-1H0M1 5H3", INK, 1.2)
    return place(top, root, x=x, y=y, turn=turn, scale=scale, line=2)


def basket(x: float, y: float, *, full: bool) -> str:
    inside = "".join(carrot(at, -9, 2 * at, 0.85) for at in (-11, 11, 0)) if full else ""
    weave = stroke("M-18 7H18M-15 14H15M-8 1V21M8 1V21", "#8F5F3B", 1.6)
    mouth = outlined(oval(0, 0, 22, 6), "#6B4528")
    body = outlined("M-22 0Q0 10 22 0L16 22Q0 26-16 22Z", WOOD)
    return place(tube("M-19 0C-19-34 19-34 19 0", WOOD, 3, 1.8), mouth, inside, body, weave, x=x, y=y)


def bed(x: float, y: float, length: float) -> str:
    frame = outlined(box(-6, -42, 11, 76, 5), WOOD) + outlined(box(length - 5, -16, 11, 50, 5), WOOD)
    return place(
        outlined(box(0, 8, length, 14), WOOD),
        outlined(box(4, -6, length - 8, 16, 6), "#FFFFFF"),
        outlined(oval(26, -12, 21, 10), "#FFFFFF"),
        frame,
        x=x,
        y=y,
    )
