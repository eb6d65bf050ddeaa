"""Sound through Qt Multimedia, on whichever device is the default at the moment."""

from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtMultimedia import QAudioDevice, QAudioOutput, QMediaDevices, QMediaPlayer
from PySide6.QtTextToSpeech import QTextToSpeech

from bunnymoose.sounds import tune_path
from bunnymoose_ui.languages import language_code
from bunnymoose_ui.sound.channels import Channels
from bunnymoose_ui.sound.speaker import Output


class Loudspeakers(Output):
    def __init__(self) -> None:
        self._player: QMediaPlayer | None = None
        self._sentence: QMediaPlayer | None = None
        self._tune_volume = 0.0
        self._device = QAudioDevice()
        self._channels = Channels(self._device)
        self._devices = QMediaDevices()
        self._devices.audioOutputsChanged.connect(self._follow_device)
        self._follow_device()

    @property
    def has_device(self) -> bool:
        return not self._device.isNull()

    def load(self, path: Path, speed: float) -> None:
        if path.suffix == ".wav":
            self._channels.load(path, speed)

    def play(self, path: Path, volume: float) -> None:
        self._channels.play(path, volume)

    def voice(self, path: Path, volume: float, speed: float) -> None:
        if path.suffix != ".wav":
            self._say_sentence(path, volume)
        else:
            # The piece before is left to ring out: it is as far behind the clock as this one will be.
            self._channels.play(path, volume, speed, is_speech=True)

    def speak(self, text: str, volume: float, speed: float) -> None:
        if self.has_device and (speech := self._speech):
            own = (each for each in speech.availableLocales() if each.name().startswith(language_code()))
            if not speech.locale().name().startswith(language_code()) and (locale := next(own, None)):
                speech.setLocale(locale)
            speech.setVolume(volume)
            speech.setRate(speed - 1)
            # Some engines read markup, and a name is only ever text.
            speech.say(text.replace("<", " ").replace(">", " ").replace("[[", " "))

    def hush(self) -> None:
        self._channels.hush()
        if self._sentence:
            self._sentence.stop()
        if speech := vars(self).get("_speech"):
            speech.stop()

    def tune(self, volume: float) -> None:
        self._tune_volume = volume
        if self._player is None and volume and self.has_device:
            self._player = QMediaPlayer()
            self._player.setAudioOutput(QAudioOutput(self._device, self._player))
            self._player.setLoops(QMediaPlayer.Loops.Infinite)
            self._player.setSource(QUrl.fromLocalFile(tune_path()))
        if self._player:
            self._player.audioOutput().setVolume(volume)
            (self._player.play if volume else self._player.pause)()

    @cached_property
    def _speech(self) -> QTextToSpeech | None:
        engines = [engine for engine in QTextToSpeech.availableEngines() if engine != "mock"]
        speech = QTextToSpeech(engines[0]) if engines else None
        return speech if speech and speech.state() is not QTextToSpeech.State.Error else None

    def _follow_device(self) -> None:
        """A TV's speakers come and go with its cable. Even if the same ones are back, their streams are dead."""
        self._device = QMediaDevices.defaultAudioOutput() if QMediaDevices.audioOutputs() else QAudioDevice()
        self._channels.close()
        self._channels = Channels(self._device)
        self._player = self._sentence = None
        self.tune(self._tune_volume)

    def _say_sentence(self, path: Path, volume: float) -> None:
        """These are compressed, and may start a moment late."""
        if not self.has_device:
            return
        if self._sentence is None:
            self._sentence = QMediaPlayer()
            self._sentence.setAudioOutput(QAudioOutput(self._device, self._sentence))
        self._sentence.stop()
        self._sentence.audioOutput().setVolume(volume)
        self._sentence.setSource(QUrl.fromLocalFile(path))
        self._sentence.play()
