"""Work that is put off for the TV's sake, on the real clock. Nothing may be lost meanwhile."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QObject, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QWidget

from bunnymoose.games.bunny_moose.rules.state import Phase
from bunnymoose.staging.sprites import Box, Motion, Sprite
from bunnymoose_ui.pages.shelf import ShelfPage
from bunnymoose_ui.stage import binder
from bunnymoose_ui.stage.director import Director
from bunnymoose_ui.stage.label import Label
from bunnymoose_ui.stage.view import StageView
from bunnymoose_ui.surfaces.strip import Strip
from bunnymoose_ui.widgets import afterwards, controls, frame_time, tile
from bunnymoose_ui.widgets.afterwards import Afterwards, Chores, paint_a_frame_later
from bunnymoose_ui.widgets.frame_time import FRAME_TIME
from bunnymoose_ui.widgets.models import ValueModel
from bunnymoose_ui.widgets.pictures import Face, Panel, PictureCache
from bunnymoose_ui.widgets.requests import Request

pytestmark = pytest.mark.real_time


def start(room):
    """Starts a game for three, and gives the event loop no turn."""
    for name in ("Ann", "Ben", "Cleo"):
        room.app.household.guests.add(name)
    room.router.open_setup("bunny-moose")
    room.page.start_button.click()


def is_built(room):
    return any(each.isVisible() for each in room.page.findChildren(Strip)) and room.page.desk.isVisible()


def test_the_tv_has_the_game_before_the_desk_is_built(room, qtbot):
    start(room)
    assert room.sprites and room.page.findChild(Strip) is None
    qtbot.waitUntil(lambda: is_built(room))
    assert room.key("1").isVisible() and room.desk.focusWidget() is room.page


def test_with_one_screen_the_stage_is_there_at_once(launch):
    start(room := launch(tv=None))
    assert room.is_on_stage and room.sprites


@pytest.mark.parametrize("window", ["desk", "stage"])
def test_no_key_is_lost_at_any_step_of_the_building(room, window):
    for steps in range(0, 24, 1 if window == "desk" else 12):
        start(room) if not steps else room.router.begin(room.app.sitting.players, room.app.sitting.setup)
        for _ in range(steps):
            next(room.page._building.steps, None)
        QTest.keyClick(room.desk.focusWidget() if window == "desk" else room.stage, "1")
        assert room.view.phase is Phase.DEAL, steps
    assert is_built(room)


def test_a_page_may_be_covered_paused_or_left_while_it_is_built(room, qtbot):
    start(room)
    room.router.handle(Request.GUIDE)
    qtbot.waitUntil(lambda: room.page.findChild(Strip) is not None)
    room.router.handle(Request.GUIDE)
    qtbot.waitUntil(lambda: is_built(room))

    room.router.begin(room.app.sitting.players, room.app.sitting.setup)
    room.app.pause.start()
    QTest.keyClick(room.desk, "1")
    assert room.view.phase is Phase.BET and is_built(room)

    room.router.begin(room.app.sitting.players, room.app.sitting.setup)
    next(room.page._building.steps)
    room.router.open_shelf()
    qtbot.wait(100)
    assert isinstance(room.page, ShelfPage)


def test_two_large_jobs_never_share_a_pass_of_the_event_loop(qtbot, monkeypatch):
    monkeypatch.setattr(afterwards, "_PATIENCE", 60)
    parent, done = QObject(), []

    def job():
        done.append("job")
        QTimer.singleShot(0, parent, lambda: done.append("breath"))

    for each in [Afterwards(parent, job, 1) for _ in range(2)]:
        each.ask()
    qtbot.waitUntil(lambda: len(done) == 4)
    assert done == ["job", "breath"] * 2


def test_a_stage_that_is_always_busy_starves_nothing(qtbot, monkeypatch):
    monkeypatch.setattr(type(FRAME_TIME), "seconds_to_wait", 0.01)
    parent, done = QObject(), []
    Afterwards(parent, lambda: done.append("desk"), 1).ask()
    Chores(parent).begin(done.append("chore") for _ in range(1))
    qtbot.waitUntil(lambda: sorted(done) == ["chore", "desk"])


def test_frames_that_are_always_busy_starve_no_picture(monkeypatch):
    monkeypatch.setattr(frame_time, "perf_counter", lambda: now)
    now, count, had_time = 0.0, frame_time.FrameTime(), []
    for _ in range(30):
        had_time.append(not count.is_spent)
        with count.counted():
            now += 0.01
    assert 2 <= sum(had_time) <= 5


def shown_stage(qtbot, director, *, still=False):
    qtbot.addWidget(view := StageView(still=still))
    view.resize(*((160, 90) if still else (320, 180)))
    view.show()
    view.set_director(director)
    qtbot.waitUntil(lambda: bool(view.binder.sprites()) and not view.binder.is_moving)
    return view


@pytest.mark.parametrize("snaps", [False, True])
def test_changes_that_come_together_are_laid_out_as_one_which_snaps_if_any_does(qtbot, snaps):
    place = ValueModel(parent := QObject(), 0)
    director = Director(
        parent, lambda _: [Sprite("dot", Panel("red"), Box(place.value, 0, 0.1, 0.1), 0, Motion.GLIDE)], place
    )
    view, seen = shown_stage(qtbot, director), []
    view.refreshed.connect(
        lambda: seen.append((view.binder.sprite("dot").box.x, view.binder._bound["dot"].move is None))
    )
    with director.batch(snap=snaps):
        place.set(0.2)
    place.set(0.4)
    place.set(0.6)
    qtbot.waitUntil(lambda: bool(seen) and not director.is_moving)
    assert seen == [(0.6, snaps)]


@pytest.mark.parametrize("changes_again", [False, True])
def test_a_new_scene_waits_one_frame_and_is_never_shown_out_of_date(qtbot, monkeypatch, changes_again):
    monkeypatch.setattr(type(FRAME_TIME), "is_spent", True)
    scene, laid, shown = ValueModel(parent := QObject(), 0), [], []

    def layout(_):
        laid.append(scene.value)
        if laid[-1] == 1 and changes_again:
            QTimer.singleShot(0, parent, lambda: scene.set(2))
        return [Sprite((scene.value, at), Panel("red"), Box(0, 0, 0.1, 0.1)) for at in range(30)]

    view = shown_stage(qtbot, Director(parent, layout, scene))
    view.refreshed.connect(lambda: shown.append(next(iter(view.binder.sprites()))[0]))
    laid.clear()
    scene.set(1)
    qtbot.waitUntil(lambda: bool(shown))
    assert (laid, shown) == (([1, 2], [2]) if changes_again else ([1], [1]))


def test_a_miniature_draws_ahead_too_but_only_once_the_tv_is_at_rest(qtbot, monkeypatch):
    place, drawn = ValueModel(parent := QObject(), 0), {}
    director = Director(
        parent, lambda _: [Sprite("dot", Panel("red"), Box(place.value, 0, 0.1, 0.1), 0, Motion.GLIDE)], place
    )
    tv, _ = shown_stage(qtbot, director), shown_stage(qtbot, director, still=True)
    monkeypatch.setattr(
        binder.CACHE, "draw_ahead", lambda picture, width, *_: drawn.update({width: tv.binder.is_moving})
    )
    place.set(1)
    director.foreseen.emit(lambda _: [Sprite("next", Panel("blue"), Box(0, 0, 1, 1))])
    qtbot.waitUntil(lambda: len(drawn) == 2)
    assert drawn == {180: False, 90: False} and tv.binder.sprite("dot").box.x == 1


def test_the_last_pages_words_never_stand_in_for_the_next_ones(qtbot):
    parent = QObject()
    old, new = (
        Director(parent, lambda _, text=text: [Sprite("banner", Label(text), Box(0, 0, 1, 0.1))])
        for text in ("What shall we play?", "Words that have never been drawn")
    )
    view = shown_stage(qtbot, old)
    (before,) = (each.pixmap().cacheKey() for each in view.scene().items())
    view.set_director(new)
    (item,) = view.scene().items()
    assert item.pixmap().cacheKey() != before
    qtbot.waitUntil(lambda: not item.pixmap().isNull())


def test_a_tile_that_waits_for_its_picture_is_painted_again_only_when_that_is_there(qtbot, monkeypatch):
    asked, paints = [], []
    get = controls.CACHE.get
    monkeypatch.setattr(
        controls.CACHE,
        "get_if_there_is_time",
        lambda *key: asked.append(key) or (get(*key) if len(asked) > 5 else None),
    )
    monkeypatch.setattr(
        tile, "paint_picture", lambda *given: paints.append(len(asked)) or controls.paint_picture(*given)
    )
    qtbot.addWidget(button := tile.Tile(str))
    button.set_face(Face(Panel("red"), ""))
    button.show()
    qtbot.waitUntil(lambda: bool(paints) and paints[-1] > 5)
    # Showing the window and giving it the focus may each paint it.
    assert len([each for each in paints if each <= 5]) <= 2


def test_a_chore_may_ask_for_the_rest_to_be_finished(qtbot):
    chores, done = Chores(parent := QObject()), []

    def steps():
        chores.finish()
        yield
        done.append(parent)

    chores.begin(steps())
    qtbot.waitUntil(lambda: len(done) == 1)


def test_a_motion_that_is_cut_short_draws_nothing_then_and_its_picture_still_comes(qtbot, monkeypatch):
    monkeypatch.setattr(binder, "CACHE", cache := PictureCache())
    bound = binder.Binder(scene := QGraphicsScene())
    bound.bind([], 100, snap=False)
    bound.bind(
        [Sprite("late", Panel("red"), Box(0, 0, 0.1, 0.1), motion=Motion.POP, delay=60)], 100, snap=False
    )
    bound.finish()
    (item,) = scene.items()
    assert item.pixmap().isNull() and not cache._kept
    qtbot.waitUntil(lambda: not bound.is_moving)
    assert item.isVisible() and item.sceneBoundingRect().width() == 10


WARM_UP = """
import sys
from bunnymoose.engine.shelf import GAME_NAMES, load_game
from bunnymoose.engine.bot_games import bot_players
from bunnymoose_ui.commands.application import start_qt
from bunnymoose_ui.shell.app import App
from bunnymoose_ui.shell.router import Router
from bunnymoose_ui.shell.warm_up import WarmUp

qt = start_qt(offscreen=True)
router = Router(App(None))
router.app.evening
ours = lambda: {name for name in sys.modules if name.startswith("bunnymoose")}
counts = [len(ours())] + [len(ours()) for _ in WarmUp(router.app).steps]
assert max(after - before for before, after in zip(counts, counts[1:])) <= 15
assert not {"aiohttp", "numpy", "PIL", "pyqtgraph", "onnxruntime"} & set(sys.modules)
assert sys.platform != "linux" or "jeepney" in sys.modules
warm = ours()
for name in GAME_NAMES:
    game = load_game(name)
    router.open_setup(name)
    router.begin(bot_players(["random"] * game.usual_player_count), game.default_setup())
    router.app.desk.page.catch_up()
assert ours() == warm, ours() - warm
router.app.desk.close()
"""


@pytest.mark.slow
def test_the_warm_up_loads_every_game_in_small_pieces_and_no_heavy_library():
    run = subprocess.run([sys.executable, "-c", WARM_UP], capture_output=True, text=True, timeout=120)
    assert run.returncode == 0, run.stderr


def test_a_window_that_was_held_for_a_frame_is_painted_where_it_changed_and_ever_after(qtbot):
    class Counting(QWidget):
        paints = 0

        def paintEvent(self, event):
            self.paints += 1

    qtbot.addWidget(window := QWidget())
    child, other = Counting(window), Counting(window)
    other.move(200, 0)
    with qtbot.waitExposed(window):
        window.show()
    qtbot.wait(50)
    child.paints = other.paints = 0
    child.update()
    paint_a_frame_later(window)
    QApplication.sendPostedEvents()
    assert child.paints == 0
    qtbot.waitUntil(lambda: child.paints > 0)
    assert other.paints == 0
    for _ in range(2):
        before = child.paints
        child.update()
        qtbot.waitUntil(lambda before=before: child.paints > before, timeout=2000)


def test_the_desk_on_the_screen_keeps_up_with_a_round_in_which_every_frame_is_busy(room, qtbot, monkeypatch):
    class AlwaysSpent(frame_time.FrameTime):
        is_spent = True

    def on_the_screen():
        return room.desk.screen().grabWindow(room.desk.winId()).toImage()

    def is_up_to_date(before):
        shown = on_the_screen()
        return shown != before and shown == room.desk.grab().toImage().convertToFormat(shown.format())

    def press(key):
        before = on_the_screen()
        room.press(key)
        qtbot.waitUntil(lambda: not room.presenter.is_showing and is_up_to_date(before), timeout=30_000)

    monkeypatch.setattr("bunnymoose_ui.pages.play.FRAME_TIME", AlwaysSpent())
    start(room)
    qtbot.waitUntil(lambda: is_built(room))
    press("1")
    while room.view.phase is Phase.DEAL:
        room.press(" ")
    for key in "OQG":
        press(key)
    assert room.view.phase is Phase.FREEZE and room.view.poses
