"""The one way in which anything is kept saved: it is tried again, the host is told, and the exit is guarded."""

from collections.abc import Callable, Collection
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, QTimer

from bunnymoose.storage.files import is_in_use
from bunnymoose.storage.record_file import RecordFile
from bunnymoose_ui.shell.desk_window import DeskWindow
from bunnymoose_ui.widgets.afterwards import Afterwards
from bunnymoose_ui.widgets.file_errors import mishap_text, write_failure_text
from bunnymoose_ui.widgets.safety_word import ask_for_the_word
from bunnymoose_ui.widgets.words import listed, tr

# Several changes in a row, as from a slider or from typing, are written once.
_WAIT_MS = 200
# How often a failed save is tried again, and a deleted file is looked for.
CHECK_MS = 2000
# A virus scanner soon lets go of a file, so the host is told only after this many tries in a row.
_QUIET_TRIES = 3
_TOPIC = "not saved"


class Stored(Protocol):
    """Something with files of its own. `save` never raises, but leaves in `failure` why it could not."""

    failure: OSError | None

    def save(self) -> None: ...
    def files(self) -> dict[Path, bytes]: ...


class Thing(Enum):
    GAME = auto()
    CUP = auto()
    HOUSEHOLD = auto()
    WORKSHOP = auto()
    SETTINGS = auto()

    @property
    def words(self) -> str:
        return {
            Thing.GAME: tr("this game"),
            Thing.CUP: tr("the cup"),
            Thing.HOUSEHOLD: tr("the guests, hats and groups"),
            Thing.WORKSHOP: tr("what you made in the workshop"),
            Thing.SETTINGS: tr("the settings"),
        }[self]


class Saver(QObject):
    """`save_a_copy` lets the host save everything somewhere else, and says whether they did."""

    def __init__(self, desk: DeskWindow, save_a_copy: Callable[[], bool]) -> None:
        super().__init__(desk)
        self._desk, self._notices, self._save_a_copy = desk, desk.notices, save_a_copy
        self._kept: dict[Stored, Thing] = {}
        self._failed_tries = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(Afterwards(self, self.save_now, 0).ask)
        self._timer.start(CHECK_MS)

    @property
    def failure(self) -> OSError | None:
        return next((each.failure for each in self._kept if each.failure), None)

    def look_after(self, thing: Thing, stored: Stored) -> None:
        """Takes the place of the last of its kind, unless that has yet to be saved."""
        self._kept = {each: kind for each, kind in self._kept.items() if kind is not thing or each.failure}
        self._kept[stored] = thing
        self.report()

    def let_go(self, *things: Thing) -> None:
        self._kept = {each: kind for each, kind in self._kept.items() if kind not in things}
        self.report()

    def files(self) -> dict[Path, bytes]:
        """Gets what the files would hold that could not be saved."""
        return {
            path: content for each in self._kept if each.failure for path, content in each.files().items()
        }

    def save_soon(self) -> None:
        if self._timer.remainingTime() > _WAIT_MS:
            self._timer.start(_WAIT_MS)

    def save_now(self) -> None:
        self._timer.start(CHECK_MS)
        for each in self._kept:
            each.save()
        self._failed_tries = self._failed_tries + 1 if self.failure else 0
        self.report()

    def report(self) -> None:
        """Brings the notices up to date."""
        for each, thing in self._kept.items():
            while isinstance(each, RecordFile) and each.mishaps:
                self._notices.post(thing.name, mishap_text(each.mishaps.pop(), thing.words))
        if (failure := self.failure) and not (is_in_use(failure) and self._failed_tries < _QUIET_TRIES):
            text = tr("Not saved. {cause} Play on: the app keeps {things}, and saves as soon as it can.")
            text = text.format(cause=write_failure_text(failure), things=self._at_risk(list(Thing)))
            self._notices.post(_TOPIC, text, (tr("Save a copy…"), self._save_a_copy), lasting=True)
        else:
            self._notices.withdraw(_TOPIC)

    def may_lose(self, things: Collection[Thing]) -> bool:
        """Checks if these are saved, or else asks what to do. Giving them up takes a typed word."""
        self.save_now()
        if not (at_risk := self._at_risk(things)):
            return True
        leave, copy = tr("Leave without saving"), tr("Save a copy…")
        text = tr("The app could not save {things}.").format(things=at_risk)
        answer = ask_for_the_word(self._desk, tr("Not saved"), text, leave, tr("Stay"), copy)
        return answer == leave or (answer == copy and self._save_a_copy())

    def _at_risk(self, things: Collection[Thing]) -> str:
        failed = {kind for each, kind in self._kept.items() if each.failure}
        words = [each.words for each in things if each in failed]
        return listed(words) if words else ""
