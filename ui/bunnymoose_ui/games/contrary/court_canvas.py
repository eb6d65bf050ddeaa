"""A court that is painted with the mouse."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent

from bunnymoose.games.contrary.art import pieces
from bunnymoose.games.contrary.court import GREEN
from bunnymoose.games.contrary.painting import Rows, painted
from bunnymoose_ui.widgets.controls import PictureBox
from bunnymoose_ui.widgets.pictures import svg
from bunnymoose_ui.widgets.words import tr


class CourtCanvas(PictureBox):
    """Shows a stroke as it is drawn, and reports it once the button is let go, so that it is one step to undo."""

    stroke_ended = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.rows: Rows = ()
        self.brush = GREEN
        self.setCursor(Qt.CursorShape.CrossCursor)

    def show_rows(self, rows: Rows) -> None:
        self.rows = rows
        if rows:
            self.aspect = pieces.court_aspect(rows)
        self.set_picture(svg(pieces.court, rows, has_starts=True) if rows else None, tr("The court"))

    def place_of(self, x: int, y: int) -> QRect:
        side = self._side()
        corner = self.rect().center() - QPoint(
            round(side * len(self.rows[0]) / 2), round(side * len(self.rows) / 2)
        )
        return QRect(corner.x() + round(x * side), corner.y() + round(y * side), round(side), round(side))

    def _side(self) -> float:
        border = 2 * pieces.BORDER / 100
        return min(self.width() / (len(self.rows[0]) + border), self.height() / (len(self.rows) + border))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        brush = "." if event.buttons() & Qt.MouseButton.RightButton else self.brush
        for y, row in enumerate(self.rows):
            for x in range(len(row)):
                if self.place_of(x, y).contains(event.position().toPoint()):
                    self.show_rows(painted(self.rows, (x, y), brush))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.rows:
            self.stroke_ended.emit(self.rows)
