"""Keeps the desk on the laptop and the stage on the TV, as cables come and go."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from bunnymoose.storage.preferences import DESK_SCREEN, MARGIN, STAGE_SCREEN, STAGE_WINDOW
from bunnymoose.storage.settings import Settings
from bunnymoose_ui.devices.displays.choice import Display, DisplayChoice, apart, choose, find_displays
from bunnymoose_ui.devices.displays.identify import identify
from bunnymoose_ui.devices.displays.placing import (
    fill_screen,
    is_wayland,
    maximise_on,
    share_screen,
    take_off_screen,
)
from bunnymoose_ui.stage.director import Director
from bunnymoose_ui.widgets.notices import Notices
from bunnymoose_ui.widgets.words import how_to_extend, tr

if TYPE_CHECKING:
    from bunnymoose_ui.stage.window import StageWindow

# A maximised window's border may reach this far onto the next screen.
_BORDER = 16
_FOCUS_SETTLES_MS = 200


class Displays(QObject):
    """Chooses a screen for each window, and chooses again whenever the screens change."""

    changed = Signal()
    tv_lost = Signal()
    touched = Signal(object)

    def __init__(
        self, desk: QWidget, notices: Notices, settings: Settings, make_stage: Callable[[], "StageWindow"]
    ) -> None:
        super().__init__(desk)
        self._desk, self._notices, self._settings, self._make_stage = desk, notices, settings, make_stage
        self._stage: StageWindow | None = None
        self._director: Director | None = None
        self._tv: QScreen | None = None
        self._tv_size: QSize | None = None
        self._is_exposed = False
        self._is_open = False
        # Whether the stage is an ordinary window, on the desk's screen.
        self._is_windowed = False
        self._has_lost_a_screen = False
        # Qt is still moving windows about when it reports a screen, so wait until it has done.
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self.arrange)
        settings.watch(STAGE_WINDOW, lambda _: self.arrange_later())

    @property
    def stage(self) -> "StageWindow":
        """Gets the TV's window. It is made on first use, since one screen never needs it."""
        if self._stage is None:
            stage = self._stage = self._make_stage()
            stage.closed.connect(self._note_closing)
            stage.resized.connect(self._note_size)
            stage.touched.connect(self.touched)
            stage.set_margin(self._settings.get(MARGIN))
            self._settings.watch(MARGIN, stage.set_margin)
            if self._director:
                stage.set_director(self._director)
        return self._stage

    @property
    def tv_aspect(self) -> float | None:
        """Gets the TV's width over its height, or None while the room can see the desk."""
        return (
            self._tv_size.width() / self._tv_size.height() if self._tv_size and not self._is_exposed else None
        )

    @property
    def found(self) -> list[Display]:
        return apart(find_displays())

    @property
    def choice(self) -> DisplayChoice:
        return choose(find_displays(), self._settings.get(DESK_SCREEN), self._settings.get(STAGE_SCREEN))

    def set_director(self, director: Director) -> None:
        self._director = director
        if self._stage:
            self.stage.set_director(director)

    def open(self) -> None:
        """Opens the desk, and then the stage as soon as the desk is painted."""
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._welcome)
        app.screenRemoved.connect(self._part_with)
        for screen in app.screens():
            screen.geometryChanged.connect(self.arrange_later)
        if is_wayland():
            check = QTimer(self, singleShot=True, interval=_FOCUS_SETTLES_MS)
            check.timeout.connect(self._check_the_keys)
            app.focusWindowChanged.connect(lambda: check.start())
        self._is_open = True
        choice = self.choice
        self._set_tv(None, choice.stage.area.size() if choice.stage else None)
        self._place_desk(choice.desk)
        self._desk.windowHandle().screenChanged.connect(self.check_exposure)

    def open_as_windows(self, stage_size: QSize) -> None:
        """Opens both as plain windows, whatever screens there are."""
        self.stage.resize(stage_size)
        self.stage.show()
        self._set_tv(None, stage_size)
        self._desk.show()

    def close(self) -> None:
        self._is_open = False
        self._close_stage()

    def put_stage_on(self, display: Display) -> None:
        """Moves the stage, and remembers that. If the desk is there, the two change places."""
        choice = self.choice
        if choice.stage:
            self._settings.set(
                DESK_SCREEN, (choice.stage if display == choice.desk else choice.desk).identity
            )
            self._settings.set(STAGE_SCREEN, display.identity)
            self.arrange()

    def swap(self) -> None:
        if self.choice.stage is None:
            self._notices.post("extend", how_to_extend())
        elif self._tv is None:
            # The stage was closed, so bring it back before moving it anywhere.
            self.arrange()
        else:
            self.put_stage_on(self.choice.desk)

    def identify(self) -> None:
        identify(self._desk, self.found, self.choice, self._give_desk_the_keys)

    def arrange(self) -> None:
        if not self._is_open:
            return
        choice, notices = self.choice, self._notices
        wants_window = choice.stage is None and self._settings.get(STAGE_WINDOW)
        if wants_window:
            self._open_window(choice.desk)
            return
        if self._is_windowed:
            self._is_windowed = False
            self.stage.show_pointer(False)
            self._close_stage()
            self._desk.hide()
        if choice.stage is None:
            self._lose_tv()
            if len(find_displays()) > 1:
                notices.post("extend", how_to_extend())
        else:
            notices.withdraw("extend")
            tv = choice.stage.screen
            assert tv
            if tv is not self._tv or self.stage.geometry() != tv.geometry() or not self.stage.isVisible():
                fill_screen(self.stage, tv)
                if is_wayland():
                    self._desk.hide()
            self._set_tv(tv, tv.size())
        self._place_desk(choice.desk)
        self.check_exposure()

    def _open_window(self, display: Display) -> None:
        assert display.screen
        self._notices.withdraw("extend")
        if not (self._is_windowed and self.stage.isVisible()):
            self._is_windowed = True
            self.stage.show_pointer(True)
            share_screen(self._desk, self.stage, display.screen)
            self._desk.activateWindow()
        self._note_size()

    def _note_size(self) -> None:
        if self._is_windowed and self.stage.isVisible():
            self._set_tv(None, self.stage.size())

    def _note_closing(self) -> None:
        if self._is_windowed:
            self._close_stage()
            self._settings.set(STAGE_WINDOW, False)
        else:
            self._lose_tv()

    def _give_desk_the_keys(self) -> None:
        """On Wayland a program cannot take the keyboard, which goes to the window that appeared last."""
        if is_wayland() and self._is_open:
            was = self._desk.windowState()
            take_off_screen(self._desk)
            self._desk.setWindowState(was)
            self._desk.show()

    def _check_the_keys(self) -> None:
        """On Wayland, Qt may miss that the keyboard is back on the desk if it left only a moment before."""
        elsewhere = None, self._stage and self._stage.windowHandle()
        # `isActiveWindow` also asks the system.
        if self._desk.isActiveWindow() and QGuiApplication.focusWindow() in elsewhere:
            self._give_desk_the_keys()

    def _welcome(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self.arrange_later)
        self.arrange_later()

    def _part_with(self, screen: QScreen) -> None:
        # At once: the system is about to throw both windows onto whatever screen is left.
        if screen is self._tv or len(QGuiApplication.screens()) < 2:
            self._lose_tv()
        self._has_lost_a_screen = True
        self.arrange_later()

    def arrange_later(self) -> None:
        self._later.start()

    def _lose_tv(self) -> None:
        had_one = self._tv_size is not None
        self._close_stage()
        if had_one:
            self.tv_lost.emit()

    def _close_stage(self) -> None:
        if self._stage:
            self.stage.hide()
        self._set_tv(None, None)

    def _set_tv(self, tv: QScreen | None, size: QSize | None) -> None:
        self._tv, self._tv_size = tv, size
        self.check_exposure()
        self.changed.emit()

    def _place_desk(self, display: Display) -> None:
        assert display.screen
        # On Wayland the desk filled its screen only for the TV's sake, and may now have the wrong size.
        is_stale, self._has_lost_a_screen = self._has_lost_a_screen and is_wayland(), False
        if is_stale or not self._desk.isVisible() or self._desk.screen() is not display.screen:
            maximise_on(self._desk, display.screen)
        self._desk.activateWindow()

    def check_exposure(self) -> None:
        """Checks if any part of the desk lies on the TV, where it might show the card in hand."""
        inside = self._desk.geometry().adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER)
        is_exposed = self._tv is not None and (
            self._desk.screen() is self._tv or (not is_wayland() and inside.intersects(self._tv.geometry()))
        )
        if is_exposed == self._is_exposed:
            return
        self._is_exposed = is_exposed
        self.changed.emit()
        if is_exposed:
            text = tr("The desk is on the stage’s screen, so it is hiding the narrator’s card.")
            self._notices.post("exposed", text, (tr("Move it back"), self._move_desk_back), lasting=True)
        else:
            self._notices.withdraw("exposed")

    def _move_desk_back(self) -> None:
        self._desk.hide()
        self.arrange()
