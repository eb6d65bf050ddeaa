"""The stories in words and pictures."""

from dataclasses import dataclass, field

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from bunnymoose.art.palette import INK
from bunnymoose.games.jack_rabbit.art.scenes import story_card
from bunnymoose.games.jack_rabbit.rules import Setup
from bunnymoose.games.jack_rabbit.story_file import OUR_PICTURES
from bunnymoose.staging.sprites import Picture
from bunnymoose.workshop.items import Scene
from bunnymoose_ui.widgets.pictures import svg
from bunnymoose_ui.widgets.words import tr, voiced


def title(story: str) -> str:
    return {
        "jack": tr("Jack’s day"),
        "sunflower": tr("The sunflower"),
        "snow": tr("The snow bunny"),
        "egg": tr("The egg"),
        "rain": tr("A rainy day"),
        "cake": tr("The cake"),
    }[story]


def _captions(story: str) -> list[str]:
    return {
        "jack": [
            voiced("Jack gets out of bed."),
            voiced("Jack takes his basket."),
            voiced("Jack picks the carrots."),
            voiced("Jack eats carrot pie."),
            voiced("Jack goes to sleep."),
        ],
        "sunflower": [
            voiced("Moose plants a seed."),
            voiced("Moose gives it water."),
            voiced("It grows and grows."),
            voiced("What a big flower!"),
        ],
        "snow": [
            voiced("Jack rolls a snowball."),
            voiced("Another goes on top."),
            voiced("Look, a snow bunny!"),
        ],
        "egg": [
            voiced("Jack finds an egg."),
            voiced("The shell cracks open."),
            voiced("There is a baby chick!"),
        ],
        "rain": [
            voiced("Here comes a cloud."),
            voiced("Down comes the rain."),
            voiced("Moose jumps in a puddle."),
            voiced("Look, a rainbow!"),
        ],
        "cake": [
            voiced("Jack stirs the bowl."),
            voiced("The cake is in the oven."),
            voiced("On goes the icing."),
            voiced("Jack blows out the candles."),
            voiced("Yum, it is all gone!"),
        ],
    }[story]


@dataclass(frozen=True)
class OwnPicture:
    """A picture of the user's, in the same frame as our own scenes."""

    jpeg: str = field(repr=False)

    def paint(self, painter: QPainter, area: QRectF, unit: int) -> None:
        line = area.width() / 50
        inside, frame = area.adjusted(line / 2, line / 2, -line / 2, -line / 2), QPainterPath()
        frame.addRoundedRect(inside, 4 * line, 4 * line)
        image = QImage.fromData(QByteArray.fromBase64(self.jpeg.encode(errors="replace")), "JPEG")  # type: ignore[arg-type]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setClipPath(frame)
        painter.drawImage(inside, image)
        painter.restore()
        painter.strokePath(frame, QPen(QColor(INK), line))


def our_scenes(story: str) -> tuple[Scene, ...]:
    return tuple(Scene(caption, f"@{story}/{card}") for card, caption in enumerate(_captions(story)))


def scene_picture(scene: Scene) -> Picture:
    return (
        svg(story_card, *OUR_PICTURES[scene.picture])
        if scene.picture in OUR_PICTURES
        else OwnPicture(scene.picture)
    )


def picture(setup: Setup, card: int) -> Picture:
    return scene_picture(setup.scenes[card]) if setup.scenes else svg(story_card, setup.story, card)


def caption(setup: Setup, card: int) -> str:
    own = (setup.scenes or our_scenes(setup.story))[card].caption
    return own or tr("Picture {number}").format(number=card + 1)
