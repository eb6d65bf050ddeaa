"""Keeps count of the work that the present frame has done, in all windows, so that the rest can wait."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import perf_counter

from PySide6.QtCore import QTimer

from bunnymoose.staging.durations import FRAME

# After this many seconds of work, a frame draws no more pictures.
SHARE = 0.003
# However busy the frames are, their count starts afresh after this many seconds, so that no picture waits for ever.
_LONGEST_COUNT = 6 * FRAME


class FrameTime:
    """Work belongs to one frame until there has been none for a frame's length."""

    def __init__(self) -> None:
        self._spent, self._spent_from, self._spent_until = 0.0, -inf, -inf
        self._is_in_a_large_job, self._large_job_until = False, -inf

    @property
    def spent(self) -> float:
        is_over = perf_counter() > min(self._spent_until + FRAME, self._spent_from + _LONGEST_COUNT)
        return 0 if is_over else self._spent

    @property
    def is_spent(self) -> bool:
        return self.spent >= SHARE

    @property
    def seconds_to_wait(self) -> float:
        """Gets how long it is until there is room for a large job."""
        if self._is_in_a_large_job or self.is_spent:
            return FRAME
        return max(0, self._large_job_until + FRAME - perf_counter())

    @contextmanager
    def counted(self) -> Iterator[None]:
        before, start = self.spent, perf_counter()
        yield
        self._spent_until = perf_counter()
        self._spent = before + self._spent_until - start
        if not before:
            self._spent_from = start

    def spend_all(self) -> None:
        self._spent = SHARE
        self._spent_from = self._spent_until = perf_counter()

    def note_large_job(self) -> None:
        """Leaves the next frame to what has just been changed, which has yet to be painted."""
        if not self._is_in_a_large_job:
            self._is_in_a_large_job = True
            # The job goes on until the event loop has its turn again.
            QTimer.singleShot(0, self._note_end)

    def _note_end(self) -> None:
        self._is_in_a_large_job, self._large_job_until = False, perf_counter()


FRAME_TIME = FrameTime()
