"""Times the frames of the lesson, or of a small game that computer players play, at 4K and from cold caches."""

import json
import sys
import time
from dataclasses import asdict
from functools import partial
from random import Random

from bunnymoose.engine.bot_games import bot_players
from bunnymoose.engine.shelf import load_game
from bunnymoose_ui.commands.application import start_qt
from bunnymoose_ui.games.bunny_moose.lesson.script import lesson
from bunnymoose_ui.shell.router import Router
from tools.bench.meter import Recorder
from tools.bench.narrator import SECONDS_ON_THE_SHELF, launch, presenter_of, press

# The trainer is Antler Match for one.
LESSON, TRAINER = "lesson", "trainer"
SECONDS = {"antler-match": 120, TRAINER: 120, "moose-dance": 50}
USUAL_SECONDS = 35


def play(name: str, router: Router, recorder: Recorder) -> None:
    app, game, rng = router.app, load_game("antler-match" if name == TRAINER else name), Random(1)
    end = time.monotonic() + SECONDS.get(name, USUAL_SECONDS)
    while time.monotonic() < end:
        router.open_setup(game.name)
        recorder.meter.idle(1)
        count = 1 if name == TRAINER else game.usual_player_count
        players = bot_players(rng.choices(["best", "random"], k=count))
        recorder.turn_page(partial(router.begin, players, game.default_setup()))
        sitting = presenter_of(app).sitting
        while time.monotonic() < end and (not sitting.standing.finished or presenter_of(app).is_showing):
            recorder.turn()
        recorder.wait(3)


def main(name: str) -> None:
    start_qt()
    router = launch(is_warm=False)
    app = router.app
    recorder = Recorder(app.displays.stage, app.desk)
    recorder.stand(SECONDS_ON_THE_SHELF)
    recorder.time_blits(app.pause)
    if name == LESSON:
        recorder.turn_page(partial(press, app, "L"))
        recorder.wait(sum(point.seconds for point in lesson()))
    else:
        play(name, router, recorder)
    recorder.time_blits(app.pause)
    app.desk.close()
    print(json.dumps([asdict(result) for result in recorder.results(name)]))


if __name__ == "__main__":
    main(sys.argv[1])
