"""Phones get their screens a few in each frame."""

from tests.support.handsets import Handsets
from tests.support.phones import bring_up_to_date


def test_every_phone_gets_its_turn_however_often_things_change(room, monkeypatch):
    phones = Handsets(room)
    _, ben, _ = phones.join("Ann", "Ben", "Cleo")
    hub, shown = phones.hub, []
    bring_up_to_date(hub)
    monkeypatch.setattr(hub, "_show", lambda phone: shown.append(phone.number))
    for _ in range(6):
        hub.evening.changed.emit()
        hub.refresh(-1)
    assert shown[:3] == shown[3:] and len(set(shown)) == 3
    ben.close()
    before = len(shown)
    for _ in range(4):
        hub.refresh(-1)
    assert sorted(shown[before:]) == [shown[0], shown[2]]
