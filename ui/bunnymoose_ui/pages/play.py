"""The page of any game that is being played or replayed, and of the lobby and the cup."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint

from bunnymoose.art.palette import FOREST
from bunnymoose.engine.game import Role
from bunnymoose.staging.sprites import Picture
from bunnymoose_ui.pages.page import Page
from bunnymoose_ui.play.prompter import Prompter
from bunnymoose_ui.stage.view import StageView
from bunnymoose_ui.surfaces.desk import Desk
from bunnymoose_ui.surfaces.strip import Strip
from bunnymoose_ui.widgets.afterwards import Afterwards, Chores, paint_a_frame_later
from bunnymoose_ui.widgets.controls import down, fill_with
from bunnymoose_ui.widgets.frame_time import FRAME_TIME
from bunnymoose_ui.widgets.keyboard import read_layout
from bunnymoose_ui.widgets.keys import ESCAPE
from bunnymoose_ui.widgets.models import ValueModel


class PlayPage(Page):
    """Holds no state of its own, so it can be built afresh at any moment.

    With a TV, which is painted first, its controls are built over the next frames, or before the next key.
    """

    lets_phones_lead = True

    def __init__(self, presenter: Prompter, cover: Picture) -> None:
        super().__init__()
        self.presenter, self.director = presenter, presenter.director
        # No key ends a game: here Esc pauses.
        self.escape.key = ""
        fill_with(self, FOREST)
        self._tv_aspect: float | None = None
        self._is_built = False
        self._afterwards, self._building, self._pad = (
            Afterwards(self, self._draw_after_the_tv, 1),
            Chores(self),
            Chores(self),
        )
        self._building.begin(self._build(cover))

    def _build(self, cover: Picture) -> Iterator[None]:
        presenter = self.presenter
        read_layout()
        presenter.refresh()
        # The prompt that is drawn. With a TV it is a little behind the presenter's.
        self._drawn = ValueModel(self, presenter.prompts(Role.DESK).value)
        yield
        self.desk = Desk(self, presenter, self._drawn)
        yield from self.desk.build(cover)
        yield
        self.strip = Strip(self, presenter, self._drawn)
        yield
        self.strip.ensurePolished()
        yield
        self._is_built = True
        self.desk.set_tv_aspect(self._tv_aspect)
        self._drawn.set(presenter.prompts(Role.DESK).value)
        presenter.prompts(Role.DESK).dataChanged.connect(self._follow)
        self.setLayout(down((self.desk, 1), self.strip, gap=0))
        self.strip.show()
        yield
        self.desk.show()
        if self._tv_aspect:
            paint_a_frame_later(self.window())
        FRAME_TIME.note_large_job()
        # Only the game with a scoreboard has its pad on a sheet.
        if presenter.scoreboard:
            self._pad.steps = self.desk.sheet_panel.build_the_pad()
            self._pad.go_on()

    def set_tv_aspect(self, aspect: float | None) -> None:
        self._tv_aspect = aspect
        if self._is_built:
            self.desk.set_tv_aspect(aspect)
        if aspect is None:
            # The room is waiting for the stage, which is a part of the desk.
            self._building.finish()

    def catch_up(self) -> None:
        self._building.finish()
        self._afterwards.catch_up()

    def retire(self) -> None:
        for each in (self._building, self._pad, self._afterwards):
            each.stop()

    def touch(self, stage: StageView, point: QPoint) -> None:
        self.catch_up()
        self.desk.touch(stage, point)

    def set_paused(self, paused: bool) -> None:
        super().set_paused(paused)
        self.presenter.set_paused(paused)

    def _follow(self) -> None:
        if self._tv_aspect:
            self._afterwards.ask()
        else:
            self._draw()

    def _draw_after_the_tv(self) -> None:
        with FRAME_TIME.counted():
            self._draw()
        if FRAME_TIME.is_spent:
            paint_a_frame_later(self.window())

    def _draw(self) -> None:
        """Takes the focus that Qt hands on from a vanished control, or Space would press whatever got it."""
        focused = self.window().focusWidget()
        self._drawn.set(self.presenter.prompts(Role.DESK).value)
        if self.isVisible() and not (focused and focused is self.window().focusWidget()):
            self.setFocus()


class EveningPage(PlayPage):
    """The lobby or the cup. There is no game to pause, so Esc leaves it."""

    def __init__(self, presenter: Prompter, cover: Picture) -> None:
        super().__init__(presenter, cover)
        self.escape.key = ESCAPE
