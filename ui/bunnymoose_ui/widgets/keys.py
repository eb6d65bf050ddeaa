"""Declares keys, names them for labels, and finds the action for a key that was pressed.

Qt's own shortcuts go by the letter and need the active window. Ours may go by a key's place on the keyboard,
and also come from the stage's window, so the desk hands each press to `trigger`.
"""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from bunnymoose_ui.widgets.keyboard import (
    COMMAND_MODIFIERS,
    character,
    has_command_modifier,
    letter_at,
    place_of,
)
from bunnymoose_ui.widgets.words import tr

# Alternatives with spaces between them, spelt as Qt does. "@Q" is the key where a QWERTY keyboard has Q.
Key = str

ENTER, ESCAPE, DONE = "Return", "Esc", "Esc Return"
# A presenter's clicker sends Page Down and Page Up, and has one button that sends F5 and Esc in turn.
GO, PAUSE, BLANK = "Space Return PgDown", "P F5 Esc", "B ."
UNDO, REDO = "Backspace Ctrl+Z", "Shift+Backspace Ctrl+Y Ctrl+Shift+Z"
REMATCH, STATISTICS, AWARDS, CUP = "R", "S", "A", "C"
# Any letter or digit that nothing else takes.
ANY_CHARACTER = "Any"


def key_for(at: int) -> Key:
    """Gets the key of an entry in a list, counted from 0. It leaves out B and P, which blank and pause."""
    return "1234567890QWERTYUIOADFGH"[at]


def key_text(key: Key, *, count: int = 1) -> str:
    """Names the first `count` alternatives of a key, as this keyboard and this language do."""
    words = {
        "Space": tr("Space"),
        "Return": tr("Enter"),
        "Esc": tr("Esc"),
        "Backspace": tr("Backspace"),
        "Shift+Backspace": tr("Shift+Backspace"),
        "Up": tr("Up"),
        "Down": tr("Down"),
        "Left": tr("Left"),
        "Right": tr("Right"),
        ".": tr("full stop"),
        "-": "−",
    }
    native = QKeySequence.SequenceFormat.NativeText
    return ", ".join(
        letter_at(name[1]) if name[0] == "@" else words.get(name) or QKeySequence(name).toString(native)
        for name in key.split()[:count]
    )


def with_key(text: str, key: Key) -> str:
    return tr("{name} ({key})").format(name=text, key=key_text(key)) if key else text


class Shortcut(QAction):
    """An action with a key. It works while its widget is shown and enabled."""

    def __init__(self, widget: QWidget, key: Key, action: Callable[[], object]) -> None:
        super().__init__(widget)
        self.widget, self.key = widget, key
        self.triggered.connect(lambda: action())


def _spellings(event: QKeyEvent) -> Iterator[str]:
    """Lists the names that a key press answers to, with the most exact first."""
    name = "Return" if event.key() == Qt.Key.Key_Enter else QKeySequence(event.key()).toString()
    names = [each for each in (name, character(event)) if each]
    shifts = ["Shift+", ""] if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else [""]
    if not has_command_modifier(event):
        yield f"@{place_of(event)}"
        yield from (shift + each for shift in shifts for each in names)
        if character(event):
            yield ANY_CHARACTER
    elif event.modifiers() & COMMAND_MODIFIERS == Qt.KeyboardModifier.ControlModifier:
        yield from (f"Ctrl+{shift}{each}" for shift in shifts for each in names)


def _depth(widget: QWidget | None) -> int:
    return 1 + _depth(widget.parentWidget()) if widget else 0


def trigger(window: QWidget, event: QKeyEvent) -> None:
    """Triggers the shortcut for a key press, if there is one. Of several, the innermost widget's wins."""
    live = [
        each
        for each in window.findChildren(Shortcut)
        if each.key and each.widget.isVisible() and each.widget.isEnabled()
    ]
    for spelling in _spellings(event):
        if fitting := [each for each in live if spelling in each.key.split()]:
            max(fitting, key=lambda each: _depth(each.widget)).trigger()
            return
