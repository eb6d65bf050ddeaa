"""A view of the stage: the TV's window, the one-screen stage and the desk's miniature are each one."""

from collections.abc import Hashable, Iterator
from math import ceil

from PySide6.QtCore import QEvent, QMargins, QRect, Qt, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from bunnymoose.staging.sprites import NARROWEST, Layout, Sprite
from bunnymoose_ui.stage.binder import Binder
from bunnymoose_ui.stage.director import Curtain, Director
from bunnymoose_ui.stage.drawing_ahead import DrawingAhead
from bunnymoose_ui.stage.overlays import overlaid, signs
from bunnymoose_ui.widgets.afterwards import Afterwards, OnceAFrame
from bunnymoose_ui.widgets.clock import CLOCK
from bunnymoose_ui.widgets.frame_time import FRAME_TIME
from bunnymoose_ui.widgets.pictures import CACHE
from bunnymoose_ui.widgets.words import tr

# A layout with so many sprites that the stage does not have yet.
_NEW_SCENE = 20


class StageView(QGraphicsView):
    """Draws what a director says, unless it is hidden. A `still` one shows each change without its motion,
    after the TV and the desk's controls have.
    """

    refreshed = Signal()

    def __init__(self, parent: QWidget | None = None, *, still: bool = False) -> None:
        super().__init__(parent)
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        self.binder = Binder(scene)
        self._director: Director | None = None
        self._margin = 0
        self._after_the_tv = Afterwards(self, lambda: self._refresh(True), 4)
        # Changes that come close together are laid out as one, which snaps if any of them does.
        self._next_frame, self._must_snap = OnceAFrame(self, self._show_changes), False
        # A new scene that has been laid out waits for the next frame, unless it goes out of date meanwhile.
        self._waiting_scene: list[Sprite] | None = None
        self._has_waited = False
        self._ahead = DrawingAhead(self.binder)
        self.binder.rested.connect(self._note_rest)
        self.setAccessibleName(tr("The stage"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setInteractive(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontAdjustForAntialiasing)
        self.viewport().setAutoFillBackground(False)
        self.set_still(still)

    def set_still(self, is_still: bool) -> None:
        self._is_still = is_still
        # The backdrop covers everything, so Qt need not clear the screen under it, unless it may come late.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, not is_still)

    def set_director(self, director: Director) -> None:
        if self._director is not None:
            self._director.changed.disconnect(self._follow)
            self._director.hurried.disconnect(self.binder.finish)
            self._director.foreseen.disconnect(self._foresee)
            self._director.rested.disconnect(self._ahead.go_on)
        if director is not self._director:
            # Otherwise the last page's words would stay, wherever this one's are yet to be drawn.
            self.binder.clear()
        self._director = director
        director.changed.connect(self._follow)
        director.hurried.connect(self.binder.finish)
        director.foreseen.connect(self._foresee)
        director.rested.connect(self._ahead.go_on)
        # A page has just been built.
        FRAME_TIME.spend_all()
        self._ahead.forget()
        self._refresh(True)
        if director.ahead:
            self._foresee(director.ahead)

    def set_margin(self, hundredths: int) -> None:
        self._margin = hundredths
        self._refresh(True)

    def place_of(self, sprite_id: Hashable) -> QRect | None:
        """Gets where a sprite rests, in this widget."""
        if (sprite := self.binder.sprite(sprite_id)) is None:
            return None
        return QRect(*(round(side * self.viewport().height()) for side in sprite.box))

    def _follow(self, snap: bool) -> None:
        self._ahead.forget()
        self._must_snap |= snap
        self._waiting_scene = None
        self._note_motion()
        (self._after_the_tv if self._is_still else self._next_frame).ask()

    def _show_changes(self) -> None:
        """A new scene takes two frames, if laying it out has used up the first."""
        sprites = self._waiting_scene
        if self._director and not self._has_waited and self.isVisible() and not CLOCK.is_held:
            sprites = self._lay_out(self._director)
            if FRAME_TIME.is_spent and self.binder.count_new(sprites) >= _NEW_SCENE:
                self._waiting_scene, self._has_waited = sprites, True
                self._next_frame.ask()
                return
        self._refresh(self._must_snap, sprites)

    def _refresh(self, snap: bool, sprites: list[Sprite] | None = None) -> None:
        director = self._director
        self._must_snap, self._waiting_scene, self._has_waited = False, None, False
        self._next_frame.stop()
        if director is None or not self.isVisible():
            return
        self._ahead.stop()
        self._note_motion()
        sprites, overlays = sprites or self._lay_out(director), director.overlays.value
        is_calm = self._is_still or overlays.is_calm
        idles = not is_calm and overlays.curtain is Curtain.OPEN
        height = round(self.sceneRect().height())
        self.binder.bind(sprites, height, snap=snap or is_calm, idles=idles, may_lag=self._is_still)
        FRAME_TIME.note_large_job()
        self.refreshed.emit()

    def _lay_out(self, director: Director) -> list[Sprite]:
        across, down = (side * self._margin // 100 for side in (self.width(), self.height()))
        down = max(down, ceil((self.height() - (self.width() - 2 * across) / NARROWEST) / 2))
        if self.viewportMargins() != QMargins(across, down, across, down):
            self.setViewportMargins(across, down, across, down)
        ratio = self.devicePixelRatioF()
        width = max(1, round((self.width() - 2 * across) * ratio))
        height = max(1, round((self.height() - 2 * down) * ratio))
        if self.sceneRect().size().toTuple() != (width, height):
            CACHE.fit_screen(width, height)
            self.setSceneRect(0, 0, width, height)
            self.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        aspect, overlays = width / height, director.overlays.value
        with FRAME_TIME.counted():
            return [*overlaid(director.layout, overlays, aspect), *signs(overlays, aspect)]

    def _foresee(self, layout: Layout) -> None:
        if self.isVisible() and self._director:
            self._ahead.expect(self._sprites_of(layout))
            if not self._director.is_moving:
                self._ahead.go_on()

    def _sprites_of(self, layout: Layout) -> Iterator[Sprite]:
        """Lays out for the stage as it is when the first sprite is asked for. A still one may be empty till then."""
        if self._director and self.binder.sprites():
            aspect = self.sceneRect().width() / self.sceneRect().height()
            yield from overlaid(layout, self._director.overlays.value, aspect)

    def _note_motion(self) -> None:
        if self._director and self.isVisible() and not self._is_still:
            self._director.is_moving = True

    def _note_rest(self) -> None:
        if self._director and not (
            self._next_frame.isActive() or (self._is_still and self._director.is_moving)
        ):
            # The last frame has yet to be painted.
            FRAME_TIME.note_large_job()
            self._director.rest()

    def _start_afresh(self) -> None:
        if self._is_still:
            self._follow(True)
        else:
            self._ahead.forget()
            self._refresh(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._start_afresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        # What it showed before it was hidden must not flash up again.
        if self.binder.sprites():
            self._refresh(True)
        else:
            self._start_afresh()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.binder.stop_idling()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._refresh(True)
        return super().event(event)
