"""Movement, frame by frame, on the held clock."""

from itertools import pairwise
from random import Random
from threading import Event

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene

from bunnymoose.art.creatures import portrait
from bunnymoose.engine.bot_games import sit_down
from bunnymoose.engine.players import Colour
from bunnymoose.engine.shelf import GAME_NAMES, load_game
from bunnymoose.games.bunny_moose.art.race import forest_path
from bunnymoose.games.bunny_moose.pieces.cards import HUNTER
from bunnymoose.games.bunny_moose.pieces.poses import Animal
from bunnymoose.games.bunny_moose.rules import events
from bunnymoose.staging import durations
from bunnymoose.staging.sprites import Box, Motion, Sprite
from bunnymoose.staging.tracks import AT_REST, Keyframe, Track
from bunnymoose.staging.tween import SECONDS
from bunnymoose.storage.preferences import REDUCED_MOTION
from bunnymoose_ui.commands.demo import demo_sitting
from bunnymoose_ui.games.bunny_moose.pictures import CardPicture
from bunnymoose_ui.stage import binder, drawing_ahead
from bunnymoose_ui.stage.director import Curtain, Director, Overlays
from bunnymoose_ui.stage.view import StageView
from bunnymoose_ui.widgets import frame_time, pictures
from bunnymoose_ui.widgets.clock import CLOCK, Timer
from bunnymoose_ui.widgets.pictures import Backdrop, Panel, PictureCache, draw
from tests.support.games import stacked


def path_of(room, sprite_id, seconds):
    """Where a sprite's item is at each frame."""
    item, places = room.stage.binder._bound[sprite_id].item, []
    for _ in range(round(seconds / durations.FRAME)):
        places.append(item.sceneBoundingRect().topLeft().toPoint().toTuple())
        room.wait(durations.FRAME)
    return places


def test_a_card_glides_to_its_pile_slowing_down_and_then_lies_still(room):
    room.play(stacked()).press("1 ")
    xs = [x for x, _ in path_of(room, ("card", (1, 0)), durations.GLIDE + 0.1)]
    steps = [before - after for before, after in pairwise(xs)]
    assert min(steps) == 0 == steps[-1] and sum(steps[:8]) > 2 * sum(steps[8:]) > 0
    assert xs[-1] == room.stage.place_of(("card", (1, 0))).x()


def test_a_figure_leaves_the_ground_as_it_hops_and_lands_in_its_lane(room):
    room.play(stacked()).deal()
    room.press("OQG ")
    while not isinstance(event := room.presenter.moment.event, events.Called) or event.players != ("ann",):
        room.wait(durations.FRAME)
    xs, ys = zip(*path_of(room, ("runner", "ann", Animal.MOOSE), SECONDS[Motion.RUN] + 0.1), strict=True)
    # It spreads a little as it crouches and lands.
    assert min(after - before for before, after in pairwise(xs)) >= -4 and len(set(xs)) > 20
    assert min(ys) < ys[-1] - 10
    assert ys[-1] == pytest.approx(room.stage.place_of(("runner", "ann", Animal.MOOSE)).y(), abs=4)


def test_timers_fire_in_order_each_at_its_own_moment(qapp):
    start, fired = CLOCK.now(), []
    timers = [Timer(qapp, lambda: fired.append(round(CLOCK.now() - start, 3))) for _ in range(4)]
    for timer, seconds in zip(timers, (2, 0.5, 9, 1), strict=True):
        timer.start(seconds)
    timers[3].stop()
    CLOCK.advance(3)
    assert (fired, [timer.is_active for timer in timers]) == ([0.5, 2], [False, False, True, False])


def test_a_countdown_shows_every_second_and_ends_by_itself(room):
    room.play(sit_down(load_game("antler-match"), (), Random(1))).press("  ")
    shown = []
    while room.view.phase == "ask":
        shown.append(room.presenter.moment.seconds_left)
        room.wait(0.25)
    assert list(dict.fromkeys(shown)) == list(range(shown[0], 0, -1))
    assert len(shown) == pytest.approx(4 * shown[0], abs=1)


@pytest.mark.real_time
def test_on_the_real_clock_a_card_comes_to_rest(room, qtbot):
    room.play(stacked()).press("1 ")
    qtbot.waitUntil(
        lambda: not (room.presenter.is_showing or room.presenter.director.is_moving), timeout=30_000
    )
    assert room.view.poem.lines[1].stress in " ".join(room.stage_texts)


@pytest.fixture
def rig(qtbot):
    """A view of a body that sways for ever, with an arm that waves once and then changes its picture."""
    sway = Track((AT_REST, Keyframe(1, dx=0.2), Keyframe(2)), loops=True)
    wave = Track((AT_REST, Keyframe(0.5, turn=90, frame=1)), pivot=(0, 0))
    sprites = [
        Sprite("body", Panel("red"), Box(0.2, 0.2, 0.2, 0.2), track=sway),
        Sprite(
            "arm", Panel("blue"), Box(0.4, 0.2, 0.4, 0.1), track=wave, frames=(Panel("green"),), parent="body"
        ),
    ]
    qtbot.addWidget(view := StageView())
    view.resize(200, 100)
    view.show()
    view.set_director(director := Director(view, lambda aspect: sprites))
    return view, director


def corner(view, sprite_id):
    return view.binder._bound[sprite_id].item.sceneTransform().map(QPointF())


def test_a_rigs_parts_go_with_their_parent_and_a_loop_keeps_nothing_waiting(rig):
    view, _ = rig
    xs = set()
    for _ in range(20):
        CLOCK.advance(0.1)
        xs.add(corner(view, "body").x())
        assert (corner(view, "arm") - corner(view, "body")).toTuple() == pytest.approx((20, 0))
    assert len(xs) > 8 and not view.binder.is_moving
    arm = view.binder._bound["arm"].item
    assert arm.sceneBoundingRect().height() > 35 and arm.pixmap().toImage().pixelColor(20, 5) == QColor(
        "green"
    )


@pytest.mark.parametrize(
    "overlays", [Overlays(is_calm=True), Overlays(Curtain.PAUSED), Overlays(Curtain.BLANK)]
)
def test_nothing_idles_with_less_movement_or_behind_the_curtain(rig, overlays):
    view, director = rig
    director.overlays.set(overlays)
    QApplication.processEvents()
    changes = []
    view.scene().changed.connect(lambda areas: changes.extend(areas))
    CLOCK.advance(3)
    QApplication.processEvents()
    assert (changes, corner(view, "body").x()) == ([], 20)


def pictures_in(room, seconds):
    """How many times the stage's scene changes."""
    changes = []
    room.settle()
    room.stage.scene().changed.connect(note := changes.append)
    for _ in range(10 * seconds):
        room.wait(0.1)
    room.stage.scene().changed.disconnect(note)
    return len([areas for areas in changes if areas])


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_game_lives_while_it_waits_but_not_paused_blanked_or_with_less_movement(room, name):
    room.press(str(GAME_NAMES.index(name) + 1), "\n")
    room.wait(4)
    assert pictures_in(room, 1) > 3
    for draw_curtain in (room.app.pause.start, room.app.pause.blank):
        draw_curtain()
        assert pictures_in(room, 2) == 0
    room.app.pause.end()
    room.app.settings.set(REDUCED_MOTION, True)
    room.press(Qt.Key.Key_F2, Qt.Key.Key_Escape)
    room.wait(durations.GLIDE)
    assert not room.stage.binder._timer.is_active


def test_each_game_has_a_place_of_its_own(room):
    places = set()
    for name in GAME_NAMES:
        room.router.open_shelf()
        room.play(demo_sitting(name, 1))
        places.update(each.picture for each in room.sprites.values() if isinstance(each.picture, Backdrop))
    assert len(places) == len(GAME_NAMES)


@pytest.mark.real_time
def test_pictures_that_one_frame_has_no_time_for_come_in_the_next_ones_from_the_back(qapp, monkeypatch):
    def slow(*given):
        now[0] += 1.1 * frame_time.SHARE
        return draw(*given)

    now = [0.0]
    monkeypatch.setattr(pictures, "draw", slow)
    monkeypatch.setattr(binder, "CACHE", PictureCache())
    monkeypatch.setattr(pictures, "FRAME_TIME", count := frame_time.FrameTime())
    monkeypatch.setattr(binder, "FRAME_TIME", count)
    monkeypatch.setattr(frame_time, "perf_counter", lambda: now[0])
    sprites = [Sprite(at, Panel(f"#00000{at}"), Box(0.1 * at, 0, 0.1, 0.1), z=-at) for at in range(4)]
    bound = binder.Binder(scene := QGraphicsScene())
    bound.bind([], 100, snap=False)
    bound.bind(sprites, 100, snap=False)
    assert [item.zValue() for item in scene.items() if not item.pixmap().isNull()] == [-3]
    for _ in range(3):
        assert bound.is_moving
        now[0] += 2 * durations.FRAME
        bound.advance()
    assert not bound.is_moving
    assert [item.pixmap().width() for item in scene.items()] == [10] * 4


def test_of_many_large_pictures_to_come_the_first_is_drawn_ahead(qapp, monkeypatch):
    monkeypatch.setattr(binder, "CACHE", cache := PictureCache())
    monkeypatch.setattr(drawing_ahead, "CACHE", cache)
    cache.fit_screen(3840, 2160)
    bound = binder.Binder(scene := QGraphicsScene())
    bound.bind([], 700, snap=True)
    sprites = [Sprite(at, pictures.svg(portrait, each), Box(0, 0, 1, 1)) for at, each in enumerate(Colour)]
    (ahead := drawing_ahead.DrawingAhead(bound)).expect(sprites)
    ahead.finish()
    monkeypatch.setattr(pictures, "draw", lambda *_: pytest.fail("It was drawn when it was needed."))
    bound.bind(sprites[:1], 700, snap=True)
    assert [item.pixmap().width() for item in scene.items()] == [700]


def test_a_run_of_large_pictures_leaves_the_small_ones_in_the_cache(qapp):
    cache, small = PictureCache(), (pictures.svg(portrait, Colour.RED), 50, 50)
    first = cache.get(*small)
    for colour in Colour:
        cache.get(pictures.svg(portrait, colour), 700, 700)
    assert cache.get(*small).cacheKey() == first.cacheKey()
    assert cache.budget / 2 < cache._bytes <= cache.budget


def test_a_large_card_is_drawn_on_the_other_thread_and_has_its_caption(qapp, monkeypatch):
    cache, card = PictureCache(), CardPicture(HUNTER, captioned=True)
    whole = draw(card, 700, 700, 1080)
    monkeypatch.setattr(pictures, "draw", lambda *_: pytest.fail("It was drawn on the main thread."))
    cache.draw_ahead(card, 700, 700, 1080)
    assert cache.get(card, 700, 700, 1080).toImage() == whole


def test_a_backdrop_that_was_drawn_ahead_is_the_same(qapp):
    cache, forest = PictureCache(), Backdrop(forest_path, (1,))
    cache.draw_ahead(forest, 640, 360, 360)
    assert cache.get(forest, 640, 360, 360).toImage() == draw(forest, 640, 360)


@pytest.mark.real_time
def test_a_large_picture_has_a_coarse_stand_in_until_the_other_thread_has_drawn_it(qtbot, monkeypatch):
    monkeypatch.setattr(binder, "CACHE", PictureCache())
    bound = binder.Binder(scene := QGraphicsScene())
    bound.bind([], 1800, snap=False)
    monkeypatch.setattr(
        pictures, "_read_svg", lambda *given, read=pictures._read_svg: go.wait(30) and read(*given)
    )
    go = Event()
    bound.bind([Sprite("big", pictures.svg(portrait, Colour.RED), Box(0, 0, 1, 1))], 1800, snap=False)
    (item,) = scene.items()
    # It, too, waits for a frame that has time.
    qtbot.waitUntil(lambda: not item.pixmap().isNull())
    assert (item.pixmap().width(), round(item.sceneBoundingRect().width())) == (300, 1800)
    go.set()
    qtbot.waitUntil(lambda: item.pixmap().width() == 1800)


@pytest.mark.real_time
def test_the_last_backdrop_stays_until_the_other_thread_has_drawn_the_next(qtbot, monkeypatch):
    monkeypatch.setattr(binder, "CACHE", PictureCache())
    bound = binder.Binder(scene := QGraphicsScene())
    morning, dusk = (Sprite(at, pictures.Backdrop(forest_path, (at,)), Box(0, 0, 2, 1)) for at in (0, 4))
    bound.bind([morning], 90, snap=False)
    before, go = scene.items()[0].pixmap().toImage(), Event()
    monkeypatch.setattr(
        pictures, "_read_svg", lambda *given, read=pictures._read_svg: go.wait(30) and read(*given)
    )
    bound.bind([dusk], 90, snap=False)
    (item,) = scene.items()
    assert item.pixmap().toImage() == before
    go.set()
    qtbot.waitUntil(lambda: item.pixmap().toImage() != before)
    assert item.pixmap().width() == 180


@pytest.mark.real_time
def test_more_large_pictures_than_may_wait_are_all_drawn_in_the_end(qtbot):
    cache = PictureCache()
    cache.fit_screen(7680, 4320)
    wanted = [
        (pictures.svg(portrait, Colour.RED), 900 + more, 900) for more in range(2 * pictures.LARGE_AHEAD)
    ]
    qtbot.waitUntil(
        lambda: None not in [cache.get_if_there_is_time(*each) for each in wanted], timeout=30_000
    )
    assert [cache.get_if_there_is_time(*each).width() for each in wanted] == [width for _, width, _ in wanted]


@pytest.mark.real_time
def test_the_desk_follows_the_tv_a_frame_later_and_no_key_meets_its_old_controls(room, qtbot):
    room.play(stacked())
    qtbot.waitUntil(lambda: room.page._is_built)
    bet, desk_is_behind = room.page._drawn.value, []
    room.stage.refreshed.connect(lambda: desk_is_behind.append(room.page._drawn.value is bet))
    QTest.keyClick(room.desk, "1")
    qtbot.waitUntil(lambda: ("backed", "ann") in room.sprites)
    assert desk_is_behind[0]
    for key in " " * 7 + "GG":
        QTest.keyClick(room.desk, key)
    assert len(room.poses) == 2
    qtbot.waitUntil(lambda: room.button("Score").isEnabled())
