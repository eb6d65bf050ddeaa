"""Resident memory over whole games, and of two empty windows with the same libraries loaded."""

import json
import sys
from importlib import import_module
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import psutil

from tools.bench.probes import FULL_HD, LAPTOP, Result, run_probe

if TYPE_CHECKING:
    from bunnymoose_ui.stage.view import StageView

GAMES, CUPS = 10, 3
_PAINT_MS, _FREEING_MS = 15, 400
_AWARDS_AND_CHARTS = "  S  "
_LIBRARIES = (
    "PySide6.QtWidgets",
    "PySide6.QtSvg",
    "cattrs",
    "platformdirs",
    "pyqtgraph",
    "wakepy",
    "PySide6.QtTextToSpeech",
)


def _now() -> float:
    return psutil.Process().memory_info().rss / 1e6


def _peak() -> float:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 1e6
    if sys.platform == "linux":
        # There `ru_maxrss` starts at the peak of the process that started this one.
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def _at_rest(stage: "StageView") -> float:
    """Gets the megabytes in use once the stage is still. While a scene changes, it has extra backdrops of 8 MB."""
    from PySide6.QtTest import QTest

    while stage.binder.is_moving:
        QTest.qWait(_PAINT_MS)
    QTest.qWait(_FREEING_MS)
    return _now()


def _empty_windows() -> float:
    from PySide6.QtMultimedia import QMediaDevices, QMediaPlayer
    from PySide6.QtWidgets import QApplication, QWidget

    for name in _LIBRARIES:
        import_module(name)
    qt = QApplication([])
    # These load the audio plugin and its libraries.
    QMediaDevices.audioOutputs()
    QMediaPlayer(qt)
    windows = [QWidget(), QWidget()]
    for window, size in zip(windows, (LAPTOP, FULL_HD), strict=True):
        window.resize(*size)
        window.show()
    qt.processEvents()
    return _peak()


def _games() -> list[float]:
    """The memory after the first game, the peak so far, and the memory after the last."""
    from PySide6.QtCore import QEvent
    from PySide6.QtTest import QTest

    from bunnymoose_ui.commands.application import start_qt
    from tools.bench.narrator import keys_of_a_round, presenter_of, press, six_player_game

    qt = start_qt()
    app, rng = six_player_game(), Random(1)

    def paint() -> None:
        qt.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        presenter_of(app).director.hurried.emit()
        qt.processEvents()
        # Long enough for some drawing ahead, which takes memory too.
        QTest.qWait(_PAINT_MS)

    figures = []
    for game in range(GAMES):
        while app.sitting and not app.sitting.standing.finished:
            for key in keys_of_a_round(app, rng):
                press(app, key)
                paint()
                while presenter_of(app).is_showing:
                    presenter_of(app).show.playback.step()
                    paint()
        for key in _AWARDS_AND_CHARTS:
            press(app, key)
            paint()
        if game == 0:
            figures += [_at_rest(app.displays.stage), _peak()]
        if game < GAMES - 1:
            press(app, "R")
    return [*figures, _at_rest(app.displays.stage)]


def _cups() -> list[float]:
    """The memory after a first cup for five, the peak so far, and the memory after the last."""
    from PySide6.QtTest import QTest

    from bunnymoose_ui.commands.application import start_qt
    from bunnymoose_ui.commands.demo import cup_without_waiting
    from tools.bench.narrator import launch

    start_qt()
    router = launch()
    figures = []
    for cup in range(CUPS):
        for _ in cup_without_waiting(router, cup):
            QTest.qWait(_PAINT_MS)
        if cup == 0:
            figures += [_at_rest(router.app.displays.stage), _peak()]
    return [*figures, _at_rest(router.app.displays.stage)]


def measure() -> list[Result]:
    after_one, peak, after_all = run_probe(__name__, "games")
    after_a_cup, cup_peak, after_cups = run_probe(__name__, "cups")
    empty = run_probe(__name__, "empty")
    return [
        Result("peak memory over a six-player game at 1080p", peak, empty, "MB", 2),
        Result("peak memory over a cup for five at 1080p", cup_peak, empty, "MB", 2),
        Result(f"memory after {CUPS} cups, beside that after one", after_cups, after_a_cup, "MB", 1.1),
        Result(f"memory after {GAMES} games, beside that after one", after_all, after_one, "MB", 1.1),
    ]


if __name__ == "__main__":
    print(json.dumps({"games": _games, "cups": _cups, "empty": _empty_windows}[sys.argv[1]]()))
