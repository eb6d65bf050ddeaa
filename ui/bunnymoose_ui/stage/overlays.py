"""What is done to every layout: the curtain, the camera's sign, the code, hats and larger text."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bunnymoose.art import scenery
from bunnymoose.art.palette import FOREST, PAPER, WHITE
from bunnymoose.art.qr_code import qr_code
from bunnymoose.engine.players import Colour, Hat
from bunnymoose.staging.sprites import MARGIN, NARROWEST, Box, Layout, Sprite
from bunnymoose_ui.stage.characters import wearing
from bunnymoose_ui.stage.director import Curtain, Overlays
from bunnymoose_ui.stage.label import Label, Paragraph
from bunnymoose_ui.widgets.pictures import Panel, svg
from bunnymoose_ui.widgets.theme import LARGER, is_text_large
from bunnymoose_ui.widgets.words import tr

_FULLEST = 0.92
_CODE_STRIP = 0.37


def overlaid(layout: Layout, overlays: Overlays, aspect: float) -> Iterator[Sprite]:
    """Lays out a game as the overlays change it."""
    sprites = dressed(beside_the_code(layout, aspect) if overlays.link else layout(aspect), overlays.hats)
    return enlarged(clear_of_the_camera(sprites, aspect) if overlays.is_camera_on else sprites)


def signs(overlays: Overlays, aspect: float) -> Iterator[Sprite]:
    """Lays out what stands in front of the game."""
    yield from curtain_sprites(overlays.curtain, aspect)
    if overlays.link:
        yield from code_sign(overlays.link, aspect)
    if overlays.is_camera_on:
        yield from camera_sign(aspect)


def enlarged(sprites: Iterable[Sprite]) -> Iterator[Sprite]:
    """Grows the words as far as their boxes let them, if larger text is on."""
    is_large = is_text_large()
    for sprite in sprites:
        words = sprite.picture
        if is_large and isinstance(words, Label):
            size = max(words.size, min(LARGER * words.size, _FULLEST * sprite.box.h))
            sprite = replace(sprite, picture=replace(words, size=size))
        elif is_large and isinstance(words, Paragraph):
            sprite = replace(sprite, picture=replace(words, size=LARGER * words.size))
        yield sprite


def curtain_sprites(curtain: Curtain, aspect: float) -> Iterator[Sprite]:
    if curtain is not Curtain.OPEN:
        opacity = 1 if curtain is Curtain.BLANK else 0.55
        yield Sprite("curtain", Panel("black", 0, 0), Box(0, 0, aspect, 1), 100, opacity=opacity)
    if curtain is Curtain.PAUSED:
        sign = Label(tr("Paused"), 0.12, heavy=True, panel=Panel(PAPER, 0.05))
        yield Sprite("paused", sign, Box.around(aspect / 2, 0.5, 0.7, 0.22), 101)


def _camera_place(aspect: float) -> Box:
    return Box(aspect * (1 - MARGIN) - 0.075, MARGIN, 0.075, 0.075)


def clear_of_the_camera(sprites: Iterable[Sprite], aspect: float) -> Iterator[Sprite]:
    """Ends a line of words before the camera's sign, where it would run under it."""
    sign = _camera_place(aspect).grown(0.008, 0)
    for sprite in sprites:
        box = sprite.box
        runs_under = box.cx < sign.x < box.right and box.y < sign.bottom
        if runs_under and isinstance(sprite.picture, Label | Paragraph):
            sprite = replace(sprite, box=box._replace(w=sign.x - box.x))
        yield sprite


def camera_sign(aspect: float) -> Iterator[Sprite]:
    """Lays out the camera's sign in front of the curtain, since the room must always be able to tell."""
    sign = _camera_place(aspect)
    yield Sprite("camera ring", Panel(PAPER, 1), sign, 102)
    yield Sprite("camera", svg(scenery.camera), sign.grown(-0.012), 103)


def dressed(sprites: Iterable[Sprite], hats: Iterable[tuple[Colour, Hat]]) -> Iterator[Sprite]:
    """Puts the players' hats on their portraits."""
    worn = dict(hats)
    return (wearing(sprite, worn) for sprite in sprites) if worn else iter(sprites)


def beside_the_code(layout: Layout, aspect: float) -> Iterator[Sprite]:
    """Lays out a game in the room that the code leaves. On a narrow stage, it has to shrink for that."""
    scale = min(1.0, (aspect - _CODE_STRIP) / NARROWEST)

    def shrunk(box: Box) -> Box:
        return Box(box.x * scale, box.y * scale + (1 - scale) / 2, box.w * scale, box.h * scale)

    if scale == 1:
        yield from layout(aspect - _CODE_STRIP)
        return
    for at, y in enumerate((0, (1 + scale) / 2)):
        yield Sprite(("code bar", at), Panel(FOREST, 0, 0), Box(0, y, aspect, (1 - scale) / 2), 95)
    for sprite in layout(NARROWEST):
        picture = sprite.picture
        yield replace(
            sprite,
            picture=replace(picture, size=picture.size * scale)
            if isinstance(picture, Label | Paragraph)
            else picture,
            box=shrunk(sprite.box),
            origin=sprite.origin and shrunk(sprite.origin),
            stride=sprite.stride * scale,
        )


def code_sign(link: str, aspect: float) -> Iterator[Sprite]:
    """Lays out the code at the side, for a latecomer."""
    sheet = Box(aspect * (1 - MARGIN) - 0.25, 0.35, 0.25, 0.3)
    yield Sprite("code strip", Panel(FOREST, 0, 0), Box(aspect - _CODE_STRIP, 0, _CODE_STRIP, 1), 95)
    yield Sprite("code sheet", Panel(WHITE), sheet, 96)
    yield Sprite("small code", svg(qr_code, link), Box(sheet.x + 0.005, sheet.y + 0.008, 0.24, 0.24), 97)
    yield Sprite("code words", Label(tr("Join in!"), heavy=True), sheet.band(sheet.bottom - 0.056, 0.048), 98)
