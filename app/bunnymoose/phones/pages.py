"""The files that a phone's browser is sent."""

from html import escape
from string import Template
from typing import NamedTuple

from bunnymoose.art import scenery
from bunnymoose_resources import ROOT

HTML = "text/html; charset=utf-8"

_FILES = {
    "phone.js": ("web/phone.js", "text/javascript; charset=utf-8"),
    "phone.css": ("web/phone.css", "text/css; charset=utf-8"),
    "awake.js": ("web/awake.js", "text/javascript; charset=utf-8"),
    "awake.mp4": ("web/awake.mp4", "video/mp4"),
    "awake.webm": ("web/awake.webm", "video/webm"),
    "font.ttf": ("fonts/Nunito-Black.ttf", "font/ttf"),
}
# It stands alone, since without the key a browser gets no style sheet.
_OLD_LINK = (
    '<!doctype html><html lang="$language"><meta name="viewport" content="width=device-width">'
    '<title>Bunny Moose</title><link rel="icon" href="data:,">'
    '<h1 style="margin: 30vh 1em; font-family: sans-serif; text-align: center">$moved</h1>'
)


class OfflineWords(NamedTuple):
    """What the page says when it cannot ask the app: at first, after a while, and once its link is an old one."""

    language: str = "en"
    looking: str = ""
    lost: str = ""
    moved: str = ""


def _filled(template: str, words: OfflineWords) -> bytes:
    return (
        Template(template).substitute({name: escape(text) for name, text in words._asdict().items()}).encode()
    )


def find_file(name: str, words: OfflineWords) -> tuple[bytes, str] | None:
    """Gets the body and the content type of a file. The page itself has the empty name."""
    if name == "":
        return _filled((ROOT / "web/index.html").read_text(encoding="utf-8"), words), HTML
    if name == "icon.svg":
        return scenery.icon().encode(), "image/svg+xml"
    if name in _FILES:
        path, kind = _FILES[name]
        return (ROOT / path).read_bytes(), kind
    return None


def old_link_page(words: OfflineWords) -> bytes:
    return _filled(_OLD_LINK, words)
