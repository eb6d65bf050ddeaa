"""Pictures are small values that say what to draw. Each is drawn once, at device size, and kept."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeGuard

from PySide6.QtCore import QByteArray, QDataStream, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPaintDevice, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from bunnymoose.art.palette import INK
from bunnymoose.staging.sprites import Box, Picture, Sprite
from bunnymoose_ui.widgets.clock import CLOCK
from bunnymoose_ui.widgets.frame_time import FRAME_TIME

_SMALLEST_BUDGET = 10_000_000
_SCREENS_KEPT = 1.5
# What may wait, drawn ahead: a backdrop for each window, and other large pictures.
_BACKDROPS_AHEAD, LARGE_AHEAD = 2, 6
LARGE_PIXELS = 400_000


class RedrawingPainter(QPainter):
    """Has every SVG picture changed by `redraw` before it is painted."""

    def __init__(self, device: QPaintDevice, redraw: Callable[[str], str]) -> None:
        super().__init__(device)
        self.redraw = redraw


@dataclass(frozen=True)
class Svg:
    draw: Callable[..., str]
    arguments: tuple[Hashable, ...] = ()
    keywords: tuple[tuple[str, Hashable], ...] = ()

    def text(self) -> str:
        return self.draw(*self.arguments, **dict(self.keywords))

    def paint(self, painter: QPainter, area: QRectF, unit: int) -> None:
        text = painter.redraw(self.text()) if isinstance(painter, RedrawingPainter) else self.text()
        QSvgRenderer(QByteArray(text.encode())).render(painter, area)


def svg(draw: Callable[..., str], *arguments: Hashable, **keywords: Hashable) -> Svg:
    return Svg(draw, arguments, tuple(keywords.items()))


class CaptionedSvg:
    """A drawing with words in our type on it. If it is large, only the words are drawn on the main thread."""

    def drawing(self) -> Svg:
        raise NotImplementedError

    def paint_words(self, painter: QPainter, area: QRectF, unit: int) -> None:
        raise NotImplementedError

    def text(self) -> str:
        return self.drawing().text()

    def paint(self, painter: QPainter, area: QRectF, unit: int) -> None:
        self.drawing().paint(painter, area, unit)
        self.paint_words(painter, area, unit)


@dataclass(frozen=True)
class Backdrop:
    """Scenery that is drawn for any shape of screen, and covers all of it."""

    # It is called with the `arguments`, and then the aspect.
    draw: Callable[..., str]
    arguments: tuple[Hashable, ...] = ()

    def text(self, width: float, height: float) -> bytes:
        return _scenery_text(self, round(width / height, 3))

    def paint(self, painter: QPainter, area: QRectF, unit: int) -> None:
        painter.fillRect(area, Qt.GlobalColor.black)
        QSvgRenderer(QByteArray(self.text(area.width(), area.height()))).render(painter, area)


@lru_cache(maxsize=2)
def _scenery_text(scenery: Backdrop, aspect: float) -> bytes:
    """Serves a backdrop, its stand-in and the miniature."""
    return scenery.draw(*scenery.arguments, aspect).encode()


@dataclass(frozen=True)
class Panel:
    """A rounded sheet."""

    fill: str
    radius: float = 0.022
    outline: float = 0.004

    def paint(self, painter: QPainter, area: QRectF, unit: int) -> None:
        width = self.outline * unit
        inside = area.adjusted(width / 2, width / 2, -width / 2, -width / 2)
        radius = min(self.radius * unit, inside.height() / 2, inside.width() / 2)
        painter.setPen(QPen(QColor(INK), width) if width else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.fill))
        painter.drawRoundedRect(inside, radius, radius)


def draw(picture: Picture, width: int, height: int, unit: int = 0) -> QImage:
    # Without an alpha channel, putting a backdrop on the screen is a plain copy.
    if isinstance(picture, Backdrop):
        image = QImage(width, height, QImage.Format.Format_RGB32)
    else:
        image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
    return _painted(image, picture.paint, unit)


def _painted(image: QImage, paint: Callable[[QPainter, QRectF, int], None], unit: int) -> QImage:
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # Otherwise a name in Arabic or Hebrew would turn round the sentence that it begins.
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        paint(painter, QRectF(image.rect()), unit)
    return image


# What the other thread can draw.
_Drawing = Backdrop | Svg | CaptionedSvg


def is_large(picture: Picture, width: int, height: int) -> TypeGuard[_Drawing]:
    """Checks if a picture is better drawn on the other thread. Scenery is slow to read at any size."""
    return isinstance(picture, _Drawing) and (isinstance(picture, Backdrop) or width * height > LARGE_PIXELS)


def _read_svg(picture: _Drawing, size: QSize) -> QImage:
    """Draws on another thread. Unlike `QSvgRenderer`, a reader lets go of Python's lock meanwhile."""
    text = (
        picture.text(size.width(), size.height())
        if isinstance(picture, Backdrop)
        else picture.text().encode()
    )
    # A `QBuffer` made in Python would need that lock again while Qt has its formats locked, and deadlock with
    # a picture that is opened or saved meanwhile. A stream's buffer is Qt's own.
    stream = QDataStream(QByteArray(text))
    reader = QImageReader(stream.device(), QByteArray(b"svg"))
    reader.setScaledSize(size)
    image = reader.read()
    if isinstance(picture, Backdrop):
        image.reinterpretAsFormat(QImage.Format.Format_RGB32)
    return image


_Key = tuple[Picture, int, int, int]


def _bytes_of(key: _Key) -> int:
    return 4 * key[1] * key[2]


class PictureCache:
    """Keeps the pictures that were used last, up to a budget in bytes.

    Whoever shows a backdrop holds on to it, and one would push out everything else. So the only backdrops here
    are those that are drawn ahead.
    """

    def __init__(self) -> None:
        # Of the largest stage so far.
        self.screen_bytes = 0
        self._bytes = 0
        self._kept: OrderedDict[_Key, QPixmap] = OrderedDict()
        self._ahead: OrderedDict[_Key, Future[QImage]] = OrderedDict()
        self._painter = ThreadPoolExecutor(1, "pictures")

    @property
    def budget(self) -> int:
        return max(_SMALLEST_BUDGET, round(_SCREENS_KEPT * self.screen_bytes))

    def fit_screen(self, width: int, height: int) -> None:
        self.screen_bytes = max(self.screen_bytes, 4 * width * height)

    def get(self, picture: Picture, width: int, height: int, unit: int = 0) -> QPixmap:
        key = picture, max(1, width), max(1, height), unit
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        if key not in self._ahead:
            image = draw(*key)
        elif isinstance(picture, CaptionedSvg):
            image = _painted(self._ahead.pop(key).result(), picture.paint_words, unit)
        else:
            image = self._ahead.pop(key).result()
        pixmap = QPixmap.fromImageInPlace(image, Qt.ImageConversionFlag.NoFormatConversion)
        if not isinstance(picture, Backdrop):
            self._kept[key] = pixmap
            self._bytes += _bytes_of(key)
        if self._bytes > self.budget:
            self._make_room()
        return pixmap

    def _make_room(self) -> None:
        """Drops the oldest pictures. Large ones hold up no frame, so they go first while they have half of the room."""
        large = [key for key in self._kept if is_large(key[0], key[1], key[2])]
        while self._bytes > self.budget:
            key = large[0] if sum(map(_bytes_of, large)) > self.budget / 2 else next(iter(self._kept))
            large = [each for each in large if each is not key]
            self._bytes -= _bytes_of(key)
            del self._kept[key]

    def get_if_there_is_time(
        self, picture: Picture, width: int, height: int, unit: int = 0
    ) -> QPixmap | None:
        """Gets None while a large picture is drawn on the other thread, and for any new one once this frame has
        done its share. Ask again in the next frame.
        """
        key = picture, max(1, width), max(1, height), unit
        if key in self._kept or CLOCK.is_held:
            return self.get(*key)
        if is_large(picture, width, height):
            # Otherwise, with more of them wanted than may wait, each would push out another before it was done.
            is_busy = not all(each.done() for each in self._ahead.values())
            # The other thread begins in Python, and would take turns with a frame that has too much to do.
            if key not in self._ahead and (is_busy or FRAME_TIME.is_spent):
                return None
            self.draw_ahead(*key)
            return self.get_in_this_frame(*key) if self._ahead[key].done() else None
        # A large sheet or line of words takes a whole share, and so never comes on top of other work.
        if FRAME_TIME.is_spent or (FRAME_TIME.spent and key[1] * key[2] > LARGE_PIXELS):
            return None
        return self.get_in_this_frame(*key)

    def get_in_this_frame(self, picture: Picture, width: int, height: int, unit: int = 0) -> QPixmap:
        """Gets a picture even if this frame has done its share, and counts it towards that."""
        with FRAME_TIME.counted():
            return self.get(picture, width, height, unit)

    def draw_ahead(self, picture: Picture, width: int, height: int, unit: int) -> None:
        """Gets a picture ready. A large one takes several frames' time, and is drawn on another thread."""
        key, size = (picture, width, height, unit), QSize(width, height)
        if key in self._ahead:
            self._ahead.move_to_end(key)
        elif is_large(picture, width, height) and key not in self._kept:
            self._ahead[key] = self._painter.submit(_read_svg, picture, size)
        else:
            self.get(*key)
        for is_backdrop, most in ((True, _BACKDROPS_AHEAD), (False, LARGE_AHEAD)):
            for old in [each for each in self._ahead if isinstance(each[0], Backdrop) is is_backdrop][:-most]:
                self._ahead.pop(old).cancel()


CACHE = PictureCache()


class Face(NamedTuple):
    """What a control shows. `spoken` is for screen readers, and `key` presses it."""

    picture: Picture | None
    spoken: str
    title: str = ""
    note: str = ""
    key: str = ""
    lit: bool = False


def backdrop(draw: Callable[[float], str], aspect: float) -> Sprite:
    return Sprite("backdrop", Backdrop(draw), Box(0, 0, aspect, 1), z=-100)
