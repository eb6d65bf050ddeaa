"""Runs a sitting in time: it plays each move's events, counts down, and lets bots and the clock move."""

from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import replace
from math import ceil
from typing import Any, Generic, Protocol

from PySide6.QtCore import QObject

from bunnymoose.engine.game import Role, ViewT
from bunnymoose.engine.sitting import Beat, Sitting
from bunnymoose.staging import durations
from bunnymoose.staging.moment import Moment, Revealed, reveals
from bunnymoose_ui.devices.sound.speaker import Speaker
from bunnymoose_ui.play.ending import reveal_cue
from bunnymoose_ui.play.playback import Cue, Playback
from bunnymoose_ui.stage.director import Director
from bunnymoose_ui.widgets.afterwards import Afterwards
from bunnymoose_ui.widgets.clock import Timer
from bunnymoose_ui.widgets.frame_time import FRAME_TIME
from bunnymoose_ui.widgets.models import ValueModel

# By then a beat has its pictures.
_SPEECH_AHEAD_FRAMES = 20


class Script(Protocol[ViewT]):
    """The part of a presenter that its show calls."""

    def cue(self, beat: Beat[ViewT]) -> Cue: ...
    def arrange(self, beats: Sequence[Beat[ViewT]]) -> Sequence[Beat[ViewT]]: ...
    def on_move(self, beats: Sequence[Beat[ViewT]]) -> None: ...
    def on_beat(self, beat: Beat[ViewT]) -> None: ...
    def on_second(self, seconds_left: int) -> None: ...


class Show(QObject, Generic[ViewT]):
    """Has the `moment` that the room sees, which runs behind the sitting while events are playing."""

    def __init__(
        self,
        script: Script[ViewT],
        sitting: Sitting[Any, Any, Any, ViewT],
        speaker: Speaker,
        director: Director,
    ) -> None:
        super().__init__(director)
        self._script, self._sitting, self._speaker, self._director = script, sitting, speaker, director
        self.moment = ValueModel(self, Moment(None, sitting.view))
        self.playback = Playback(self, self.cue)
        self._seconds, self._ticker = Timer(self, self._count_down), Timer(self, self._tick)
        self._speech_ahead = Afterwards(self, self._load_next_speech, _SPEECH_AHEAD_FRAMES)
        self.playback.stepped.connect(self._step)
        director.watch(self.moment)

    def start(self) -> None:
        """Shows the game as it stands, and gives the room time to look before a bot moves."""
        beat = Beat(None, self._sitting.view)
        self._sitting.pace = self._pace
        self._sitting.watch(self.play)
        self._sitting.hold_bots(self._pace(beat))
        self.play([beat])

    def play(self, beats: Sequence[Beat[ViewT]]) -> None:
        if not (beats := self._script.arrange(beats)):
            return
        is_cut_short = self.playback.is_playing and not self.cue(beats[0]).lets_speech_run_on
        if beats[-1].event is None or is_cut_short:
            self._speaker.hush()
        self._director.hurried.emit()
        self._script.on_move(beats)
        self.playback.play(self._with_reveals(beats))
        self._wait_for_tick()

    def skip(self) -> None:
        if self.playback.is_playing:
            self._speaker.hush()
            self._director.hurried.emit()
            self._sitting.catch_up()
            self.playback.skip()
            self._sitting.hold_bots(self.playback.seconds_left)
            self._wait_for_tick()

    def recast(self) -> None:
        """Follows a change of stand-ins."""
        with self._director.batch():
            self.moment.set(replace(self.moment.value, view=self._sitting.recast(self.moment.value.view)))
        self.playback.waiting = deque(
            replace(each, view=self._sitting.recast(each.view)) for each in self.playback.waiting
        )
        self._sitting.hold_bots(self.playback.seconds_left + durations.BOT_MOVE)
        self._wait_for_tick()

    def point_at(self, pointed: Hashable | None) -> None:
        with self._director.batch():
            self.moment.set(replace(self.moment.value, pointed=pointed))

    def set_paused(self, paused: bool) -> None:
        self._sitting.is_paused = paused
        self.playback.set_paused(paused)
        self._speaker.set_tune(0 if paused else self._script.cue(Beat(None, self.moment.value.view)).tune)
        if paused:
            self._speaker.hush()
            self._seconds.stop()
            self._ticker.stop()
        else:
            self._count_down()
            self._wait_for_tick()

    def cue(self, beat: Beat[ViewT]) -> Cue:
        """Gets the cue of any beat, be it the game's or the show's own."""
        return reveal_cue(beat.event) if isinstance(beat.event, Revealed) else self._script.cue(beat)

    def _with_reveals(self, beats: Sequence[Beat[ViewT]]) -> Sequence[Beat[ViewT]]:
        *early, last = beats
        if last.event is None or not self.cue(last).is_finale:
            return beats
        return [
            *early,
            *(Beat(each, last.view) for each in reveals(self._sitting.standing.places.values())),
            last,
        ]

    def _pace(self, beat: Beat[ViewT]) -> float:
        """Gets how long bots wait for a beat. A countdown starts as the show ends, so it gets no more."""
        if (wait := self._script.cue(beat).bot_wait) is None:
            is_timed = any(each.asked is Role.CLOCK for each in self._sitting.questions)
            wait = durations.BOT_MOVE if beat.view == self._sitting.view and not is_timed else 0
        return self.playback.hold(beat) + wait

    def _step(self, beat: Beat[ViewT], snap: bool) -> None:
        cue = self.cue(beat)
        if beat.event is not None:
            if cue.speech:
                self._speaker.say(*cue.speech, speed=cue.speed)
            for effect in cue.effects:
                self._speaker.play(effect)
        self._speaker.set_tune(cue.tune)
        with self._director.batch(snap=snap):
            self._script.on_beat(beat)
            self._show(Moment(beat.event, beat.view, seconds_left=self._read_clock()))
        self._speech_ahead.ask()

    def _load_next_speech(self) -> None:
        """Spares the next beat's first frame the decoding."""
        if self.playback.waiting and (beat := self.playback.waiting[0]).event is not None:
            cue = self.cue(beat)
            self._speaker.prepare(cue.speech, cue.speed)

    def _show(self, moment: Moment[ViewT]) -> None:
        before = self.moment.value.seconds_left
        self.moment.set(moment)
        if moment.seconds_left and moment.seconds_left != before:
            self._script.on_second(moment.seconds_left)

    def _read_clock(self) -> int | None:
        """Gets the whole seconds to show, and sets the timer for the next."""
        self._seconds.stop()
        if self.playback.is_playing or (left := self._sitting.seconds_left()) is None:
            return None
        whole = next(each.seconds for each in self._sitting.questions if each.asked is Role.CLOCK)
        if self._sitting.pace is None:
            return ceil(whole)
        shown = max(1, ceil(min(left, whole) - durations.FRAME))
        if shown > 1:
            self._seconds.start(left - shown + 1)
        return shown

    def _count_down(self) -> None:
        with self._director.batch():
            self._show(replace(self.moment.value, seconds_left=self._read_clock()))

    def _wait_for_tick(self) -> None:
        if (seconds := self._sitting.seconds_to_tick()) is not None:
            self._ticker.start(seconds)

    @FRAME_TIME.counted()
    def _tick(self) -> None:
        self._sitting.tick()
        self._wait_for_tick()
