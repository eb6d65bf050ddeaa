"""Whole games on phone-sized pages in Chromium."""

import subprocess
from dataclasses import replace
from random import Random

import pytest

from bunnymoose.engine.bot_games import bot_players
from bunnymoose.games.antler_match.rules import Setup as MatchSetup
from bunnymoose.games.contrary.court import load_court
from bunnymoose.games.contrary.rules import Puzzle
from bunnymoose.games.contrary.rules import Setup as ContrarySetup
from bunnymoose.games.contrary.solver import puzzles
from bunnymoose.games.jack_rabbit.rules import Setup as JackSetup
from bunnymoose.games.love_and_war.cards import PACK
from bunnymoose_ui.games.love_and_war.stage import card_picture
from bunnymoose_ui.games.love_and_war.words import card_name
from bunnymoose_ui.play.prompt import Action, Group, Prompt, go_action
from bunnymoose_ui.widgets.pictures import Face
from bunnymoose_ui.widgets.requests import Request
from tests.support.games import stacked
from tests.support.phones import SOCKET_FAULTS, bring_up_to_date, say_yes, switch_on, until
from tests.support.tables import MOST_INPUTS, let_time_pass, sit

NAMES = ("Nell", "<b>Al</b>", "美咲")
POND = load_court("pond")


def test_the_main_game_is_played_to_its_end_on_three_phones(room, join, nimble):
    room.play(stacked(names=NAMES, short_game=True))
    sockets = zip(room.view.players, (None, "fails", None), strict=True)
    phones = {player.id: join(player.name, socket=socket) for player, socket in sockets}
    while not room.app.sitting.standing.finished:
        view = room.view
        narrator, first, second = (phones[each] for each in (view.seating.narrator, *view.seating.row))
        narrator.sees("title", "Who will you back?")
        narrator.check_fit("bet")
        narrator.tap(f"Back {view.player(view.seating.row[0]).name}")
        while until(narrator.offers) and room.view.phase != "freeze":
            laid = room.view.laid
            narrator.sees("title", view.poem.lines[room.view.line].lead)
            narrator.check_fit(f"prompter-{narrator.text('stress') == 'Bam!'}")
            narrator.tap(narrator.offers()[-1])
            until(lambda laid=laid: room.view.laid > laid or room.view.phase == "freeze")
        for spoken in ("Left hand: wide antler, up", "Right hand: compact antler, down", "Tongue"):
            first.tap(spoken)
        first.check_fit("own-pad")
        first.tap("That was me")
        second.sees("title", "mirror")
        narrator.tap("Next player")
        narrator.tap("Left hand: floppy ear, on top")
        narrator.check_fit("pad")
        narrator.tap("Right hand: floppy ear, on top")
        second.sees("title", "Arms down")
        narrator.tap("Score")
        until(lambda view=view: len(room.view.rounds) == view.round_number)
        assert list(room.poses.values()) == [
            "antler-wide-up antler-compact-down tongue",
            "ear-top-floppy ear-top-floppy",
        ]
        list(room.show())
        until(lambda second=second: "1st" in second.text("note"))
        second.check_fit("scored")
    assert all(phone.page.locator("b").count() == 0 for phone in phones.values())


@pytest.mark.slow
def test_the_fullest_screens_of_the_main_game_fit_in_german(room, join, nimble, speak):
    names = ("Nell", "Ann", "Wolfgang-Amadeus", "Cleo", "Dev", "Eve")
    room.play(stacked(count=6, names=names))
    first, second = join("Nell"), join("Eve")
    speak("de")
    room.deal()
    for name, phone in (("pad", first), ("own-pad", second)):
        until(lambda phone=phone: "Busch" in phone.offers())
        phone.check_fit(f"six-{name}")
    room.bushes()
    room.press("  ")
    until(lambda: len(second.offers()) == 11)
    second.check_fit("six-bet")


def test_twelve_names_fit(room, join):
    sit(room, "moose-dance", players=tuple(replace(each, bot=None) for each in bot_players(["random"] * 12)))
    phone = join()
    until(lambda: len(phone.offers()) == 12)
    phone.check_fit("seats")


def test_a_whole_pack_in_hand_or_a_very_long_line_scrolls_and_leaves_the_main_button_in_sight(room, join):
    sit(room, "love-and-war")
    phone, go = join("Nell"), go_action("Go on", print)
    cards = [Action(Face(card_picture(card), card_name(card)), print) for card in PACK]
    for name, screen in (
        ("pack", Prompt("Every card", [Group(cards, 5)], go)),
        ("long", Prompt("On and on " * 40, (), go, pictures=[cards[0].face], stress="and on " * 9)),
    ):
        room.presenter.prompts("nell").set(screen)
        phone.sees("title", screen.title)
        phone.check_fit(name, "button.main")


def test_the_party_games_one_button_is_large_and_stays_put_when_it_is_tapped(room, join, nimble):
    sit(room, "antler-match")
    phone = join("Nell")
    while not room.view.result:
        let_time_pass(room)
    before = phone.place_of("I slipped!")
    phone.check_fit("slipped")
    phone.tap("I slipped!")
    assert phone.place_of("I was right after all") == before
    assert room.view.result.slipped("nell")
    assert (
        phone.page.locator(".board button").bounding_box()["height"] > phone.page.viewport_size["height"] / 2
    )


def test_the_trainers_pad_stays_put_when_its_check_button_appears(room, join, nimble):
    sit(room, "antler-match", MatchSetup(6), 1)
    phone = join("Nell")
    phone.page.set_viewport_size({"width": 320, "height": 454})
    while room.presenter.questions[0].topic != "answer":
        room.press(" ")
        list(room.show())
    before = phone.place_of("Tongue")
    phone.tap("Left hand: wide antler, up")
    phone.tap("Right hand: wide antler, up")
    phone.place_of("Check")
    assert phone.place_of("Tongue") == before


@pytest.mark.parametrize("fault", SOCKET_FAULTS)
def test_a_phone_plays_over_plain_http_when_its_websocket(room, join, nimble, fault):
    room.play(stacked())
    phone = join(socket=fault)
    assert "Looking for the laptop" in phone.visible_text()
    phone.tap("Nell")
    until(lambda: say_yes(room) or phone.text("name") == "Nell")
    for spoken in ("Back Ann", "Lay the card"):
        phone.tap(spoken)
    until(lambda: room.view.laid == 1)
    assert "Looking" not in phone.visible_text()


@pytest.mark.parametrize("socket", [None, "fails"])
def test_a_phone_gets_its_seat_back_after_a_reload_a_sleep_and_a_restart(room, join, launch, nimble, socket):
    room.press("1\n")
    phone, port = join("Red", socket=socket), room.app.devices.hub.server.port
    phone.page.reload()
    phone.sees("title", "Who will you back?")
    phone.page.evaluate("line.send = () => {}; document.dispatchEvent(new Event('visibilitychange'))")
    phone.tap("Back Yellow")
    phone.sees("groups", "Lay the card")
    phone.wait(1000)
    phone.page.locator("button.main").dblclick(delay=40)
    until(lambda: room.view.laid)
    room.desk.close()
    until(phone.page.locator("#offline").is_visible)
    again = launch()
    again.press("\n")
    switch_on(again, port)
    until(phone.page.locator("#offline").is_hidden)
    phone.sees("title", again.view.poem.lines[1].lead)
    assert again.view.laid == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "count", "setup"),
    [
        ("antler-match", 1, MatchSetup(6)),
        ("jack-rabbit", 2, JackSetup("snow")),
        ("cats-and-dogs", 3, None),
        ("contrary", 2, ContrarySetup(POND, Puzzle(puzzles(POND, 3)[0], 3))),
        ("love-and-war", 2, None),
        ("moose-dance", 3, None),
    ],
)
def test_each_small_game_is_played_to_its_end_on_phones(room, join, nimble, name, count, setup):
    sitting, rng = sit(room, name, setup, count), Random(1)
    phones = {player.id: join(player.name) for player in sitting.players}
    for _ in range(MOST_INPUTS):
        if sitting.standing.finished:
            break
        if not (asked := [each for each in room.presenter.questions if not each.optional]):
            let_time_pass(room)
        else:
            phone = phones[asked[0].asked]
            bring_up_to_date(room.app.devices.hub)
            phone.page.wait_for_timeout(60)
            if asked[0].topic == "look" and phone.offers() == ["I have seen it"]:
                phone.page.dispatch_event("#picture", "pointerdown")
                assert phone.text("picture").endswith("moose" if sitting.secret(asked[0].asked) else "bunny")
                phone.picture("role")
                phone.page.dispatch_event("#picture", "pointerup")
                assert "You are" not in phone.text("picture")
            phone.check_fit(f"{name}-{asked[0].topic}")
            if offers := phone.places():
                phone.touch((offers[-1] if rng.random() < 0.4 else rng.choice(offers))[1], after=600)
        list(room.show())
    assert sitting.standing.finished
    assert {each.sender for each in sitting.moves} >= set(phones)


@pytest.mark.slow
def test_the_code_on_the_stage_scans_as_the_link(room, tmp_path):
    link = switch_on(room).link
    room.router.handle(Request.PHONES)
    room.picture().save(str(tmp_path / "stage.png"))
    scan = subprocess.run(
        ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "stage.png"], capture_output=True, text=True
    )
    assert scan.stdout.strip() == link
