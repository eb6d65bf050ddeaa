"""Before the first card: a new poem's title, the robin's surprise, or what an exercise teaches."""

from collections.abc import Iterator

from bunnymoose.art.palette import FOREST, PAPER
from bunnymoose.games.bunny_moose.show.rows import Shown
from bunnymoose.games.bunny_moose.show.scenes import Announced, Opening, Taught, Titled
from bunnymoose.staging.sprites import Box, Motion, Sprite
from bunnymoose_ui.games.bunny_moose.host_words import twist_call
from bunnymoose_ui.games.bunny_moose.lesson.script import exercise_points
from bunnymoose_ui.games.bunny_moose.lesson.stage import point_layout
from bunnymoose_ui.games.bunny_moose.stage.deal import players_row
from bunnymoose_ui.games.bunny_moose.stage.host import host_saying
from bunnymoose_ui.stage.label import Paragraph
from bunnymoose_ui.widgets.pictures import Panel
from bunnymoose_ui.widgets.theme import GLOW


def opening_layout(shown: Shown, event: Opening, area: Box) -> Iterator[Sprite]:
    match event:
        case Taught(point):
            yield from point_layout(exercise_points(shown.round.round_number), point, 2 * area.cx)
            return
        case Titled():
            title = Paragraph(shown.round.poem.title, 0.12, FOREST, heavy=True)
            sheet = Box.around(area.cx, 0.38, 1.0, 0.32)
            yield Sprite("title sheet", Panel(PAPER, 0.05), sheet, 9, Motion.POP)
            yield Sprite("title", title, sheet.grown(-0.025), 10, Motion.POP)
        case Announced(twist):
            yield from host_saying(twist_call(twist), Box.around(area.cx, 0.38, 1.18, 0.38), fill=GLOW)
    yield from players_row(shown, area)
