"""Small widgets that every page uses. Whatever they are given is shown as plain text."""

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from bunnymoose.art.palette import INK
from bunnymoose.staging.sprites import Picture
from bunnymoose_ui.widgets.keys import Key, Shortcut, with_key
from bunnymoose_ui.widgets.pictures import CACHE
from bunnymoose_ui.widgets.theme import desk_font, desk_pixels, desk_points, font

_ASK_AGAIN_MS = 6
CENTRE = Qt.AlignmentFlag.AlignCenter


def literal(text: str) -> str:
    """Escapes text for a button, where "&" would mark a shortcut."""
    return text.replace("&", "&&")


def label(
    text: str = "", pixels: int = 17, *, heavy: bool = False, colour: str = INK, wrap: bool = True
) -> QLabel:
    made = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setText(text)
    made.setFont(desk_font(pixels, heavy))
    palette = made.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
    made.setPalette(palette)
    return made


class Button(QPushButton):
    """A button that names its key. A click gives it no focus, so Space goes on meaning what the page says."""

    def __init__(
        self,
        text: str,
        action: Callable[[], object],
        key: Key = "",
        *,
        main: bool = False,
        small: bool = False,
    ) -> None:
        super().__init__()
        self._shortcut = Shortcut(self, key, self.click)
        self.set_label(text, key)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setProperty("main", main)
        self.setProperty("small", small)
        if main:
            self.setFont(desk_font(23, heavy=True))
        self.clicked.connect(lambda: action())

    def set_label(self, text: str, key: Key = "", *, names_key: bool = True) -> None:
        self._shortcut.key = key
        self.setText(literal(with_key(text, key) if names_key else text))


class NameField(QLineEdit):
    """A line in which Enter ends the typing, and not the page."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (is_enter and event.isAutoRepeat()):
            super().keyPressEvent(event)
        if is_enter:
            event.accept()


class Chooser(QComboBox):
    """A drop-down list that leaves the wheel to the page, so that scrolling past it changes nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # An entry can be wider than the page.
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], gap: int, margin: int) -> None:
    layout.setSpacing(desk_points(gap))
    margin = desk_points(margin)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if isinstance(part, int):
            layout.addStretch(part)
            continue
        child, stretch = part if isinstance(part, tuple) else (part, 0)
        if isinstance(child, QLayout):
            layout.addLayout(child, stretch)
        else:
            layout.addWidget(child, stretch)


def across(*parts: Part, gap: int = 10, margin: int = 0) -> QHBoxLayout:
    """Lays parts out in a row. A number is empty space with that stretch, and a pair is a part and its stretch."""
    layout = QHBoxLayout()
    _fill(layout, parts, gap, margin)
    return layout


def down(*parts: Part, gap: int = 10, margin: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, gap, margin)
    return layout


def sheet(layout: QLayout) -> QFrame:
    """Puts a layout on a rounded sheet of paper."""
    made = QFrame()
    made.setObjectName("sheet")
    made.setLayout(layout)
    return made


def scrolling(layout: QLayout, name: str = "") -> QScrollArea:
    """Makes a layout scroll up and down. With a `name` the keys can reach it, for one that holds only words."""
    inside = QWidget()
    inside.setLayout(layout)
    made = QScrollArea(widgetResizable=True)
    made.setObjectName("scrolling")
    made.setAccessibleName(name)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus if name else Qt.FocusPolicy.NoFocus)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setWidget(inside)
    return made


def show_text(widget: QLabel, text: str) -> None:
    """Sets a label's text, and hides the label while it has none."""
    widget.setText(text)
    widget.setHidden(not text)


def show_tip(widget: QWidget, text: str) -> None:
    """Sets a tooltip. Qt would take one that looks like HTML for HTML."""
    widget.setToolTip(f"<qt>{escape(text)}</qt>" if text else "")


def pop_up(menu: QMenu, opener: QWidget) -> None:
    """Opens a menu under its button, and deletes it once it closes."""
    menu.aboutToHide.connect(menu.deleteLater)
    menu.popup(opener.mapToGlobal(opener.rect().bottomLeft()))


def fill_with(widget: QWidget, colour: str) -> None:
    palette = widget.palette()
    palette.setColor(QPalette.ColorRole.Window, QColor(colour))
    widget.setPalette(palette)
    widget.setAutoFillBackground(True)


def paint_picture(
    widget: QWidget, painter: QPainter, picture: Picture, area: QRect, aspect: float = 1
) -> None:
    """Draws a picture as large as fits in `area`, and sharp at the screen's scale. A new one may come a little late."""
    height = min(area.height(), round(area.width() / aspect))
    target = QRect(0, 0, round(height * aspect), height)
    target.moveCenter(area.center())
    ratio = widget.devicePixelRatioF()
    get = partial(CACHE.get_if_there_is_time, picture, round(target.width() * ratio), round(height * ratio))

    def ask_again() -> None:
        """Repaints only once the picture is there, as that would use up the time in which it could be drawn."""
        QTimer.singleShot(_ASK_AGAIN_MS, widget, lambda: ask_again() if get() is None else widget.update())

    if (pixmap := get()) is None:
        ask_again()
    else:
        painter.drawPixmap(target, pixmap)


def paint_line(
    painter: QPainter, text: str, area: QRect, pixels: int, *, heavy: bool = False, least: int = 12
) -> None:
    """Draws one centred line, in smaller type if need be, and cut short only below `least`."""
    needed = QFontMetrics(font(pixels, heavy)).horizontalAdvance(text) + 4
    face = font(max(min(desk_points(least), pixels), min(pixels, pixels * area.width() // needed)), heavy)
    painter.setFont(face)
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    painter.drawText(
        area, CENTRE, QFontMetrics(face).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    )


class PictureBox(QWidget):
    def __init__(self, picture: Picture | None = None, aspect: float = 1) -> None:
        super().__init__()
        self.picture = picture
        self.aspect = aspect
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_picture(self, picture: Picture | None, description: str = "") -> None:
        self.setAccessibleName(description)
        if picture != self.picture:
            self.picture = picture
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.picture:
            with QPainter(self) as painter:
                paint_picture(self, painter, self.picture, self.rect(), self.aspect)


class Headline(QLabel):
    """One centred line that shrinks to fit, so that no name or language can widen the window."""

    def __init__(
        self, pixels: int, text: str = "", *, heavy: bool = True, colour: str = INK, fill: str | None = None
    ) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setText(text)
        self._pixels, self._heavy = desk_pixels(pixels), heavy
        self._colours = colour, fill
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_colours(self, colour: str, fill: str | None) -> None:
        if (colour, fill) != self._colours:
            self._colours = colour, fill
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self._pixels * (1.7 if self._colours[1] else 1.4)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour, fill = self._colours
        with QPainter(self) as painter:
            if fill and self.text():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(fill))
                painter.drawRoundedRect(self.rect(), 18, 18)
            painter.setPen(QColor(colour))
            inside = self.rect().adjusted(16, 0, -16, 0) if fill else self.rect()
            paint_line(painter, self.text(), inside, self._pixels, heavy=self._heavy)


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say the text, if one is running."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
