"""Turns any of our pictures into outlines to colour in."""

import re
from xml.etree import ElementTree

from bunnymoose.art.palette import INK, WHITE

_GREY = "#D9D9D9"
# Below this lightness, from 0 to 1, a colour tells something: a card's dark half, a black cat.
_DARK = 0.43
_THIN = "1.1"
_NAMESPACE = re.compile(r' xmlns="[^"]*"')


def _paint(colour: str) -> str:
    if colour == INK or not re.fullmatch("#[0-9A-Fa-f]{6}", colour):
        return colour
    red, green, blue = bytes.fromhex(colour[1:])
    is_dark = (0.3 * red + 0.59 * green + 0.11 * blue) / 255 < _DARK
    return _GREY if is_dark else WHITE


def outlines(picture: str) -> str:
    """Whitens every colour, and gives each shape an edge. Ink stays ink, and what is dark becomes a light grey."""
    root = ElementTree.fromstring(_NAMESPACE.sub("", picture, count=1))
    for parent in root.iter():
        for before, shape in zip([None, *parent], parent, strict=False):
            fill, line = shape.get("fill", "none"), shape.get("stroke")
            for name in {"fill", "color"} & set(shape.attrib):
                shape.set(name, _paint(shape.attrib[name]))
            if line == "none" and fill not in ("none", INK):
                is_a_glow = float(shape.get("fill-opacity", 1)) < 1
                shape.attrib |= {"fill": "none"} if is_a_glow else {"stroke": INK, "stroke-width": _THIN}
            elif line not in (None, "none", INK):
                is_inside_of_a_tube = (
                    before is not None and before.get("d") == shape.get("d") and before.get("stroke")
                )
                shape.set("stroke", WHITE if is_inside_of_a_tube else INK)
    root.set("xmlns", "http://www.w3.org/2000/svg")
    return ElementTree.tostring(root, "unicode")
