"""A button that is mostly a picture."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from bunnymoose.art.palette import INK, PAPER
from bunnymoose_ui.widgets.controls import paint_line, paint_picture
from bunnymoose_ui.widgets.frame_time import FRAME_TIME
from bunnymoose_ui.widgets.keys import Shortcut, key_text
from bunnymoose_ui.widgets.pictures import Face
from bunnymoose_ui.widgets.theme import CARD, EDGE, FOCUS, GLOW, QUIET, desk_pixels, desk_points


class Tile(QAbstractButton):
    """Draws a Face, and is pressed by that face's key too."""

    def __init__(self, action: Callable[[], object], *, title_pixels: int = 19, aspect: float = 1) -> None:
        super().__init__()
        self.face: Face | None = None
        self.title_pixels, self.aspect = title_pixels, aspect
        self._shortcut = Shortcut(self, "", self.click)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.clicked.connect(lambda: action())

    def set_face(self, face: Face) -> None:
        if face != self.face:
            self.face, self._shortcut.key = face, face.key
            self.setAccessibleName(face.spoken)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(desk_points(96), desk_points(96))

    def minimumSizeHint(self) -> QSize:
        return QSize(desk_points(44), desk_points(44))

    @FRAME_TIME.counted()
    def paintEvent(self, event: QPaintEvent) -> None:
        face = self.face
        if face is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            marked = face.lit or self.hasFocus()
            edge = FOCUS if self.hasFocus() else INK if marked or self.underMouse() else EDGE
            painter.setPen(QPen(QColor(edge), 4 if marked else 2))
            painter.setBrush(QColor(GLOW if face.lit or self.isDown() else CARD))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 14, 14)
            area, cap = self.rect().adjusted(5, 6, -5, -6), QRect(*map(desk_points, (7, 7, 23, 23)))
            title_pixels = desk_pixels(self.title_pixels)
            note_pixels = max(desk_pixels(13), title_pixels * 3 // 4)
            for text, pixels, heavy in (
                (face.note, note_pixels, False),
                (face.title, title_pixels, True),
            ):
                if text:
                    height = pixels * 4 // 3
                    painter.setPen(QColor(INK if heavy else QUIET))
                    line = QRect(area.left(), area.bottom() - height + 1, area.width(), height)
                    if not (face.picture or face.note):
                        line.moveCenter(area.center())
                        if face.key and line.intersects(cap):
                            line.setLeft(cap.right() + 3)
                    paint_line(painter, text, line, pixels, heavy=heavy, least=11)
                    area.setHeight(area.height() - height)
            if face.picture:
                paint_picture(self, painter, face.picture, area, self.aspect)
            # An arrow key is plain from its picture.
            if len(letter := key_text(face.key)) == 1:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(INK))
                painter.drawRoundedRect(cap, 6, 6)
                painter.setPen(QColor(PAPER))
                paint_line(painter, letter, cap, max(11, desk_points(15)), heavy=True)
