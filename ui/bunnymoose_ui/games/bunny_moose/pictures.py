"""The game's pictures, as both windows ask for them."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from bunnymoose.art import creatures
from bunnymoose.engine.players import Colour
from bunnymoose.games.bunny_moose.art.cards import CAPTION_BOX, card_face
from bunnymoose.games.bunny_moose.art.poses import bush, posing
from bunnymoose.games.bunny_moose.pieces.cards import HUNTER, Card
from bunnymoose.games.bunny_moose.pieces.poses import BUSH, Animal, Pose
from bunnymoose.staging.sprites import Picture
from bunnymoose_ui.games.bunny_moose.words import caption
from bunnymoose_ui.stage.label import Label
from bunnymoose_ui.widgets.pictures import CaptionedSvg, Svg, svg
from bunnymoose_ui.widgets.words import tr

_CARD_UNITS = 200
_CAPTION_TYPE = 21


@dataclass(frozen=True)
class CardPicture(CaptionedSvg):
    """A card with its caption in our type. A hunter on a pile is always asleep."""

    card: Card
    captioned: bool
    awake: bool = False

    @property
    def _is_asleep(self) -> bool:
        return self.card == HUNTER and not self.awake

    def drawing(self) -> Svg:
        return svg(card_face, self.card, captioned=self.captioned, asleep=self._is_asleep)

    def paint_words(self, painter: QPainter, area: QRectF, unit: int) -> None:
        if self.captioned:
            scale = area.width() / _CARD_UNITS
            unit = unit or round(area.height())
            words = Label(
                tr("asleep") if self._is_asleep else caption(self.card),
                _CAPTION_TYPE * scale / unit,
                heavy=True,
            )
            words.paint(painter, QRectF(*(side * scale for side in CAPTION_BOX)), unit)


def pose_picture(pose: Pose, colour: Colour | None, *, mirror: bool) -> Picture:
    if pose == BUSH:
        return svg(bush, colour)
    return svg(posing, pose.left, pose.right, pose.tongue, colour, mirror=mirror)


def figure_picture(animal: Animal, colour: Colour) -> Picture:
    return svg(creatures.rabbit if animal is Animal.RABBIT else creatures.moose, colour)
