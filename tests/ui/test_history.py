import csv
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from bunnymoose.bot_games import bot_players, play_out, sit_down
from bunnymoose.games.bunny_moose.setup import Help
from bunnymoose.people import last_seats, lasting_id, rename
from bunnymoose.saves import Saves
from bunnymoose.settings import Settings
from bunnymoose.shelf import load_game
from bunnymoose_ui.games.bunny_moose.choices import help_for, set_help
from bunnymoose_ui.statistics.charts import RaceChart, ShareChart, spread
from bunnymoose_ui.statistics.history_models import PAGE
from tests.support.games import play_round, stacked

SAMPLES = Path(__file__).parents[1] / "samples"
ANTLERS = "antler-wide-up antler-wide-up"


def finished_game(names=("Nell", "Ann", "=Ben")):
    sitting = stacked(names=names, short_game=True)
    for _ in range(3):
        play_round(sitting, ann=ANTLERS)
    return sitting


@pytest.fixture
def saved(folders):
    """Two games, of which the newer has Cleo in it."""
    saves = Saves(folders.games)
    saves.finished.mkdir(parents=True)
    for at, names in enumerate((("Nell", "Ann", "=Ben"), ("Cleo", "Ann", "Nell"))):
        finished_game(names).journal.copy_to(saves.finished / f"{at}.bunnymoose")
    return saves


def open_history(room, qtbot):
    room.press("H")
    qtbot.waitUntil(lambda: not room.page.librarian.unread, timeout=60_000)
    return room.page


def column(page, at):
    model = page.table.model()
    return [model.index(row, at).data() for row in range(model.rowCount())]


def click_row(room, row):
    table = room.page.table
    QTest.mouseClick(
        table.viewport(),
        Qt.MouseButton.LeftButton,
        pos=table.visualRect(table.model().index(row, 0)).center(),
    )


def click_heading(room, at):
    header = room.page.table.horizontalHeader()
    middle = header.viewport().rect().center()
    middle.setX(header.sectionPosition(at) + 30)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=middle)


def test_after_the_podium_the_stage_shows_the_race_the_shares_and_true_awards(room):
    room.play(finished_game())
    room.press("S")
    assert isinstance(room.sprites["chart"].picture, RaceChart)
    room.press("S")
    shares = room.sprites["chart"].picture
    assert isinstance(shares, ShareChart)
    assert [(player.name, share) for player, share in shares.bars] == [("Ann", 0.5), ("Nell", 0), ("=Ben", 0)]
    picture = room.picture()
    assert (
        sum(picture.pixelColor(x, picture.height() * 36 // 100).name() == "#f5d020" for x in range(960)) > 200
    )
    room.click("Statistics")
    assert {"Giant leap", "3 ahead in one go", "Bushes made: 2", "Nell and =Ben"} <= set(room.stage_texts)
    room.press("\b")
    assert "The awards" not in room.stage_texts


def test_the_statistics_come_by_themselves_and_end_on_the_podium(room):
    room.play(finished_game())
    epilogue, turns = room.page.epilogue, 0
    while epilogue.timer.isActive():
        epilogue.timer.stop()
        epilogue.timer.timeout.emit()
        turns += 1
    assert (turns, "winners" in room.sprites) == (4, True)


def test_names_at_the_ends_of_the_race_keep_apart():
    assert spread([10, 10, 9.5, 2], 1, 10) == [10, 9, 8, 2]


def test_a_game_that_is_left_at_its_end_is_in_the_history(room, qtbot):
    room.press("1\nC")
    room.click("End the game now", "Shelf")
    assert column(open_history(room, qtbot), 2) == ["Red, Yellow, Sky blue"]


def test_games_and_players_are_listed_and_sorted(saved, room, qtbot):
    page = open_history(room, qtbot)
    assert column(page, 2) == ["Cleo, Ann, Nell", "Nell, Ann, =Ben"]
    click_heading(room, 2)
    click_heading(room, 2)
    assert column(page, 2) == ["Nell, Ann, =Ben", "Cleo, Ann, Nell"]
    room.click("Players")
    assert list(zip(column(page, 0), column(page, 1), column(page, 3), strict=True)) == [
        ("=Ben", 1, "0%"),
        ("Ann", 2, "50%"),
        ("Cleo", 1, "0%"),
        ("Nell", 2, "0%"),
    ]
    room.click("Sort by the next")
    assert column(page, 1) == [2, 2, 1, 1]


def test_more_games_are_fetched_as_the_list_is_scrolled(saved, room, qtbot):
    for at in range(PAGE):
        (saved.finished / f"copy{at}.bunnymoose").write_bytes((saved.finished / "0.bunnymoose").read_bytes())
    page = open_history(room, qtbot)
    assert len(page.games.rows) == PAGE
    click_row(room, 0)
    room.press(Qt.Key.Key_End, modifier=Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: len({row.file for row in page.games.rows}) == PAGE + 2)


def test_a_game_is_replayed_on_the_stage_and_stays_as_it_was(saved, room, qtbot):
    before = (saved.finished / "1.bunnymoose").read_bytes()
    open_history(room, qtbot)
    click_row(room, 0)
    room.click("Replay")
    room.host.keeper.clock.blockSignals(True)
    room.press("   ")
    assert (room.view.backed, room.view.laid, "Cleo backs Ann" in room.stage_texts) == ("ann", 2, True)
    room.host.sitting.catch_up()
    room.host.sitting.tick()
    assert room.view.laid == 3
    room.press("E")
    assert "Ann wins!" in room.stage_texts or "A shared win!" in room.stage_texts
    room.click("Back to the history")
    assert len(room.page.games.rows) == 2
    assert (saved.finished / "1.bunnymoose").read_bytes() == before


@pytest.mark.parametrize(("tab", "sample"), [("Games", "games-1.csv"), ("Players", "players-1.csv")])
def test_the_export_keeps_its_columns_and_a_name_stays_text(
    saved, room, qtbot, tmp_path, monkeypatch, tab, sample
):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *words: (str(tmp_path / "out.csv"), ""))
    open_history(room, qtbot)
    room.click(tab, "Export")

    def rows(path):
        table = csv.DictReader(path.read_text("utf-8-sig").splitlines())
        return [
            {key: "" if key in ("started", "last_played") else cell for key, cell in row.items()}
            for row in table
        ]

    assert rows(tmp_path / "out.csv") == rows(SAMPLES / sample)
    assert "'=Ben" in [row["player"] for row in rows(tmp_path / "out.csv")]


@pytest.mark.parametrize(("answer", "left"), [("Keep", 2), ("Delete", 1)])
def test_a_game_is_deleted_only_when_confirmed(saved, room, qtbot, answer, left):
    def reply():
        pressed = next(each for each in QApplication.activeModalWidget().buttons() if each.text() == answer)
        QTest.mouseClick(pressed, Qt.MouseButton.LeftButton)

    page = open_history(room, qtbot)
    click_row(room, 0)
    QTimer.singleShot(0, reply)
    room.click("Delete")
    assert len(page.games.rows) == len(list(saved.finished.iterdir())) == left


def test_a_renamed_player_keeps_their_history_also_in_a_new_index(saved, launch, qtbot):
    room = launch()
    room.press("1")
    room.type("Ann")
    room.click("Start", "Shelf")
    page = open_history(room, qtbot)
    room.click("Players")
    click_row(room, 1)
    page.new_name.setFocus()
    page.new_name.selectAll()
    room.type("Annie")
    room.press("\n")
    room.desk.close()
    saved.index.unlink()
    room = launch()
    assert column(open_history(room, qtbot), 2) == ["Cleo, Annie, Nell", "Nell, Annie, =Ben"]
    assert lasting_id(room.host.settings, "ANNIE") == "ann"
    assert last_seats(room.host.settings, "bunny-moose")[0].name == "Annie"


def test_a_renamed_player_keeps_their_help():
    settings = Settings()
    set_help(settings, "Ann", Help(one_hand=True))
    rename(settings, lasting_id(settings, "Ann"), "Ann", "Annie")
    assert (help_for(settings, "annie"), help_for(settings, "Ann")) == (Help(one_hand=True), Help())


@pytest.mark.parametrize("keep", [0, 4096])
def test_a_damaged_index_is_built_again_and_an_unreadable_game_is_named(saved, room, qtbot, keep):
    (saved.finished / "bad.bunnymoose").write_text("?")
    open_history(room, qtbot)
    room.press(Qt.Key.Key_Escape)
    whole = saved.index.read_bytes()
    saved.index.write_bytes(whole[:keep] + b"x" * (len(whole) - keep))
    page = open_history(room, qtbot)
    assert len(page.games.rows) == 2
    assert "bad.bunnymoose" in page.message.text()


def test_a_finished_game_that_is_played_on_is_read_again(saved, room, qtbot):
    open_history(room, qtbot)
    room.host.resume(saved.finished / "1.bunnymoose")
    room.host.sitting.undo(lambda view: view.phase == "bet")
    room.press("C")
    room.click("End the game now", "Shelf")
    assert column(open_history(room, qtbot), 4) == [2, 3]


def test_computer_players_are_in_games_but_not_among_the_players(saved, room, qtbot):
    sitting = sit_down(load_game("bunny-moose"), bot_players(["random"] * 3), Random(1))
    play_out(sitting)
    sitting.journal.copy_to(saved.finished / "bots.bunnymoose")
    page = open_history(room, qtbot)
    assert column(page, 2)[0] == "Poppy, Sunny, Brook"
    room.click("Players")
    assert "Poppy" not in column(page, 0)
