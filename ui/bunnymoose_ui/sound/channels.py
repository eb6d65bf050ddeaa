"""Plays short clips at once and over one another, each through an audio stream that is kept open.

QSoundEffect is made for this, but Qt 6.12 can free a finished one's notifier on the audio thread, which
freezes the program.
"""

import wave
from array import array
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink

# A clip is handed over whole, so that a busy window cannot make it stutter.
LONGEST_CLIP_FRAMES = 100_000
# Every effect, and the speech of the last few moments.
_CLIPS_KEPT = 24
_MOST_CHANNELS = 8
# One piece of speech starts as the one before rings out.
_READY_CHANNELS = 2
# An open stream keeps the sound card awake.
_CLOSE_AFTER_MS = 60_000


class _Clip(NamedTuple):
    samples: bytes
    rate: int


@lru_cache(_CLIPS_KEPT)
def _read(path: Path, speed: float) -> _Clip | None:
    """A higher sample rate makes it quicker, and squeakier too. A damaged one is left out."""
    try:
        with wave.open(str(path)) as file:
            return _Clip(file.readframes(file.getnframes()), round(file.getframerate() * speed))
    except (OSError, EOFError, wave.Error):
        return None


def _in_stereo(samples: bytes) -> bytes:
    """
    >>> _in_stereo(b"abcd")
    b'ababcdcd'
    """
    both = array("h", bytes(2 * len(samples)))
    both[::2] = both[1::2] = array("h", samples)
    return both.tobytes()


class _Channel:
    def __init__(self, device: QAudioDevice, rate: int) -> None:
        self.rate, self.is_speech = rate, False
        layout = QAudioFormat()
        layout.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        layout.setSampleRate(rate)
        layout.setChannelCount(1 if device.minimumChannelCount() <= 1 else 2)
        self._sink = QAudioSink(device, layout)
        self._sink.setBufferFrameCount(LONGEST_CLIP_FRAMES)
        self._input = self._sink.start()

    @property
    def is_free(self) -> bool:
        """A stream that has failed has no room."""
        return self._sink.framesFree() >= LONGEST_CLIP_FRAMES

    def play(self, samples: bytes, volume: float) -> None:
        if self.is_free:
            self._sink.setVolume(volume)
            self._input.write(samples if self._sink.format().channelCount() == 1 else _in_stereo(samples))

    def close(self) -> None:
        self._sink.reset()


class Channels:
    def __init__(self, device: QAudioDevice) -> None:
        self._device = device
        # The one that was used last comes last.
        self._open: list[_Channel] = []
        self._silence = QTimer(singleShot=True, interval=_CLOSE_AFTER_MS)
        self._silence.timeout.connect(self.close)

    def load(self, path: Path, speed: float) -> None:
        if not self._device.isNull() and (clip := _read(path, speed)):
            for _ in range(_READY_CHANNELS - sum(each.rate == clip.rate for each in self._open)):
                self._add(clip.rate)

    def play(self, path: Path, volume: float, speed: float = 1, *, is_speech: bool = False) -> None:
        if self._device.isNull() or not (clip := _read(path, speed)):
            return
        free = (each for each in self._open if each.rate == clip.rate and each.is_free)
        channel = next(free, None) or self._add(clip.rate)
        channel.is_speech = is_speech
        channel.play(clip.samples, volume)
        self._open.sort(key=lambda each: each is channel)
        self._silence.start()

    def hush(self) -> None:
        for channel in [each for each in self._open if each.is_speech and not each.is_free]:
            self._drop(channel)

    def close(self) -> None:
        while self._open:
            self._drop(self._open[0])

    def _add(self, rate: int) -> _Channel:
        if len(self._open) == _MOST_CHANNELS:
            self._drop(next((each for each in self._open if each.is_free), self._open[0]))
        self._open.append(_Channel(self._device, rate))
        self._silence.start()
        return self._open[-1]

    def _drop(self, channel: _Channel) -> None:
        self._open.remove(channel)
        channel.close()
