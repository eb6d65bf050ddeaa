"""What fills the desk's window."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from PySide6.QtCore import QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from bunnymoose.art import scenery
from bunnymoose_ui.stage.director import Director
from bunnymoose_ui.widgets.controls import Button
from bunnymoose_ui.widgets.keys import DONE, ESCAPE, Key, Shortcut
from bunnymoose_ui.widgets.pictures import CACHE, Backdrop
from bunnymoose_ui.widgets.requests import GLOBAL_KEYS, Request
from bunnymoose_ui.widgets.words import tr

if TYPE_CHECKING:
    from bunnymoose_ui.stage.view import StageView

_LARGEST = QSize(1280, 720)


class Page(QWidget):
    """Has a `director`, which says what the TV shows meanwhile. Esc leaves it."""

    left = Signal()
    requested = Signal(object)
    # The user wants a new game with these players and this set-up.
    started = Signal(object, object)
    # The same for another game than the page is about, by its name.
    started_another = Signal(str, object, object)
    # The host wants a Player forgotten, or a group by its name.
    forget_wanted = Signal(object)

    director: Director
    # Whether B and the full stop must not blank the stage, because they may be meant as text.
    takes_letters = False
    # Whether the leading phone may turn away from it, since nothing is being typed or looked up on it.
    lets_phones_lead = False

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.escape = Shortcut(self, ESCAPE, self.left.emit)

    def request_button(self, text: str, request: Request, key: Key = "", *, main: bool = False) -> Button:
        return Button(
            text, partial(self.requested.emit, request), key or GLOBAL_KEYS.get(request, ""), main=main
        )

    def done_button(self, *, main: bool = True) -> Button:
        return Button(tr("Done"), self.left.emit, DONE, main=main)

    def set_tv_aspect(self, aspect: float | None) -> None:
        """Is told the TV's width over its height, or None when everyone shares this screen."""

    def set_paused(self, paused: bool) -> None:
        self.setEnabled(not paused)
        if not paused:
            self.take_focus()

    def catch_up(self) -> None:
        """Draws whatever it has put off, since a key is about to be matched with its controls."""

    def finish_typing(self) -> None:
        """Takes whatever has been typed and not entered, since the app is about to close."""

    def retire(self) -> None:
        """Is called when another page takes its place, or the app closes."""

    def take_over(self, old: Self) -> None:
        """Keeps what was typed in `old`, in whose place it has been built afresh."""

    def touch(self, stage: "StageView", point: QPoint) -> None:
        """Is told where a whiteboard was touched."""

    def take_file(self, path: Path) -> bool:
        """Is offered a file that was dropped on the window, and says whether it has a use for it."""
        return False

    def take_focus(self) -> None:
        self.setFocus()


class ForestPage(Page):
    """A page that stands in the clearing."""

    def __init__(self) -> None:
        super().__init__()
        self._backdrop = QPixmap()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # On a large screen the forest gets the spare room, and what is on the page stays together.
        spare = ((self.size() - _LARGEST) / 2).expandedTo(QSize(0, 0))
        self.setContentsMargins(spare.width(), spare.height(), spare.width(), spare.height())

    def retire(self) -> None:
        self._backdrop = QPixmap()

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().shrunkBy(self.contentsMargins())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.window().property("painted"):
            # At launch the buttons come first, and the scenery a frame later.
            QTimer.singleShot(1, self, self.update)
            return
        size = self.size() * self.devicePixelRatioF()
        if self._backdrop.size() != size:
            self._backdrop = CACHE.get(Backdrop(scenery.clearing), size.width(), size.height())
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._backdrop)
