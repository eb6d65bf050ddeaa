"""Times the stage's frames in real time, beside a plain copy of one whole screen: a blit.

A frame is all the work of the GUI thread for one repaint of the stage: the key, the journal's fsync, the
rules, starting sounds, drawing new pictures, and painting both windows. What is done between two
repaints, while nothing moves, is in no frame, and its longest piece is reported by itself.
"""

import gc
import time
from collections.abc import Callable
from itertools import pairwise
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimerEvent
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

from bunnymoose_ui.main import OBJECTS_BETWEEN_COLLECTIONS
from bunnymoose_ui.shell.pause import Pause
from bunnymoose_ui.stage.view import StageView
from tools.bench.probes import Result

BLITS = 60
# A pass of the event loop that is shorter than this found nothing to do.
_IDLE_MS = 0.15
# In these the shelf gets its covers and the TV its title, which `launch` times. The warm-up begins after them.
_LAUNCH_SECONDS = 0.25
_PULSE_MS = 1000


class Meter(QObject):
    def __init__(self, widget: QWidget, is_moving: Callable[[], bool] = lambda: False) -> None:
        super().__init__()
        self.paints = 0
        self.longest_idle_work = 0.0
        self._is_moving = is_moving
        self._carried = 0.0
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.paints += event.type() == QEvent.Type.Paint
        return False

    def turn(self, action: Callable[[], object] = lambda: None) -> float | None:
        """One turn of the event loop. If it ends a frame, the frame's milliseconds, or the longer of two."""
        start, ends = time.perf_counter(), []
        action()
        # A timer, the scene's update and the window's repaint each wait for the pass after the one before.
        for _ in range(3):
            paints = self.paints
            QApplication.processEvents()
            if self.paints != paints:
                ends.append(time.perf_counter())
        end = time.perf_counter()
        spent = 1000 * (end - start)
        time.sleep(0.001)
        if ends:
            borders, self._carried = [start - self._carried / 1000, *ends[:-1], end], 0.0
            return 1000 * max(after - before for before, after in pairwise(borders))
        if self._is_moving():
            self._carried += spent * (spent > _IDLE_MS)
        else:
            self.longest_idle_work = max(self.longest_idle_work, spent)
        return None

    def idle(self, seconds: float) -> int:
        """Lets time pass untimed, and counts the repaints."""
        paints, end = self.paints, time.monotonic() + seconds
        while time.monotonic() < end:
            QApplication.processEvents()
            time.sleep(0.001)
        return self.paints - paints


class Blit(QWidget):
    """The baseline: an empty window that repaints one opaque pixmap."""

    def __init__(self, size: QSize) -> None:
        super().__init__()
        # Rows as long as the window's can make some processors copy five times slower, which would flatter us.
        self._pixmap = QPixmap(size + QSize(16, 0))
        self._pixmap.fill(QColor("green"))
        self._meter = Meter(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.resize(size)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap)

    def sample(self) -> list[float]:
        times = []
        for _ in range(BLITS):
            time.sleep(0.012)
            times.append(self._meter.turn(self.update) or 0.0)
        return times


class Pulse(QWidget):
    """A speck in a window that keeps asking to be painted. Frames would look cheap if that window had frozen."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._longest_gap, self._painted_at = 0.0, time.monotonic()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.resize(1, 1)
        self.show()
        self.startTimer(_PULSE_MS)

    @property
    def longest_gap(self) -> float:
        """The most milliseconds for which it has gone unpainted."""
        return max(self._longest_gap, 1000 * (time.monotonic() - self._painted_at))

    def timerEvent(self, event: QTimerEvent) -> None:
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._longest_gap, self._painted_at = self.longest_gap, time.monotonic()


def percentile_95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


class Recorder:
    """Sorts a stage's frames into those where something happens, and those of idle motion alone."""

    def __init__(self, stage: StageView, desk: QWidget) -> None:
        # As the command does.
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        self._stage = stage
        self.meter = Meter(stage.viewport(), lambda: stage.binder.is_moving)
        self._baseline = Blit(stage.size())
        self._pulse = Pulse(desk)
        self._blits: list[float] = []
        self._frames: list[float] = []
        self._idle_frames: list[float] = []
        self._first_frames: list[float] = []
        self._longest_on_the_shelf = 0.0
        self._has_changed = False
        stage.refreshed.connect(self._note_change)

    @property
    def blit(self) -> float:
        return median(self._blits)

    def turn(self, action: Callable[[], object] = lambda: None) -> float | None:
        was_moving = self._stage.binder.is_moving
        if (frame := self.meter.turn(action)) is not None:
            (self._frames if was_moving or self._has_changed else self._idle_frames).append(frame)
            self._has_changed = False
        return frame

    def stand(self, seconds: float) -> None:
        """Lets the shelf stand after the launch, and times what the app loads meanwhile."""
        self.meter.idle(_LAUNCH_SECONDS)
        end = time.monotonic() + seconds - _LAUNCH_SECONDS
        while time.monotonic() < end:
            self._longest_on_the_shelf = max(self._longest_on_the_shelf, self.meter.turn() or 0)
        self._longest_on_the_shelf = max(self._longest_on_the_shelf, self.meter.longest_idle_work)
        self.meter.longest_idle_work, self._has_changed = 0.0, False

    def turn_page(self, action: Callable[[], object]) -> None:
        """Times the frame in which a page is built, which is reported by itself too."""
        self.turn(action)
        self.wait(0, lambda: self._has_changed)
        self._first_frames.append(self._frames[-1])

    def wait(self, seconds: float, is_busy: Callable[[], bool] = lambda: False) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end or is_busy():
            self.turn()

    def time_blits(self, pause: Pause) -> None:
        """Adds to the baseline during a pause, as the stage's idling would otherwise be timed too."""
        pause.start()
        self.meter.idle(0.2)
        self._blits += self._baseline.sample()
        pause.end()
        self.meter.idle(0.5)
        self._has_changed = False

    def results(self, name: str) -> list[Result]:
        assert self._pulse.longest_gap < 5 * _PULSE_MS, "the desk went unpainted"
        frames, idle, blit = self._frames, self._idle_frames, self.blit
        return [
            Result(
                f"{name} at 4K, 95th percentile of {len(frames)} frames", percentile_95(frames), blit, "ms", 3
            ),
            Result("  the worst frame", max(frames + idle), blit, "ms", 8),
            Result("  a page's first", max(self._first_frames, default=0), blit, "ms"),
            Result(f"  idle motion, median of {len(idle)} frames", median(idle), blit, "ms", 1.5),
            Result("  the longest piece of work between frames", self.meter.longest_idle_work, blit, "ms", 8),
            Result("  the longest piece of work on the shelf", self._longest_on_the_shelf, blit, "ms", 8),
        ]

    def _note_change(self) -> None:
        self._has_changed = True
