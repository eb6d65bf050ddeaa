"""Tells the views of the stage when a model has changed, and what to draw then."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QAbstractItemModel, QObject, Signal

from bunnymoose.engine.players import Colour, Hat
from bunnymoose.staging.sprites import Layout
from bunnymoose_ui.widgets.models import ValueModel


class Curtain(Enum):
    OPEN = auto()
    PAUSED = auto()
    BLANK = auto()


class Overlays(NamedTuple):
    """What the app lays over any layout. On a calm stage every change snaps."""

    curtain: Curtain = Curtain.OPEN
    is_calm: bool = False
    is_camera_on: bool = False
    # What the players wear, and the link while its code is shown.
    hats: frozenset[tuple[Colour, Hat]] = frozenset()
    link: str | None = None


class Director(QObject):
    """Has a layout, which reads the models that it watches. Every view of the stage follows the same director."""

    # A watched model has changed. The argument is true if the sprites are to snap to their places.
    changed = Signal(bool)
    # Whatever is moving is to arrive now.
    hurried = Signal()
    # A layout that is likely to come next, whose pictures can be drawn while nothing moves.
    foreseen = Signal(object)
    # All that moves once has arrived, in the view that shows motion.
    rested = Signal()

    def __init__(self, parent: QObject, layout: Layout, *models: QAbstractItemModel) -> None:
        super().__init__(parent)
        self.layout = layout
        self._is_in_batch = self._has_changed = self.is_moving = False
        # What was `foreseen` last, for a view that comes later.
        self.ahead: Layout | None = None
        self.foreseen.connect(self._note_ahead)
        self.overlays = ValueModel(self, Overlays())
        self.overlays.dataChanged.connect(lambda: self.changed.emit(True))
        self.watch(*models)

    def watch(self, *models: QAbstractItemModel) -> None:
        for model in models:
            for signal in (model.dataChanged, model.rowsInserted, model.rowsRemoved, model.rowsMoved):
                signal.connect(self._note_change)

    def rest(self) -> None:
        self.is_moving = False
        self.rested.emit()

    @contextmanager
    def batch(self, *, snap: bool = False) -> Iterator[None]:
        """Reports the changes made inside it as one, so that no layout sees half of a step."""
        was_in_batch, self._is_in_batch = self._is_in_batch, True
        try:
            yield
        finally:
            self._is_in_batch = was_in_batch
        if self._has_changed and not was_in_batch:
            self._has_changed = False
            self.changed.emit(snap)

    def _note_ahead(self, layout: Layout) -> None:
        self.ahead = layout

    def _note_change(self) -> None:
        with self.batch():
            self._has_changed = True
