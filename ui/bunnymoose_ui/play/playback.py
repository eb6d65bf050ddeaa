"""Steps through a move's events at the pace of a show. The game itself has already moved on."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Signal

from bunnymoose.engine.sitting import Beat
from bunnymoose.staging.sounds import Effect
from bunnymoose_ui.devices.sound.speaker import speech_seconds
from bunnymoose_ui.widgets.clock import Timer
from bunnymoose_ui.widgets.frame_time import FRAME_TIME


@dataclass(frozen=True)
class Cue:
    """How an event sounds. The show rests on it for `seconds`, or for its `speech` if that is longer.

    With no `seconds` it does not rest at all, and only a move's last event is shown. Whatever is spoken must
    be written on the stage too.
    """

    seconds: float = 0
    speech: Sequence[str] = ()
    effects: Sequence[Effect] = ()
    # A share of the tune's volume.
    tune: float = 0.5
    speed: float = 1
    # How long computer players wait afterwards, if not as long as they usually seem to think.
    bot_wait: float | None = None
    # Skipping what comes before it stops here.
    is_essential: bool = False
    # What is still being said goes on under it.
    lets_speech_run_on: bool = False
    # Its own speech may go on under the next beat, so the show does not wait for it.
    outlasts: bool = False
    # The podium comes, and before it each place is revealed.
    is_finale: bool = False

    @property
    def hold(self) -> float:
        if self.outlasts:
            return self.seconds
        return self.seconds and max(
            self.seconds, sum(speech_seconds(each, self.speed) for each in self.speech)
        )


class Playback(QObject):
    """Rests on each beat for as long as its cue says. After a last event that is held comes a beat with none."""

    # The beat, and whether to snap to it.
    stepped = Signal(object, bool)

    def __init__(self, parent: QObject, cue: Callable[[Beat[Any]], Cue]) -> None:
        super().__init__(parent)
        self._cue = cue
        self.waiting: deque[Beat[Any]] = deque()
        self._seconds = 0.0
        self._timer = Timer(self, self.step)

    @property
    def is_playing(self) -> bool:
        return bool(self.waiting)

    @property
    def seconds_left(self) -> float:
        """Gets how long the show would last from the start of the present beat."""
        return self._seconds + sum(map(self.hold, self.waiting))

    def hold(self, beat: Beat[Any]) -> float:
        return 0 if beat.event is None else self._cue(beat).hold

    def set_paused(self, paused: bool) -> None:
        self._timer.stop()
        if self.waiting and not paused:
            self._timer.start(self._seconds)

    def play(self, beats: Sequence[Beat[Any]]) -> None:
        """Shows these beats. Of those still waiting only the essential ones are kept, and none after an undo."""
        *early, last = beats
        kept = [] if last.event is None else self._essential()
        self.waiting = deque([*kept, *filter(self.hold, early), last])
        if self.hold(last):
            self.waiting.append(Beat(None, last.view))
        self.step(snap=last.event is None)

    def skip(self) -> None:
        if self.waiting:
            self.waiting = deque([*self._essential(), self.waiting[-1]])
            self.step()

    @FRAME_TIME.counted()
    def step(self, *, snap: bool = False) -> None:
        if self.waiting:
            beat = self.waiting.popleft()
            self._seconds = self.hold(beat)
            self.set_paused(False)
            self.stepped.emit(beat, snap)

    def _essential(self) -> list[Beat[Any]]:
        return [beat for beat in self.waiting if beat.event is not None and self._cue(beat).is_essential]
