"""What a stranger must be able to read from the race, the deal, the freeze and the scoring."""

from dataclasses import replace
from functools import cache
from itertools import combinations, groupby, pairwise
from random import Random

import pytest

from bunnymoose.engine.bot_games import bot_players, play_out, sit_down
from bunnymoose.engine.players import Help
from bunnymoose.games.bunny_moose.content.poems import POEM_NAMES, load_poem
from bunnymoose.games.bunny_moose.game import GAME
from bunnymoose.games.bunny_moose.pieces.poses import Animal, Side
from bunnymoose.games.bunny_moose.rules import events
from bunnymoose.games.bunny_moose.rules.setup import Mode, Options, make_setup
from bunnymoose.games.bunny_moose.rules.state import Phase
from bunnymoose.games.bunny_moose.rules.trail import Trail
from bunnymoose.games.bunny_moose.show.rows import Extras, shown_of
from bunnymoose.games.bunny_moose.show.scenes import Dashed, Titled
from bunnymoose.staging.moment import Moment
from bunnymoose_ui.commands.demo import demo_sitting
from bunnymoose_ui.games.bunny_moose.stage.layout import layout
from tests.support.games import TABLE, stacked
from tests.support.layouts import check_layout, overlap

ON_THE_RACE = Extras(is_on_the_race=True)
GAMES = pytest.mark.parametrize(("count", "aspect"), [(2, 16 / 9), (5, 16 / 9), (6, 16 / 9), (6, 4 / 3)])


@cache
def moments(count, aspect):
    """Each beat of a whole game in which everyone poses, with its sprites by id."""
    setup = make_setup(Options(mode=Mode.EVERYONE))
    sitting, beats = sit_down(GAME, bot_players((["medium", "random"] * 3)[:count]), Random(count), setup), []
    sitting.watch(beats.extend)
    play_out(sitting)
    return [
        (beat, {each.id: each for each in layout(shown_of(Moment(beat.event, beat.view), {}), aspect)})
        for beat in beats
    ]


def of_kind(sprites, kind):
    return {key[1:]: each for key, each in sprites.items() if key[0] == kind}


@GAMES
def test_no_face_is_ever_further_along_than_a_better_players(qapp, count, aspect):
    compared, checked = 0, set()
    for beat, sprites in moments(count, aspect):
        check_layout(list(sprites.values()), aspect, checked)
        places = beat.view.trail.places()
        faces = of_kind(sprites, "face" if of_kind(sprites, "lane") else "token")
        if of_kind(sprites, "token") and max(places.values()) > 1:
            assert set(of_kind(sprites, "token crown")) == {(each,) for each in places if places[each] == 1}
        for (better,), (worse,) in combinations(sorted(faces, key=lambda key: places[key[0]]), 2):
            if places[better] < places[worse]:
                compared += 1
                ahead, behind = faces[better,].box, faces[worse,].box
                assert ahead.x > behind.x or (ahead.x == behind.x and ahead.y < behind.y)
    assert compared > 20


@GAMES
def test_the_lanes_line_up_and_the_slower_animal_is_the_bright_one_on_its_space(qapp, count, aspect):
    homes = []
    for beat, sprites in moments(count, aspect):
        if isinstance(beat.event, events.Rotated):
            lanes, figures = of_kind(sprites, "lane"), of_kind(sprites, "figure")
            assert len(lanes) == count and len({(each.box.x, each.box.w) for each in lanes.values()}) == 1
            assert not any(overlap(a.box, b.box) for a, b in combinations(figures.values(), 2))
            homes.append(sprites["home"].box.h)
            for lane in (each for each in beat.view.trail.lanes if each.slower):
                slower, faster = (figures[lane.player, each] for each in sorted(Animal, key=lane.space))
                course, reached = lanes[lane.player,].box, lanes[lane.player,].picture.arguments[1]
                assert slower.opacity == 1 > faster.opacity and slower.box.h >= 1 / 9
                assert slower.box.cx == pytest.approx(course.x + (reached - 0.5) * course.w / 15)
            assert (
                len({lanes[each.player,].picture.arguments[1] - each.rear for each in beat.view.trail.lanes})
                == 1
            )
    assert len(homes) == 9 and homes == sorted(set(homes))


@GAMES
def test_of_two_lanes_with_the_same_slower_space_the_better_has_its_faster_animal_further_on(
    qapp, count, aspect
):
    beat = next(beat for beat, _ in moments(count, aspect) if isinstance(beat.event, events.Rotated))
    first, *others = beat.view.trail.lanes
    rear, fronts = beat.view.trail.hindmost, []
    for gap in range(6):
        trail = Trail((replace(first, rabbit=rear, moose=rear + gap), *others))
        sprites = layout(shown_of(Moment(None, replace(beat.view, trail=trail)), {}, ON_THE_RACE), aspect)
        fronts += [each.box.x for each in sprites if each.id == ("figure", first.player, Animal.MOOSE)]
    assert len(fronts) == 6 and all(later - earlier > 0.02 for earlier, later in pairwise(fronts))


@GAMES
def test_nobody_hides_another_as_the_dash_home_sets_off(qapp, count, aspect):
    view = moments(count, aspect)[-1][0].view
    sprites = {each.id: each for each in layout(shown_of(Moment(Dashed(False), view), {}), aspect)}
    starts = [
        each.box.moved(each.track.keys[0].dx, each.track.keys[0].dy)
        for each in of_kind(sprites, "dashing").values()
    ]
    assert len(starts) == 2 * count and not any(overlap(a, b) for a, b in combinations(starts, 2))


@GAMES
def test_cards_statues_and_poses_are_large_and_the_row_has_the_animals_that_are_needed(qapp, count, aspect):
    for beat, sprites in moments(count, aspect):
        if isinstance(beat.event, events.Laid):
            assert min(each.box.h for each in of_kind(sprites, "card").values()) >= 0.3 - 1e-9
            row = [sprites["face", each].box.x for each in beat.view.seating.row]
            assert row == sorted(row, reverse=True)
            needs = {key[0]: each.picture.draw.__name__ for key, each in of_kind(sprites, "need").items()}
            assert needs == {each.player: each.slower.value for each in beat.view.trail.lanes if each.slower}
        elif isinstance(beat.event, events.Posed) and aspect > 1.7:
            player = beat.event.player
            assert sprites["stump", player].box.bottom - sprites["face", player].box.y >= 0.3
        elif isinstance(beat.event, events.Counted):
            assert sprites["face", beat.event.players[0]].box.h >= 0.45


def test_the_hunter_tiptoes_to_whoever_is_being_entered(room):
    room.play(stacked(count=5)).deal()
    for player in room.view.seating.row:
        statue, glass = room.sprites["stump", player].box, room.sprites["peerer", "gun"].box
        assert statue.x < glass.cx < statue.right
        room.press("G")
    path = set()
    room.press("\b", "\b", "G")
    for _ in range(20):
        room.wait(0.05)
        path.add(room.stage.binder._bound["peerer"].item.sceneBoundingRect().x())
    assert len(path) > 8


def watch_the_scoring(room, keys, cards=TABLE, **options):
    room.play(stacked((*cards, "hunter") * 2, **options)).deal()
    room.press(keys, " ")
    scenes = {}
    for event in room.show():
        scenes[event] = room.sprites
    return scenes


def calls(scenes):
    return [(event, sprites) for event, sprites in scenes.items() if isinstance(event, events.Called)]


def test_each_card_flies_to_the_hand_or_the_face_that_earned_it(room):
    scenes = watch_the_scoring(room, "TUEG")
    (sprites,) = [sprites for event, sprites in calls(scenes) if event.players == ("ann",)]
    pose, earned = sprites["face", "ann"].box, of_kind(sprites, "earned")
    assert {
        by: [str(earned[key].picture.card) for key in keys]
        for by, keys in groupby(earned, lambda key: key[0])
    } == {
        Side.LEFT: ["both ear floppy -1"],
        Side.RIGHT: ["right ear top +1", "both ear floppy -1"],
        None: ["tongue +1", "moose +1"],
    }
    piles = {each.picture.card: each.box for each in of_kind(sprites, "card").values()}
    for (by, *_), card in earned.items():
        assert card.origin == piles[card.picture.card]
        assert (card.box.cx < pose.x, card.box.cx > pose.right) == (by is Side.LEFT, by is Side.RIGHT)
    assert (sprites["sum"].picture.text, sprites["call"].picture.text) == ("+1", "Moose ahead 1")


@pytest.mark.parametrize(
    ("card", "line"),
    [
        ("left antler up +2", "Ann: No card matches"),
        ("moose x2", "Ann: No points to double"),
        ("tongue +1", "Ann"),
    ],
)
def test_a_zero_is_given_its_reason(room, card, line):
    scenes = watch_the_scoring(room, "TUEG", (card, *["left antler up +2"] * 5))
    (sprites,) = [sprites for event, sprites in calls(scenes) if event.players == ("ann",)]
    assert sprites["name", "ann"].picture.text == line


@pytest.mark.parametrize(("keys", "is_shown"), [("OQG", True), ("TOQG", False)])
def test_the_best_pose_is_shown_only_if_nobody_found_it_and_catching_up_is_no_beat(room, keys, is_shown):
    kinds = [type(each) for each in watch_the_scoring(room, keys, ("left antler up +2", "tongue +1") * 3)]
    assert kinds == [events.TurnedUp, *[events.Counted, events.Called] * 2, *[events.BestShown] * is_shown]
    assert set(of_kind(room.sprites, "dust")) == {("ben", Animal.MOOSE), ("ben", Animal.RABBIT)}


@pytest.mark.parametrize(
    ("value", "helps", "has_gag"), [(1, {}, False), (4, {}, True), (4, {"ann": Help(is_little=True)}, False)]
)
def test_a_disaster_has_a_gag_of_its_own_which_spares_a_little_one(room, value, helps, has_gag):
    scenes = watch_the_scoring(room, "OQG", (f"both antler -{value}", *["tongue +1"] * 5), helps=helps)
    assert (("acorn", "ann") in calls(scenes)[0][1]) == has_gag


@pytest.mark.parametrize(
    ("keys", "written", "said"),
    [
        ("OQAL", "Moose stays put", "moose-stays-put"),
        ("GAL", "What a handsome bush!", "what-a-handsome-bush"),
    ],
)
def test_a_little_one_is_not_told_that_they_go_back(room, keys, written, said):
    cards = ("both antler wide up -2", *["both antler down +1"] * 5)
    scenes = watch_the_scoring(room, keys, cards, helps={"ann": Help(is_little=True)})
    assert calls(scenes)[0][1]["call"].picture.text == written
    heard = [path.stem for kind, path, _ in room.heard if kind == "voice"]
    assert said in heard and not any("back" in each for each in heard)


def test_each_of_our_poems_has_its_place_and_a_new_one_its_moment(room):
    places = set()
    for name in POEM_NAMES:
        view = sit_down(GAME, bot_players(["random"] * 3), Random(0), make_setup(poem=load_poem(name))).view
        places |= {
            each.picture for each in layout(shown_of(Moment(None, view), {}), 2) if each.id == "backdrop"
        }
    assert len(places) == len(POEM_NAMES)
    room.play(stacked()).press("1")
    assert Titled() in list(room.show())
    room.press(" " * 7, "GG ")
    list(room.show())
    room.press("1")
    assert Titled() not in list(room.show())


@pytest.mark.parametrize("seed", [1, 2])
def test_a_round_is_never_still_for_over_a_second(launch, seed):
    room, changes, still = launch(tv=(480, 270)), [], []
    room.play(sitting := demo_sitting("bunny-moose", seed))
    sitting.thinker = None
    while room.presenter.moment.view.round_number < 2 or room.presenter.moment.view.phase is Phase.BET:
        room.wait(0.125)
        changes.append(room.stage.grab().toImage())
        still.append(len(changes) > 1 and changes.pop(0) == changes[0])
    assert len(still) > 100 and max(len(list(run)) * is_still for is_still, run in groupby(still)) <= 8
