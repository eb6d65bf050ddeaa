"""Lets the TV be painted first. Other work follows a piece at a time, so that no frame does two large jobs."""

from collections.abc import Callable, Iterator
from math import ceil, inf
from time import perf_counter
from types import GeneratorType

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from bunnymoose.staging.durations import FRAME
from bunnymoose_ui.widgets.clock import CLOCK
from bunnymoose_ui.widgets.frame_time import FRAME_TIME

# However busy the stage is, no piece of work gives way for more seconds than this.
_PATIENCE = 0.2
# Chores are done for about this many seconds at a time. Then there is a breath, in which a key can get in.
_STINT, _BREATH = 0.002, 0.004


class Afterwards(QTimer):
    """Does some work once, so many frames after it was first asked for, in a frame that has no other large job.

    On a held clock it does it at once.
    """

    def __init__(self, parent: QObject, work: Callable[[], None], frames: int) -> None:
        super().__init__(parent, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._work, self._seconds, self._latest = work, frames * FRAME, 0.0
        self.timeout.connect(self._take_a_turn)

    def ask(self) -> None:
        if CLOCK.is_held:
            self._work()
        elif not self.isActive():
            self._latest = perf_counter() + self._seconds + _PATIENCE
            self.start(ceil(1000 * self._seconds))

    def catch_up(self) -> None:
        if self.isActive():
            self.stop()
            self._work()

    def _take_a_turn(self) -> None:
        if (seconds := FRAME_TIME.seconds_to_wait) and perf_counter() < self._latest:
            self.start(ceil(1000 * seconds))
        else:
            with FRAME_TIME.counted():
                self._work()
            FRAME_TIME.note_large_job()


class OnceAFrame(Afterwards):
    """Does some work as soon as the present job is over, ahead of any other, but at most once in a frame."""

    def __init__(self, parent: QObject, work: Callable[[], None]) -> None:
        super().__init__(parent, work, 0)
        self._done_at = -inf

    def ask(self) -> None:
        self._seconds = min(FRAME, max(0, self._done_at + FRAME - perf_counter()))
        super().ask()
        FRAME_TIME.note_large_job()

    def _take_a_turn(self) -> None:
        # The work may itself ask for the next frame.
        self._done_at = inf
        self._work()
        self._done_at = perf_counter()


class PaintHold(QTimer):
    """Leaves a window as it looks now for one frame, since this one has done its share by rearranging it.

    It keeps back Qt's request to paint. Switching updates off would have every widget painted afterwards.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._window = window
        self.timeout.connect(self._paint)

    def begin(self) -> None:
        if not (self.isActive() or CLOCK.is_held):
            self._window.installEventFilter(self)
            self.start(ceil(1000 * FRAME))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.UpdateRequest

    def _paint(self) -> None:
        self._window.removeEventFilter(self)
        # Qt asks only once, until it has painted.
        QCoreApplication.sendEvent(self._window, QEvent(QEvent.Type.UpdateRequest))


def paint_a_frame_later(window: QWidget) -> None:
    (
        window.findChild(PaintHold, options=Qt.FindChildOption.FindDirectChildrenOnly) or PaintHold(window)
    ).begin()


class Chores(QTimer):
    """Works through a generator in spare moments. It may pause wherever that yields."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.steps: Iterator[None] = iter(())
        self._latest = 0.0
        self.timeout.connect(self._take_a_turn)

    def begin(self, steps: Iterator[None]) -> None:
        """Takes these in place of any that are left. On a held clock it does them at once."""
        self.steps = steps
        if CLOCK.is_held:
            self.finish()
        else:
            self.go_on()

    def go_on(self) -> None:
        self._latest = perf_counter() + _PATIENCE
        self.start(ceil(1000 * _BREATH))

    def finish(self) -> None:
        """Does all that is left, unless it is one of the steps that asks."""
        if isinstance(self.steps, GeneratorType) and self.steps.gi_running:
            return
        self.stop()
        for _ in self.steps:
            pass

    def _take_a_turn(self) -> None:
        start = perf_counter()
        if (seconds := FRAME_TIME.seconds_to_wait) and start < self._latest:
            self.start(ceil(1000 * seconds))
            return
        for _ in self.steps:
            if (spent := perf_counter() - start) > _STINT:
                if spent > 2 * _STINT:
                    FRAME_TIME.spend_all()
                self.go_on()
                return
