"""Keeps one graphics item for each sprite, by its id. Nothing else adds, moves or removes items."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from bunnymoose.staging import durations
from bunnymoose.staging.sprites import Box, Motion, Picture, Sprite
from bunnymoose.staging.tracks import AT_REST, EARLIER_PICTURE, Keyframe, Track
from bunnymoose.staging.tween import TRAVELS, Tween
from bunnymoose_ui.widgets.afterwards import Chores
from bunnymoose_ui.widgets.clock import CLOCK, Timer
from bunnymoose_ui.widgets.frame_time import FRAME_TIME
from bunnymoose_ui.widgets.pictures import CACHE, LARGE_PIXELS, Backdrop, is_large

# On a stage this many pixels high, a pixel is too small to shimmer, and smoothing is dear.
_FINE_UNIT = 1800
_COARSER = 6


class _Playing(NamedTuple):
    """A track that plays once through."""

    track: Track | Tween
    begins: float

    def is_on(self, now: float) -> bool:
        return now - self.begins < self.track.seconds


@dataclass
class _Bound:
    sprite: Sprite
    item: QGraphicsPixmapItem
    # Those of its pictures that have been shown, by frame. A card that is turning over still shows its other side.
    pixmaps: dict[int, QPixmap] = field(default_factory=dict)
    # Whether its item has yet to catch up with its place or its picture.
    is_late: bool = False
    # The track of its motion, and its own, while they play.
    move: _Playing | None = None
    act: _Playing | None = None

    @property
    def is_moving(self) -> bool:
        return self.move is not None or self.act is not None or self.is_late


class Binder(QObject):
    """Binds sprites to a scene in device pixels, so that one at rest is a plain copy of its pixmap.

    A picture is drawn when it is first seen, unless it was drawn ahead. Idle loops may run for ever, and nothing
    waits for them.
    """

    # All that moves once has arrived.
    rested = Signal()

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._scene = scene
        # The stage's height in pixels.
        self.unit = 0
        self._bound: dict[Hashable, _Bound] = {}
        self.is_idling = self._was_moving = self._is_afresh = self._draws = self._may_lag = False
        # Items whose sprites are gone, each with the time at which it goes too.
        self._lingering: list[tuple[QGraphicsPixmapItem, float]] = []
        self._last_backdrop = QPixmap()
        # Large pixmaps that are no longer shown. Freeing one takes time, so that waits for a spare moment.
        self._old_pixmaps: list[QPixmap] = []
        self._freeing = Chores(self)
        self._timer = Timer(self, self.advance)

    @property
    def is_moving(self) -> bool:
        return any(bound.is_moving for bound in self._bound.values())

    def sprites(self) -> dict[Hashable, Sprite]:
        return {key: bound.sprite for key, bound in self._bound.items()}

    def sprite(self, sprite_id: Hashable) -> Sprite | None:
        return self._bound[sprite_id].sprite if sprite_id in self._bound else None

    def size_of(self, sprite: Sprite) -> tuple[int, int]:
        return round(sprite.box.w * self.unit), round(sprite.box.h * self.unit)

    def pictures_drawn(self) -> set[tuple[Picture, tuple[int, int]]]:
        """Gets the pictures that its sprites have shown so far, each with its size."""
        return {
            (pictures_of(each.sprite)[frame], self.size_of(each.sprite))
            for each in self._bound.values()
            for frame in each.pixmaps
        }

    def count_new(self, sprites: Iterable[Sprite]) -> int:
        return sum(each.id not in self._bound for each in sprites)

    def bind(
        self, sprites: Iterable[Sprite], unit: int, *, snap: bool, idles: bool = True, may_lag: bool = False
    ) -> None:
        """Shows these sprites. Unless it `idles`, their loops stand at rest.

        At a new size every picture is drawn at once, and a backdrop never leaves a gap, unless it `may_lag`.
        """
        is_afresh = idles != self.is_idling or (unit != self.unit and not may_lag)
        with FRAME_TIME.counted():
            self._match_items_to({sprite.id: sprite for sprite in sprites}, unit, snap=snap)
        self.is_idling, self._may_lag, self._was_moving = idles, may_lag, True
        self.advance(is_afresh=is_afresh)

    def _match_items_to(self, wanted: dict[Hashable, Sprite], unit: int, *, snap: bool) -> None:
        for key in [key for key in self._bound if key not in wanted or unit != self.unit]:
            self._drop(key)
        self.unit = unit
        changed = [
            (new, self._put(new))
            for key, new in wanted.items()
            if key not in self._bound or self._bound[key].sprite != new
        ]
        now = CLOCK.now() - durations.FRAME
        for sprite, old in changed:
            bound, is_new = self._bound[sprite.id], old is None or old.waits
            bound.is_late = True
            if not snap and (start := _start_of(sprite, old)):
                bound.move = _Playing(Tween(*start, sprite.box, sprite.stride), now + sprite.delay)
            elif old is None or old.box != sprite.box:
                bound.move = None
            if is_new or (old and old.track != sprite.track):
                track = None if sprite.waits else sprite.track
                bound.act = _Playing(track, now + sprite.delay) if track and not track.loops else None
        if snap:
            self._end_moves()

    def clear(self) -> None:
        self._match_items_to({}, self.unit, snap=True)

    def finish(self) -> None:
        """Ends all that moves once. New pictures wait for the next frame, by when most are no longer wanted."""
        if self.is_moving or self._lingering:
            self._end_moves()
            self.advance(draws=CLOCK.is_held)

    def stop_idling(self) -> None:
        self.is_idling = False
        self._end_moves()
        self.advance(is_afresh=True)

    def _end_moves(self) -> None:
        for bound in self._bound.values():
            bound.is_late, bound.move, bound.act = bound.is_moving, None, None
        self._lingering = [(item, 0) for item, _ in self._lingering]

    def advance(self, *, is_afresh: bool = False, draws: bool = True) -> None:
        """Shows the frame for this moment, and sets the timer for the next if anything still moves.

        Unless it `is_afresh`, it may leave pictures for later frames, the backmost being drawn first.
        Unless it `draws`, it leaves them all.
        """
        now, done = CLOCK.now(), dict[Hashable, QTransform]()
        self._is_afresh, self._draws = is_afresh, draws
        live = [bound for bound in self._bound.values() if is_afresh or self._is_live(bound)]
        for bound in sorted(live, key=lambda bound: bound.sprite.z):
            self._place(bound, now, done)
        for item, until in self._lingering:
            if until <= now:
                self._scene.removeItem(item)
        self._lingering = [each for each in self._lingering if each[1] > now]
        self._timer.stop()
        if self.is_moving or self._lingering:
            self._timer.start(durations.FRAME)
        elif any(map(self._is_live, self._bound.values())):
            self._timer.start(durations.IDLE_FRAME)
        if self._was_moving and not self.is_moving:
            self._was_moving = False
            self.rested.emit()

    def _is_live(self, bound: _Bound) -> bool:
        sprite = bound.sprite
        if bound.is_moving or (self.is_idling and sprite.track and sprite.track.loops and not sprite.waits):
            return True
        return sprite.parent in self._bound and self._is_live(self._bound[sprite.parent])

    def _put(self, sprite: Sprite) -> Sprite | None:
        """Gives a sprite its item, and gets the sprite that had its id before."""
        old = self._bound[sprite.id].sprite if sprite.id in self._bound else None
        if old is None:
            item = QGraphicsPixmapItem()
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            self._scene.addItem(item)
            self._bound[sprite.id] = _Bound(sprite, item)
        bound = self._bound[sprite.id]
        bound.sprite = sprite
        if (
            old is None
            or pictures_of(old) != pictures_of(sprite)
            or self.size_of(old) != self.size_of(sprite)
        ):
            self._free_later(bound.pixmaps.values())
            bound.pixmaps = {}
        bound.item.setZValue(sprite.z)
        # A slow turn or squash would shimmer without it.
        modes, is_smooth = Qt.TransformationMode, (sprite.track or sprite.parent) and self.unit < _FINE_UNIT
        bound.item.setTransformationMode(
            modes.SmoothTransformation if is_smooth else modes.FastTransformation
        )
        return old

    def _drop(self, key: Hashable) -> None:
        bound = self._bound.pop(key)
        self._free_later(bound.pixmaps.values())
        if bound.sprite.lingers:
            self._lingering.append((bound.item, CLOCK.now() + durations.GLIDE))
        else:
            self._scene.removeItem(bound.item)

    def _free_later(self, pixmaps: Iterable[QPixmap]) -> None:
        def steps() -> Iterator[None]:
            while self._old_pixmaps:
                del self._old_pixmaps[0]
                yield

        if large := [each for each in pixmaps if each.width() * each.height() > LARGE_PIXELS]:
            self._old_pixmaps += large
            self._freeing.begin(steps())

    def _place(self, bound: _Bound, now: float, done: dict[Hashable, QTransform]) -> QTransform:
        """Puts an item where it is now, and gets the transform from its rest, which its children share."""
        sprite, item = bound.sprite, bound.item
        if sprite.id in done:
            return done[sprite.id]
        rest, transform, opacity, frames = self._pixels(sprite.box), QTransform(), sprite.opacity, []
        for track, key in self._tracks_now(bound, now):
            transform *= _transform_of(key, rest, track, self.unit)
            opacity *= key.opacity
            frames.append(key.frame)
        is_shown = bound.move is not None or not (sprite.waits or sprite.motion is Motion.FALL)
        if parent := self._bound.get(sprite.parent):
            transform *= self._place(parent, now, done)
            is_shown, opacity = is_shown and parent.item.isVisible(), opacity * parent.item.opacity()
        bound.is_late = False
        if is_shown and opacity > 0 and (EARLIER_PICTURE not in frames or item.pixmap().isNull()):
            self._show_frame(bound, max([0, *frames]))
        item.setVisible(is_shown and opacity > 0)
        item.setOpacity(opacity)
        if not (pixmap := item.pixmap()).isNull():
            item.setTransform(_onto(QRectF(pixmap.rect()), rest) * transform)
        done[sprite.id] = transform
        return transform

    def _show_frame(self, bound: _Bound, frame: int) -> None:
        if frame not in bound.pixmaps:
            if not self._draws:
                bound.is_late = True
                return
            get = CACHE.get if self._is_afresh else CACHE.get_if_there_is_time
            pixmap = get(pictures_of(bound.sprite)[frame], *self.size_of(bound.sprite), self.unit)
            if pixmap is None:
                bound.is_late = True
                self._show_stand_in(bound, frame)
                return
            bound.pixmaps[frame] = pixmap
            if isinstance(bound.sprite.picture, Backdrop):
                self._free_later([self._last_backdrop])
                self._last_backdrop = pixmap
        if bound.item.pixmap().cacheKey() != bound.pixmaps[frame].cacheKey():
            bound.item.setPixmap(bound.pixmaps[frame])

    def _show_stand_in(self, bound: _Bound, frame: int) -> None:
        """Shows the last backdrop, or a coarse copy, while a picture is drawn on the other thread."""
        picture, (width, height) = pictures_of(bound.sprite)[frame], self.size_of(bound.sprite)
        if not (bound.item.pixmap().isNull() and is_large(picture, width, height)):
            return
        coarse = picture, width // _COARSER, height // _COARSER
        if not isinstance(picture, Backdrop):
            bound.item.setPixmap(CACHE.get_if_there_is_time(*coarse) or QPixmap())
        elif self._last_backdrop.size().toTuple() == (width, height):
            bound.item.setPixmap(self._last_backdrop)
        elif not self._may_lag:
            # Without a backdrop the last frame would show through.
            bound.item.setPixmap(CACHE.get_in_this_frame(*coarse))

    def _tracks_now(self, bound: _Bound, now: float) -> list[tuple[Track | Tween, Keyframe]]:
        """Lists a sprite's own track and then its motion's, each with how it stands. It drops those that are over."""
        bound.act, bound.move = (
            each if each and each.is_on(now) else None for each in (bound.act, bound.move)
        )
        tracks = [(each.track, each.track.at(now - each.begins)) for each in (bound.act, bound.move) if each]
        if (own := bound.sprite.track) and not bound.act:
            idle = own.at(now) if self.is_idling else AT_REST
            tracks.insert(0, (own, idle if own.loops else own.keys[-1]))
        return tracks

    def _pixels(self, box: Box) -> QRectF:
        x, y, width, height = (round(side * self.unit) for side in box)
        return QRectF(x, y, max(1, width), max(1, height))


def pictures_of(sprite: Sprite) -> tuple[Picture, ...]:
    return sprite.picture, *sprite.frames


def _onto(source: QRectF, target: QRectF) -> QTransform:
    wide, tall = target.width() / source.width(), target.height() / source.height()
    return QTransform(wide, 0, 0, tall, target.x() - wide * source.x(), target.y() - tall * source.y())


def _transform_of(key: Keyframe, rest: QRectF, track: Track | Tween, unit: int) -> QTransform:
    x, y = rest.x() + track.pivot[0] * rest.width(), rest.y() + track.pivot[1] * rest.height()
    moved = QTransform.fromTranslate(x + round(key.dx * unit), y + round(key.dy * unit))
    return moved.rotate(key.turn).scale(key.wide, key.tall).translate(-x, -y)


def _start_of(sprite: Sprite, old: Sprite | None) -> tuple[Motion, Box] | None:
    """Gets how a sprite comes to its box and from where, or None if it is simply there."""
    motion, box = sprite.motion, sprite.box
    if motion is Motion.SNAP or sprite.waits:
        return None
    if old is None or old.waits:
        if sprite.origin:
            return Motion.GLIDE if motion is Motion.FLIP else motion, sprite.origin
        if motion is Motion.POP:
            return motion, Box.around(box.cx, box.cy, 0)
        return (motion, box) if motion in (Motion.SHAKE, Motion.RATTLE) else None
    if old.picture != sprite.picture:
        if motion is Motion.FLIP:
            return motion, old.box
        if motion is Motion.POP and old.box == box:
            return motion, box.grown(-0.15 * box.w, -0.15 * box.h)
    if old.box == box:
        return None
    return motion if motion in TRAVELS else Motion.GLIDE, old.box
