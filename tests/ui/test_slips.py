"""A held key, a double click or one undo too many destroys nothing."""

import time
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPlainTextEdit

from bunnymoose.engine.bot_games import sit_down
from bunnymoose.engine.game import Role
from bunnymoose.engine.shelf import load_game
from bunnymoose_ui.widgets.repeat_marker import RepeatMarker
from tests.support.games import bet, deal, people, play_round, stacked
from tests.support.tables import let_time_pass, sit, stop_the_clocks

_Key = Qt.Key


def nine_rounds(room):
    sitting = stacked(count=5)
    for _ in range(9):
        play_round(sitting)
    room.play(sitting)
    return sitting


def test_a_held_backspace_undoes_once(room):
    sitting = nine_rounds(room)
    moves = len(sitting.moves)
    room.hold(_Key.Key_Backspace)
    assert len(sitting.moves) == moves - 1
    room.hold(_Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    assert len(sitting.moves) == moves - 2


@pytest.mark.parametrize("key", [_Key.Key_Return, _Key.Key_Space, _Key.Key_PageDown])
@pytest.mark.parametrize("is_focused", [True, False])
def test_a_held_key_lays_one_card(room, key, is_focused):
    room.play(stacked()).press("1")
    if is_focused:
        room.button("Lay the card").setFocus()
    room.hold(key)
    assert room.view.laid == 1


def test_repeats_that_x11_leaves_unmarked_count_as_one_held_key(room, qtbot):
    sitting = sit(room, "moose-dance", count=3)
    room.press("\n")
    room.desk.activateWindow()
    room.settle()
    window, title = room.desk.windowHandle(), room.page.desk.card.title
    window.installEventFilter(RepeatMarker(room.desk))

    def send(kind, milliseconds):
        event = QKeyEvent(kind, _Key.Key_Space, Qt.KeyboardModifier.NoModifier, 65, 32, 0, " ")
        event.setTimestamp(milliseconds)
        QApplication.sendEvent(window, event)

    send(QEvent.Type.KeyPress, 1000)
    moves = len(sitting.moves)
    for milliseconds in range(1600, 2000, 40):
        send(QEvent.Type.KeyRelease, milliseconds)
        assert title.text().startswith("You are")
        send(QEvent.Type.KeyPress, milliseconds)
    assert len(sitting.moves) == moves
    send(QEvent.Type.KeyRelease, 2010)
    qtbot.waitUntil(lambda: not title.text().startswith("You are"))


def test_a_held_key_types_but_not_into_the_page_that_it_opened(room):
    room.hold(_Key.Key_1, text="1")
    name = room.desk.focusWidget()
    assert isinstance(name, QLineEdit)
    assert name.text() == ""
    room.hold(_Key.Key_A, 5, text="a")
    room.hold(_Key.Key_Left, 1)
    room.hold(_Key.Key_Backspace, 2)
    assert (name.text(), name.cursorPosition()) == ("aaa", 1)


def test_a_held_enter_goes_one_page_on(room):
    room.hold(_Key.Key_Return)
    assert "Who is here?" in room.desk_texts
    assert room.app.sitting is None


def test_a_held_space_that_opens_a_list_chooses_nothing(room):
    room.press(_Key.Key_F2)
    next(each for each in room.desk.findChildren(QComboBox) if each.accessibleName() == "Language").setFocus()
    room.hold(_Key.Key_Space, 3, text=" ")
    assert QApplication.activePopupWidget()
    QApplication.activePopupWidget().close()


def test_a_held_arrow_only_shows_its_move(room):
    sitting = sit(room, "contrary")
    room.hold(_Key.Key_Up)
    assert sitting.moves == []
    room.hold(_Key.Key_Up)
    assert len(sitting.moves) == 1


def test_a_held_delete_bins_one_poem(room):
    room.press("W")
    for _ in range(3):
        room.click("New")
        room.page.editor.findChild(QPlainTextEdit).setFocus()
        room.type("Moo")
    before = room.page.list.count()
    room.button("Delete").setFocus()
    room.hold(_Key.Key_Return)
    assert room.page.list.count() == before - 1


def test_a_double_click_does_not_land_on_what_its_first_click_brought_up(room):
    room.play(stacked()).deal()
    room.bushes()
    room.double_click("Score")
    assert room.button("Skip")


def test_two_quick_clicks_on_one_button_both_count(room):
    room.play(stacked()).press("1")
    room.double_click("Lay the card")
    assert room.view.laid == 2


@pytest.mark.parametrize("habit", [" ", "\n", "G", "1"])
def test_after_an_undo_of_more_than_a_round_no_habit_drops_the_game(room, habit):
    sitting = nine_rounds(room)
    reached = sitting.state
    room.press("\b" * 32)
    assert "more than a round" in room.notices
    room.press("1 G ", habit * 6 if habit != "\n" else "")
    assert "Play on from here?" in room.desk_texts
    room.press("\n")
    assert (sitting.state, room.notices) == (reached, "")


def test_cancel_leaves_the_game_where_it_was_taken_back_to(room):
    sitting = nine_rounds(room)
    room.press("\b" * 28)
    moves = sitting.moves
    room.press("G", _Key.Key_Escape)
    assert (sitting.moves, sitting.can_redo) == (moves, True)
    room.press("G")
    room.click("Play on, and drop them")
    assert (len(sitting.moves), sitting.can_redo, room.notices) == (len(moves) + 1, False, "")


def test_an_undo_of_one_round_asks_nothing(room):
    sitting = nine_rounds(room)
    while sitting.view.phase != "bet" or sitting.standing.turns == 9:
        room.press("\b")
    room.press("2")
    assert (sitting.view.phase, sitting.standing.turns, sitting.can_redo) == ("deal", 8, False)


def test_no_computer_player_drops_a_long_redo(room):
    nell, ann, ben = people()
    sitting = sit_down(load_game("bunny-moose"), (nell, ann, replace(ben, bot="best")), Random(1))
    bet(sitting)
    deal(sitting)
    before = sitting.state
    while sitting.standing.turns < 3:
        asked = next(each for each in sitting.questions if not each.optional)
        sitting.play(Role.DESK, sitting.game.legal_moves(sitting.state, asked)[0])
    reached = sitting.state
    room.play(sitting)
    stop_the_clocks(room)
    sitting.undo(lambda view: view == sitting.game.view(before))
    assert sitting.state == before
    let_time_pass(room)
    room.click("Choose", "Bring them back")
    assert sitting.state == reached


@pytest.fixture
def clocks(monkeypatch):
    """Moves the time of day and the monotonic clock apart, as setting the time or a sleep does."""
    ahead = {"time": 0.0, "monotonic": 0.0}
    for name in ahead:
        monkeypatch.setattr(
            time, name, partial(lambda real, name: real() + ahead[name], getattr(time, name), name)
        )
    return ahead


def countdown(room):
    room.play(sit_down(load_game("antler-match"), (), Random(1))).press("  ")
    assert room.view.phase == "ask"
    return room.app.sitting


@pytest.mark.real_time
def test_a_countdown_runs_on_when_the_time_is_set_back(room, clocks):
    sitting = countdown(room)
    clocks["time"] -= 3600
    clocks["monotonic"] += sitting.seconds_left() + 0.1
    sitting.tick()
    assert room.view.phase == "why"


@pytest.mark.parametrize("running_on", [["time"], ["time", "monotonic"]], ids=["Linux and macOS", "Windows"])
@pytest.mark.real_time
def test_a_laptop_that_wakes_is_paused_with_its_countdown_where_it_was(room, qtbot, clocks, running_on):
    sitting = countdown(room)
    room.app.clock.watch()
    for name in running_on:
        clocks[name] += 3600
    sitting.tick()
    qtbot.waitUntil(lambda: "asleep" in room.notices and "Paused" in room.stage_texts)
    room.press(" ")
    sitting.tick()
    assert (room.view.phase, room.notices) == ("ask", "")
