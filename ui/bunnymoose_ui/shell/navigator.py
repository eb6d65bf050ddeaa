"""Turns the desk's pages, and builds them afresh when the language or the size of the type changes."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from bunnymoose.system.memory import release_memory
from bunnymoose_ui.pages.page import Page
from bunnymoose_ui.shell.desk_window import DeskWindow
from bunnymoose_ui.widgets.languages import language_code
from bunnymoose_ui.widgets.pictures import CACHE
from bunnymoose_ui.widgets.theme import desk_scale, is_text_large

Build = Callable[[], Page]

# By then the next page is built and drawn.
_TIDY_AFTER_MS = 600


class _Open(NamedTuple):
    build: Build
    look: object
    name: object = None


class Navigator(QObject):
    """Keeps one page open, and at most one overlay in front of it."""

    # A page has been built, and is about to be shown.
    built = Signal(object)
    # Another page is in front.
    turned = Signal()

    def __init__(self, desk: DeskWindow) -> None:
        super().__init__(desk)
        self._desk = desk
        self._page: _Open | None = None
        self._overlay: _Open | None = None
        desk.rescaled.connect(self.apply_look)

    @property
    def overlay_name(self) -> object:
        return self._overlay and self._overlay.name

    def turn_to(self, build: Build) -> None:
        if self._desk.page:
            self._desk.page.destroyed.connect(lambda: QTimer.singleShot(_TIDY_AFTER_MS, _tidy))
        # The old page goes first, since it saves what the new one may read.
        self._desk.show_overlay(None)
        self._desk.show_page(None)
        self._page, self._overlay = _Open(build, _look()), None
        self._desk.show_page(self._built(build, None))
        self.turned.emit()

    def cover(self, build: Build, name: object = None) -> None:
        """Shows a page in front, in place of any that is there, until it is `left`."""
        self._overlay = _Open(build, _look(), name)
        self._show_overlay(None)

    def uncover(self) -> None:
        self._overlay = None
        self._desk.show_overlay(None)
        self.apply_look()
        self.turned.emit()

    def apply_look(self) -> None:
        if self._overlay and self._overlay.look != _look():
            self._overlay = self._overlay._replace(look=_look())
            self._show_overlay(self._desk.overlay)
        elif self._page and not self._overlay and self._page.look != _look():
            self._page, old = self._page._replace(look=_look()), self._desk.page
            self._desk.show_page(None)
            self._desk.show_page(self._built(self._page.build, old))
            self.turned.emit()

    def _show_overlay(self, old: Page | None) -> None:
        assert self._overlay
        page = self._built(self._overlay.build, old)
        page.left.connect(self.uncover)
        self._desk.show_overlay(page)
        self.turned.emit()

    def _built(self, build: Build, old: Page | None) -> Page:
        page = build()
        if old:
            page.take_over(old)
        self.built.emit(page)
        return page


def _tidy() -> None:
    # Only a backdrop is larger.
    release_memory(CACHE.screen_bytes // 2)


def _look() -> object:
    """Gets everything that a page takes only as it is built."""
    return desk_scale(), is_text_large(), language_code()
