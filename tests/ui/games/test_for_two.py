"""Love and War on one laptop, the first game of Contrary, and Antler Match's reasons."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from bunnymoose.engine.bot_games import sit_down
from bunnymoose.engine.game import Role
from bunnymoose.games.antler_match import rules as match
from bunnymoose.games.bunny_moose.pieces.notation import parse_card, parse_pose
from bunnymoose.games.bunny_moose.pieces.poses import Hand
from bunnymoose.games.contrary.solver import solve
from bunnymoose.games.love_and_war.art.faces import card_face
from bunnymoose.games.love_and_war.cards import BY_NAME, PACK
from bunnymoose.games.love_and_war.game import GAME
from bunnymoose.games.love_and_war.rules import Event, Shuffle
from bunnymoose.games.love_and_war.visits import hides_nothing
from bunnymoose_ui.games.bunny_moose.stage.why import Case, working
from bunnymoose_ui.games.love_and_war.passing import EVERY_STEP
from tests.app.games.love_and_war.variety import disguise
from tests.support.games import people
from tests.support.layouts import ASPECTS, check_layout
from tests.support.tables import any_input, sit
from tools.bench.covers import covers_a_turn


@pytest.mark.parametrize("bot", GAME.bots)
def test_the_laptop_is_passed_at_most_three_times_a_turn(qapp, bot):
    assert covers_a_turn(bot, 15) <= 3 < covers_a_turn(bot, 5, every_step=True)


def test_a_question_goes_unasked_only_if_it_has_one_answer_whatever_the_hands_hold():
    unasked = set()
    for seed in range(40):
        sitting = sit_down(GAME, people(2), rng := Random(seed))
        sitting.tick()
        while sitting.questions:
            question = sitting.questions[0]
            if hides_nothing(sitting.view, question):
                unasked.add(question.topic)
                assert len(GAME.legal_moves(disguise(sitting.state, Role.STAGE, rng), question)) == 1
            sitting.play(Role.DESK, rng.choice(GAME.legal_moves(sitting.state, question)))
    assert unasked == {"birth", "attack", "defend"}


def deal(room, first, second):
    top = [BY_NAME[each] for each in (*first, *second)]
    sitting = sit_down(GAME, people(2), Random(1))
    sitting.play(
        Role.CHANCE, Shuffle(sitting.questions[0].id, (*top, *(each for each in PACK if each not in top)))
    )
    room.play(sitting)
    return sitting


MALES = "black 1 male", "black 2 male", "black 3 male", "red 6 male"
FEMALES = "black 1 female", "black 2 female", "black 3 female", "black 4 female"


@pytest.mark.parametrize(("order", "sizes"), [("", (5, 3)), ("K", (4, 3))])
def test_nobody_is_asked_to_beat_the_red_six_and_the_winner_settles_as_they_said(room, order, sizes):
    sitting = deal(room, MALES, FEMALES)
    room.press("  ", order, "4 1")
    assert Event.CLASHED in list(room.show())
    assert (sitting.standing.turns, sitting.view.sizes) == (1, sizes) and room.prompt.title.startswith(
        "Ann: "
    )


def test_a_winner_whose_order_was_lost_in_a_restart_is_asked(room):
    sitting = deal(room, MALES, FEMALES)
    room.press("  K4")
    room.router.open_shelf()
    room.play(sitting).press(" 1")
    list(room.show())
    assert sitting.view.phase == "settle" and room.prompt.title.startswith("Pass the laptop to Nell")
    room.press("  ")
    assert sitting.view.sizes == (4, 3)


def test_with_every_step_asked_the_game_goes_as_first_written(room):
    room.app.settings.set(EVERY_STEP, True)
    sitting = deal(room, MALES, FEMALES)
    room.press("  4 1")
    list(room.show())
    assert sitting.view.phase == "defend" and room.prompt.title.startswith("Pass the laptop to Ann")


@pytest.mark.parametrize("seed", range(3))
def test_on_one_screen_no_hand_opens_without_a_cover_after_a_show_and_every_fight_is_shown(launch, seed):
    room = launch(tv=None)
    sitting, rng, clashes = sit(room, "love-and-war", seed=seed), Random(seed), 0

    def hand():
        return {
            each.face.picture.arguments
            for each in room.tiles
            if getattr(each.face.picture, "draw", None) is card_face
        }

    while not sitting.standing.finished:
        holder = room.presenter.passing.holder
        any_input(room, rng)
        shown = []
        for event in room.show():
            shown.append(event)
            assert not hand()
        clashes += shown.count(Event.CLASHED)
        if hand():
            now = room.presenter.passing.holder
            assert not shown and holder in (None, now) and hand() == set(sitting.secret(now.id).hand)
    assert clashes == sitting.standing.turns


def test_contrary_starts_with_a_guided_game_and_then_a_court_where_no_first_step_loses(room):
    room.press("6\n")
    said = []
    for wrong in (Qt.Key.Key_Up, Qt.Key.Key_Left, "X"):
        for aspect in ASPECTS:
            check_layout(list(room.page.director.layout(aspect)), aspect, set())
        said.append(
            (room.sprites["banner"].picture.text, "barred sign" in room.sprites, ("zone", 1) in room.sprites)
        )
        moves = len(room.app.sitting.moves)
        room.press(wrong, wrong)
        assert len(room.app.sitting.moves) == moves
        room.app.sitting.thinker = None
        room.press(" ")
        room.wait(12)
    assert "barred" in said[1][0] and said[1][1:] == (True, True) and "reach" in said[2][0]
    assert room.view.ending == "tag" and room.app.sitting.standing.places[room.view.players[0].id] == 1
    room.click("Play a real game", "Start")
    court = room.view.court
    assert not room.view.setup.puzzle and not set(court.options(court.start).values()) & set(
        solve(court).depths
    )


def test_a_zone_lies_over_the_player_who_stands_on_it(room):
    sit(room, "contrary")
    room.press(Qt.Key.Key_Right, Qt.Key.Key_Right)
    assert (
        room.sprites["zone", 0].z > room.sprites["runner", 0, False].z and room.sprites["mover"].opacity == 0
    )


def test_antler_match_shows_the_two_hands_that_made_a_bush(room):
    sit(room, "antler-match", match.Setup(6), count=1)
    room.press(" ")
    list(room.show())
    room.press("QY ")
    assert room.sprites["why pose"].picture.arguments[:2] == (Hand.ANTLER_WIDE_UP, Hand.EAR_TOP_STRAIGHT)
    assert "An ear and an antler make only a bush." in room.stage_texts


def test_antler_match_foresees_the_best_pose_and_its_reasons(room):
    def pictures(*moments):
        return {(each.picture, each.box) for moment in moments for each in room.presenter.stage(moment, 2)}

    sit(room, "antler-match", match.Setup(6), count=1)
    room.press(" ")
    list(room.show())
    ready = pictures(*room.presenter.foresee())
    room.press("QY ")
    list(room.show())
    assert "Here is the best pose." in room.stage_texts
    assert pictures(room.presenter.moment) <= ready


@pytest.mark.parametrize(
    ("cards", "text"),
    [
        ("both ear floppy -2, left ear top -2, reverse", "−2 −2 −2 = −6, flipped: +6"),
        ("left ear top +2, rabbit x2", "+2, doubled: +4"),
        ("left ear top +1, rabbit x2, rabbit x2, reverse, reverse", "+1, times 4: +4, flipped and back: +4"),
        ("hunter", "No card matches"),
        ("rabbit x2, reverse", "No points to double"),
        ("reverse", "No points to flip"),
    ],
)
def test_a_sum_is_told_a_step_at_a_time(qapp, cards, text):
    table = [parse_card(each) for each in cards.split(", ")]
    assert working(Case(parse_pose("ear-top-floppy ear-top-floppy"), None, table)) == text
