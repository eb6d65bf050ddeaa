"""A whole cup on five phone-sized pages in Chromium, with nobody at the laptop."""

import shutil
from random import Random

import pytest

from bunnymoose.engine.players import Hat
from bunnymoose.household.hats import earned_hats
from bunnymoose.storage.preferences import PHONES_ON
from tests.support.cups import acorns
from tests.support.handsets import way_on
from tests.support.phones import bring_up_to_date, until
from tests.support.tables import MOST_INPUTS

NAMES = ("Kit", "Mo", "Ola", "Pia", "美咲")


def switch_phones_on(room):
    room.app.settings.set(PHONES_ON, True)
    room.app.devices.resume_phones()


def test_five_new_guests_reach_the_first_card_with_four_inputs_each(room, join, nimble):
    switch_phones_on(room)
    phones = [join().join(name) for name in NAMES]
    phones[0].sees("title", "You lead")
    phones[0].check_fit("leader")
    phones[1].check_fit("votes")
    phones[0].tap("Bunny Moose")
    phones[1].tap("Back Ola")
    phones[1].tap("Lay the card")
    until(lambda: room.view.laid)
    assert max(phone.presses for phone in phones) <= 4 and room.inputs == 0
    phones[0].menu()
    for page in ("How to play", "Things to wear", "Who is here?", "Invite a friend"):
        phones[0].tap(page)
        phones[0].place_of("Done")
        until(lambda: phones[0].text("title") != "Menu")
        phones[0].check_fit(page.split()[0].lower())
        phones[0].tap("Done")
        until(phones[0].page.locator("#menu").is_visible)
        phones[0].menu()


def take_a_turn(room, phones, rng):
    """Lets someone whose turn it is tap, or else someone who has a big button. It says if anyone did."""
    room.presenter.refresh() if room.app.game else None
    bring_up_to_date(room.app.devices.hub)
    phones[0].page.wait_for_timeout(30)
    screens = [(phone, screen) for phone in phones if (screen := phone.page.evaluate("screen"))]
    for phone, screen in sorted(screens, key=lambda each: not each[1]["turn"]):
        phone.check_fit(
            "cup-" + "".join(filter(str.isalpha, "poem" if screen["stress"] else screen["title"][:11]))
        )
        if spoken := way_on(screen, room.app.sitting, rng):
            if place := dict(phone.places()).get(spoken):
                phone.touch(place, after=600)
            return True
    return False


def kill(room, folders, tmp_path):
    """Leaves the data as it is at this moment, with nothing that closing would have saved."""
    shutil.copytree(folders.data, tmp_path / "killed")
    room.quit()
    shutil.rmtree(folders.data)
    (tmp_path / "killed").rename(folders.data)


@pytest.mark.slow
def test_a_whole_cup_with_a_latecomer_a_leaver_a_closed_phone_and_a_kill_in_mid_deal(
    room, join, launch, folders, tmp_path, nimble
):
    switch_phones_on(room)
    rng, phones, rooms = Random(1), [join().join(name) for name in NAMES[:4]], [room]
    link = room.app.devices.hub.link
    phones[0].tap("Forest Cup")
    phones[0].sees("title", "How long")
    phones[0].check_fit("cup-length")
    phones[0].tap("15 minutes")
    until(lambda: room.app.evening.cup.is_under_way)
    phones[0].tap("Change the plan")
    phones[0].sees("title", "Swap")
    phones[0].check_fit("cup-plan")
    phones[0].tap("Leave it")
    present, done, without = list(phones), {}, set()
    for _ in range(MOST_INPUTS):
        cup, sitting = room.app.evening.cup, room.app.sitting
        if not cup.is_under_way:
            break
        standing, game = acorns(room), sitting and sitting.header.id
        without |= {each.name for each in room.app.household.guests.past}
        is_new = sitting and game not in done.values() and not sitting.standing.finished
        playing = [each for each in present[1:] if is_new and each.text("name") in str(sitting.players)]
        if sitting and sitting.game.name == "bunny-moose" and sitting.view.laid == 2 and "kill" not in done:
            phones.append(join().join(NAMES[4]))
            present.append(phones[4])
            moves, done["kill"] = sitting.moves, game
            room.app.saver.save_now()
            standing = acorns(room)
            kill(room, folders, tmp_path)
            rooms.append(room := launch())
            until(lambda room=room: len(room.app.devices.hub.owners.awake) == len(present))
            phones[0].tap("Go on with the cup")
            phones[0].tap("Go on with the game")
            until(lambda room=room: room.app.sitting)
            assert (room.app.devices.hub.link, room.app.sitting.moves, acorns(room)) == (
                link,
                moves,
                standing,
            )
        # A party round waits for nobody, so the phone is closed in the last race.
        elif playing and sitting.game.name == "bunny-moose" and "home" in done and "closed" not in done:
            done["closed"], closed = game, playing[0]
            closed.page.goto("about:blank")
            present.remove(closed)
        elif "closed" in done and "back" not in done and not sitting:
            done["back"] = None
            closed.page.goto(link)
            closed.tap("I am back")
            present.append(closed)
        elif playing and "kill" in done and "home" not in done:
            done["home"] = game
            playing[0].menu("I am going home")
            playing[0].sees("title", "Goodbye")
            playing[0].check_fit("goodbye")
            present.remove(playing[0])
        if not take_a_turn(room, present, rng):
            room.wait(4)
    assert not room.app.evening.cup.is_under_way and len(done) == 4 and without
    assert [each.inputs for each in rooms] == [0, 0]
    assert set(standing) == set(NAMES) and min(standing.values()) > 0
    crowned = [
        each.name
        for each in room.app.household.guests.everyone
        if Hat.CROWN in earned_hats(room.app.household.guests, each.id)
    ]
    assert crowned and next(iter(standing)) in crowned
    phones[0].sees("title", "Pick a game")
