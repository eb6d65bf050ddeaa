"""Times the main game's frames at 4K while the judge reads a video."""

import json
import sys
import time
from dataclasses import asdict
from functools import partial
from pathlib import Path

from bunnymoose.games.bunny_moose.rules.state import Phase
from bunnymoose.staging import durations
from bunnymoose_ui.commands.application import start_qt
from bunnymoose_ui.games.bunny_moose.camera_seats import seat_key
from bunnymoose_ui.games.bunny_moose.presenter import MainPresenter
from tools.bench.meter import Recorder
from tools.bench.narrator import presenter_of, press, six_player_game
from tools.bench.probes import Result

ROUNDS = 3


def main() -> None:
    start_qt()
    app = six_player_game()
    presenter, camera_feed, recorder = (
        presenter_of(app),
        app.devices.camera_feed,
        Recorder(app.displays.stage, app.desk),
    )
    assert isinstance(presenter, MainPresenter)
    recorder.time_blits(app.pause)
    app.devices.camera.play_video(Path(sys.argv[1]))
    readings: list[float] = []
    frozen: list[float] = []
    camera_feed.frozen.connect(lambda: frozen.append(time.monotonic()))
    camera_feed.read.connect(lambda: readings.append(time.monotonic()))
    dealing, counted, waits = 0.0, 0, []

    def key(key: str, seconds: float) -> None:
        recorder.turn(partial(press, app, key))
        recorder.wait(seconds, lambda: presenter.is_showing or presenter.camera.is_pending)

    for _ in range(ROUNDS):
        # A video cannot answer the roll call.
        recorder.wait(2)
        for player, person in zip(presenter.seating.posers(), camera_feed.reading.people, strict=False):
            camera_feed.seats.take(seat_key(player.id, player.name), person)
        start = time.monotonic()
        key("1", 2)
        while presenter.sitting.view.phase is Phase.DEAL:
            last_key = time.monotonic()
            key(" ", 1)
        counted += sum(start < each < last_key for each in readings)
        waits.append(frozen[-1] - last_key)
        dealing += last_key - start
        recorder.wait(0.5)
        while not any(each.topic == "tally" for each in presenter.sitting.questions):
            key("G", 0.3)
        key(" ", 1)
    assert camera_feed.is_on, app.notices.texts()
    recorder.time_blits(app.pause)
    results = [
        recorder.results("with the judge")[0],
        Result("  a reading meanwhile, mean", 1000 * dealing / counted, 100, "ms"),
        Result("  from “Bam!” to its reading, at most", 1000 * max(waits), 1000 * durations.BAM, "ms", 1),
    ]
    app.desk.close()
    print(json.dumps([asdict(result) for result in results]))


if __name__ == "__main__":
    main()
