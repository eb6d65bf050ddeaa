"""Shows one point of a lesson: hands that move from the point before, beside what they mean."""

from collections.abc import Callable, Iterator, Sequence

from bunnymoose.art.palette import FOREST, INK, PAPER
from bunnymoose.art.woods import HEIGHT
from bunnymoose.engine.players import Colour
from bunnymoose.games.bunny_moose.art.real_hands import ASPECT, demonstrator, grip_of
from bunnymoose.games.bunny_moose.pieces.poses import Animal, Pose
from bunnymoose.staging import durations
from bunnymoose.staging.sprites import Box, Picture, Sprite, safe_area
from bunnymoose.staging.tracks import Keyframe, Track
from bunnymoose_ui.games.bunny_moose.lesson.script import Point
from bunnymoose_ui.games.bunny_moose.pictures import CardPicture, pose_picture
from bunnymoose_ui.games.bunny_moose.words import card_text
from bunnymoose_ui.stage.characters import alive
from bunnymoose_ui.stage.label import Label, Paragraph
from bunnymoose_ui.widgets.pictures import Backdrop, Panel, svg
from bunnymoose_ui.widgets.words import tr

# The hands are drawn this far along their way, as in a flip book. Turning large pictures would cost far more.
_BETWEEN = 0.12, 0.36, 0.64, 0.88
_SHEET = Panel(PAPER)


def lesson_backdrop(scenery: Callable[[float], str], aspect: float) -> Sprite:
    """Gets any scenery with the lesson's two sheets on it. As a part of it, they are never blended."""
    return Sprite("lesson", Backdrop(_with_sheets, (scenery,)), Box(0, 0, aspect, 1), z=-100)


def _with_sheets(scenery: Callable[[float], str], aspect: float) -> str:
    sheets = "".join(
        f'<rect x="{x}" y="{y}" width="{wide}" height="{tall}" rx="{_SHEET.radius}"/>'
        for x, y, wide, tall in (each.grown(-_SHEET.outline / 2) for each in _sheets(aspect))
    )
    look = f'fill="{_SHEET.fill}" stroke="{INK}" stroke-width="{_SHEET.outline}"'
    return (
        scenery(aspect).removesuffix("</svg>") + f'<g transform="scale({HEIGHT})" {look}>{sheets}</g></svg>'
    )


def _sheets(aspect: float) -> tuple[Box, Box]:
    area = safe_area(aspect)
    left = Box(area.x, area.y, 0.57 * area.w, 0.71)
    return left, Box(left.right + 0.015, left.y, area.right - left.right - 0.015, left.h)


def point_layout(points: Sequence[Point], at: int, aspect: float) -> Iterator[Sprite]:
    area, point, (left, right) = safe_area(aspect), points[at], _sheets(aspect)
    picture, name = _beside(point)
    yield _hands(points, at, left)
    beside = Sprite("beside", picture, Box.around(right.cx, 0.355, min(0.52, right.w - 0.05)), 2)
    yield beside if point.card else alive(beside)
    yield Sprite(
        "beside name", Label(name, 0.056, FOREST, heavy=True), right.grown(-0.02).band(0.645, 0.09), 2
    )
    yield Sprite(
        "point", Paragraph(point.text, 0.054, heavy=True, panel=Panel(PAPER)), area.band(0.775, 0.175), 2
    )


def _hands(points: Sequence[Point], at: int, sheet: Box) -> Sprite:
    point, before = points[at], points[at - 1] if at else None
    ways = (
        (grip_of(before and before.left), grip_of(point.left)),
        (grip_of(before and before.right), grip_of(point.right)),
    )
    *frames, last = (
        svg(demonstrator, *(start.towards(end, share) for start, end in ways), point.tongue)
        for share in (*_BETWEEN, 1)
    )
    keys = [Keyframe(durations.HANDS * step / len(frames), frame=step + 1) for step in range(len(frames))]
    height = min(sheet.h - 0.03, (sheet.w - 0.02) / ASPECT)
    box = Box.around(sheet.cx, sheet.cy, ASPECT * height, height)
    # The phase makes it another track, which plays afresh.
    return Sprite(
        "hands", last, box, 2, track=Track((*keys, Keyframe(durations.HANDS)), phase=at), frames=tuple(frames)
    )


def _beside(point: Point) -> tuple[Picture, str]:
    if point.card:
        return CardPicture(point.card, True, awake=True), card_text(point.card)
    pose = Pose.of(point.left, point.right, point.tongue)
    names = {Animal.MOOSE: tr("A moose"), Animal.RABBIT: tr("A rabbit"), None: tr("A bush")}
    return pose_picture(pose, Colour.RED, mirror=True), names[pose.animal]
