"""Runs the phones: sends each its prompt, and does what they tap."""

from dataclasses import replace
from functools import partial
from time import monotonic, perf_counter
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from bunnymoose.art import scenery
from bunnymoose.engine.players import PlayerId
from bunnymoose.phones.owners import KEY, Phone, PhoneOwners, new_key
from bunnymoose.phones.server import Server
from bunnymoose.staging import durations
from bunnymoose_ui.devices.phone_link import PhoneLink, offline_words
from bunnymoose_ui.evening.admission import Admission
from bunnymoose_ui.evening.door import Door
from bunnymoose_ui.evening.evening import Asked, Evening
from bunnymoose_ui.evening.menu import Menu
from bunnymoose_ui.play.prompt import Prompt
from bunnymoose_ui.surfaces.phone_message import ENTRY, PhoneMessage, first_names_only
from bunnymoose_ui.widgets.pictures import Face, svg
from bunnymoose_ui.widgets.words import tr

_NEW_LINK = "phones' new link"
# A dozen screens take several frames to make.
_SECONDS_A_FRAME = 0.002
_LONGEST_TAP = 64


class PhoneHub(QObject):
    """The surface for all phones. Each is sent only its own prompt, and can press only what is on it."""

    # The link, the networks, or whose phone is which.
    changed = Signal()

    def __init__(self, evening: Evening) -> None:
        super().__init__(evening)
        self.evening, self._settings, self._notices = (
            evening,
            evening.attendance.settings,
            evening.attendance.services.notices,
        )
        self.connection = PhoneLink(self, self._notices, self._settings)
        self._store = evening.attendance.household.store
        self._make_door("")
        self._salt = new_key()
        self._shown: dict[int, PhoneMessage] = {}
        # Who had which phone when `changed` was last emitted.
        self._last_told: object = None
        # A tap reaches the stage first, and the phones a moment later.
        self._soon = QTimer(self, singleShot=True, interval=round(1000 * durations.FRAME))
        self._soon.timeout.connect(lambda: self.refresh(_SECONDS_A_FRAME))
        # The phones that have yet to be shown a change, and whether there has been another since they were listed.
        self._behind: list[Phone] = []
        self._has_changed = False
        self.patience = QTimer(self, singleShot=True, interval=round(1000 * durations.NOBODY_JOINED))
        self.patience.timeout.connect(self._say_what_to_check)
        self.connection.heard.connect(self._hear)
        self.connection.restarted.connect(self._start_afresh)
        self.connection.networks_changed.connect(self._tell_of_link)
        evening.changed.connect(self._refresh_soon)
        evening.attendance.changed.connect(self._tell_of_owners)

    @property
    def server(self) -> Server | None:
        return self.connection.server

    @property
    def link(self) -> str | None:
        return self.server.link if self.server else None

    @property
    def awake_seats(self) -> set[PlayerId]:
        """Gets the game's seats that have a phone listening."""
        teams = filter(None, map(self.admission.team_of, self.owners.awake))
        return {*filter(None, map(self.evening.seat_of, self._awake_people)), *(each.id for each in teams)}

    @property
    def _awake_people(self) -> set[PlayerId]:
        people = filter(None, map(self.owners.seat_of, self.owners.awake))
        return {each for each in people if not self.evening.attendance.has_left(each)}

    def stop(self) -> None:
        self.connection.stop()
        self._notices.withdraw(_NEW_LINK)

    def renew_link(self) -> None:
        """Shuts out everyone who has the old link. A notice offers to bring it back, with its seats."""
        contents = self._store.contents
        restore = partial(self._use_link, self._settings.get(KEY), contents.phones, contents.team_phones)
        self._use_link(new_key(), {}, {})
        text = tr("There is a new link. Every phone has to scan the code again.")
        self._notices.post(_NEW_LINK, text, (tr("Bring the old link back"), restore), calm=True)

    def _use_link(self, key: str, phones: object, team_phones: object) -> None:
        self._notices.withdraw(_NEW_LINK)
        self._settings.set(KEY, key)
        self._store.change(phones=phones, team_phones=team_phones)
        self.connection.restart()

    def _make_door(self, origin: str) -> None:
        self.owners = PhoneOwners(self._store, origin)
        self.admission = Admission(self.evening, self.owners)
        self.door = Door(self.evening, self.admission, self._tell_of_owners)

    def _start_afresh(self) -> None:
        self._make_door(self.server.origin if self.server else "")
        self._shown = {}
        self.door.ask_the_host()
        self._notices.withdraw("phones")
        if self.server:
            self.patience.start()
        else:
            self.patience.stop()
        self._tell_of_link()

    def game_changed(self) -> None:
        self._salt = new_key()
        self.door.game_changed()
        self._tell_of_owners()

    def give(self, person: PlayerId, phone: Phone | None) -> None:
        self.owners.give(person, phone)
        if phone:
            self.admission.forget(phone)
            self.door.turn(phone, None)
        self._salt = new_key()
        self._tell_of_owners()

    def refresh(self, seconds: float) -> None:
        """Brings the phones up to date, in turn. Those for which it has no more `seconds` follow in the next frame."""
        awake, end = self.owners.awake if self.server else [], perf_counter() + seconds
        behind = [each for each in self._behind if each in awake]
        if self._has_changed:
            behind += [each for each in awake if each not in behind]
        self._behind, self._has_changed = behind, False
        self._soon.stop()
        if self.server:
            self.server.words = offline_words()
            while behind:
                self._show(behind.pop(0))
                if perf_counter() > end:
                    break
            self.door.ask_the_host()
        if behind:
            self._soon.start()

    def _show(self, phone: Phone) -> Asked:
        """Sends a phone its screen, if that has changed."""
        assert self.server
        evening, admission = self.evening, self.admission
        menu = Menu(evening, self.door, admission, phone)
        person, team, own_page = admission.person_of(phone), admission.team_of(phone), self.door.ask(phone)
        owner = Face(svg(scenery.icon), "", tr("Phone {number}").format(number=phone.number))
        asked, opener = Asked(own_page or Prompt()), None
        if shown := (None if admission.leaver_of(phone) else person) or team:
            owner, opener = evening.attendance.face_of(shown), None if own_page else menu.opener()
            usual = evening.ask(person, team)
            asked = Asked(replace(own_page, is_turn=usual.prompt.is_turn)) if own_page else usual
            tools = [menu.how_to_play()] * asked.offers_help
            if not (own_page or evening.presenter or evening.cup.is_open) and admission.visit(phone).is_new:
                tools.insert(0, menu.not_me())
            asked = asked._replace(prompt=replace(asked.prompt, tools=[*tools, *asked.prompt.tools]))
        fixed = {
            **self.server.words._asdict(),
            "late": tr("The screen changed just then, so that tap did not count."),
            "awake": bool(shown and (evening.presenter or evening.cup.is_open)),
        }
        message = PhoneMessage(asked.prompt, owner, opener, f"{self._salt}/{phone.digest}", fixed)
        names = evening.attendance.household.groups.first_names()
        for line in phone.lines:
            if line not in self._shown or self._shown[line].message != message.message:
                self.server.send(line, {"screen": first_names_only(message.message, names)}, message.art)
            self._shown[line] = message
        return asked

    def _tell_of_link(self) -> None:
        self._last_told = None
        self._tell_of_owners()

    def _tell_of_owners(self) -> None:
        self._refresh_soon()
        owners = self.owners
        news = (
            [(each, owners.seat_of(each), owners.team_of(each)) for each in owners.awake],
            self.awake_seats,
            self._awake_people,
            self._store.contents.phones,
        )
        if news != self._last_told:
            self._last_told = news
            self.evening.attendance.set_phones(
                self._awake_people, None if self.connection.is_lost else self.link
            )
            self.changed.emit()

    def _refresh_soon(self) -> None:
        self._has_changed = True
        if self.server and not self._soon.isActive():
            self._soon.start()

    def _hear(self, line: int, message: dict[str, Any] | None) -> None:
        if self.server is None:
            return
        phone = self.owners.on_line(line)
        match message:
            case None:
                self.owners.part(line)
                self._shown.pop(line, None)
                self._tell_of_owners()
            case {"hello": key} if phone is None:
                self.server.send(line, {"key": self.owners.greet(line, key)}, {})
                self.patience.stop()
                self._notices.withdraw("phones")
                self._tell_of_owners()
            case {"press": str(button), "tap": str(tap)} if phone and len(tap) <= _LONGEST_TAP:
                self._press(phone, line, button, tap, message.get("text"))

    def _press(self, phone: Phone, line: int, button: str, tap: str, text: object) -> None:
        assert self.server
        asked, place, action = Asked(Prompt()), "", None
        if line not in self._shown or button in self._shown[line].actions:
            # What is pressed must still be on offer now, and not only have been a moment ago.
            asked = self._show(phone)
            place, action = self._shown[line].actions.get(button, ("", None))
        if action is None or not action.is_enabled:
            if button != phone.last_button:
                self.server.send(line, {"late": True}, {})
            return
        if not phone.is_new_tap(tap, place, monotonic()):
            return
        phone.last_button, (prompt, perform, _) = button, asked
        if place != ENTRY:
            perform(action)
        elif prompt.entry and isinstance(text, str):
            prompt.entry.on_text(text)
        self._tell_of_owners()

    def _say_what_to_check(self) -> None:
        if self.connection.is_lost:
            return
        text = tr(
            "No phone has joined yet. Is it on the same Wi-Fi as this computer? A guest network keeps devices apart,"
            " and a firewall may need to let Bunny Moose in. F3 lets you try another network."
        )
        self._notices.post("phones", text, calm=True)
