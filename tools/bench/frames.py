"""Times the main game's frames at 4K, from cold caches: its first rounds, its last, the finale and the awards."""

import json
import os
import sys
import time
from dataclasses import asdict, replace
from functools import partial
from random import Random
from statistics import median

from PySide6.QtMultimedia import QMediaDevices

from bunnymoose.games.bunny_moose.rules.events import Laid
from bunnymoose.phones.networks import LOOPBACK
from bunnymoose_ui.commands.application import start_qt
from bunnymoose_ui.shell.app import App
from tools.bench.meter import Recorder, percentile_95
from tools.bench.narrator import (
    SECONDS_ON_THE_SHELF,
    give_out_seats,
    keys_of_a_round,
    presenter_of,
    press,
    six_player_game,
)
from tools.bench.probes import Result, handsets

FIRST_ROUNDS = 3


def time_append() -> float:
    """A bare append and fsync of a line as long as a move's, beside the journal."""
    start = time.perf_counter()
    with open("bare", "ab", buffering=0) as file:
        file.write(b"x" * 110 + b"\n")
        os.fsync(file.fileno())
    return 1000 * (time.perf_counter() - start)


def repaints_behind_the_curtain(app: App, recorder: Recorder) -> int:
    """Counts the stage's repaints in a second of a pause and a second of being blanked."""
    repaints = 0
    for draw_curtain in (app.pause.start, app.pause.blank):
        draw_curtain()
        recorder.meter.idle(0.3)
        repaints += recorder.meter.idle(1)
    return repaints


def measure(app: App) -> list[Result]:
    stage, rng = app.displays.stage, Random(1)
    recorder = Recorder(stage, app.desk)
    if app.game is None:
        recorder.stand(SECONDS_ON_THE_SHELF)
        press(app, "1")
        recorder.meter.idle(2)
        recorder.turn_page(partial(press, app, "\n"))
        recorder.wait(2)
    presenter = presenter_of(app)
    cards: list[float] = []
    appends: list[float] = []

    def wait(seconds: float) -> None:
        recorder.wait(seconds, lambda: presenter.is_showing or stage.binder.is_moving)
        recorder.wait(0.3)

    def play_round() -> None:
        for key in keys_of_a_round(app, rng):
            frame = recorder.turn(partial(press, app, key))
            if isinstance(presenter.moment.event, Laid):
                assert frame is not None, "the card was not painted"
                cards.append(frame)
            wait(0.7 if key in " 12345" else 0)
            appends.append(time_append())
        wait(1.5)

    recorder.time_blits(app.pause)
    for _ in range(FIRST_ROUNDS):
        play_round()
    while presenter.sitting.view.round_number < presenter.sitting.view.round_count:
        for key in keys_of_a_round(app, rng):
            press(app, key)
            while presenter.is_showing:
                presenter.show.skip()
    recorder.time_blits(app.pause)
    play_round()
    recorder.turn(partial(press, app, " "))
    wait(10)
    recorder.time_blits(app.pause)

    blit, append = recorder.blit, median(appends)
    return [
        *recorder.results("bunny-moose"),
        Result(
            f"key to painted card, 95th percentile of {len(cards)}",
            percentile_95(cards),
            8 * blit + append,
            "ms",
            1,
        ),
        Result("  one bare append and fsync", append, blit, "ms"),
        Result("audio devices in use", len(QMediaDevices.audioOutputs()), 0, ""),
        Result("repaints while paused or blanked", repaints_behind_the_curtain(app, recorder), 0, "", 0),
    ]


def main() -> None:
    start_qt()
    if sys.argv[1:] == ["pests"]:
        app = six_player_game()
        app.devices.hub.connection.start((LOOPBACK, 0))
        with handsets(str(app.devices.hub.link), "pests"):
            give_out_seats(app)
            results = [replace(measure(app)[0], what="frames at 4K while a phone stalls and one floods")]
    else:
        results = measure(app := six_player_game(starts=False))
    app.desk.close()
    print(json.dumps([asdict(result) for result in results]))


if __name__ == "__main__":
    main()
