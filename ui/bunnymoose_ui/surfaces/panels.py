"""The two ways in which the desk lays out a prompt: beside the stage, and on a whole sheet."""

from collections.abc import Iterator
from itertools import zip_longest

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from bunnymoose.art.palette import INK, MINUS_BURST, PAPER
from bunnymoose.staging.sprites import Picture
from bunnymoose.workshop.text import is_right_to_left
from bunnymoose_ui.play.prompt import Prompt
from bunnymoose_ui.surfaces.action_grid import ActionGrid
from bunnymoose_ui.widgets.controls import CENTRE, Headline, PictureBox, across, down, label, show_text
from bunnymoose_ui.widgets.theme import GLOW, QUIET, STRESS

_MOST_GROUPS, _MOST_PICTURES, _PICTURES_WEIGHT = 5, 6, 14
# For each of the pad's groups: how many controls it has at most, and whether they are words.
_PAD = (6, False), (6, True), (18, False), (6, False), (3, True)


class PromptPanel(QWidget):
    pressed = Signal(object)
    hovered = Signal(object)

    def __init__(self, *, is_wide: bool) -> None:
        super().__init__()
        self.grids = [ActionGrid(is_wide=is_wide) for _ in range(_MOST_GROUPS)]
        for grid in self.grids:
            grid.pressed.connect(self.pressed)
            grid.hovered.connect(self.hovered)

    def show_prompt(self, prompt: Prompt) -> None:
        groups = [group for group in prompt.groups if group.actions]
        column = self.layout()
        assert isinstance(column, QBoxLayout) and len(groups) <= _MOST_GROUPS
        for grid, group in zip_longest(self.grids, groups):
            grid.setHidden(group is None)
            if group:
                grid.show_group(group)
            column.setStretchFactor(grid, 10 * group.weight if group and not group.is_words else 0)


class SidePanel(PromptPanel):
    """The question and its tiles. `filler`, 4 wide to 3 high, stands in while there are no tiles."""

    def __init__(self, filler: Picture) -> None:
        super().__init__(is_wide=False)
        self._title, self._filler = label("", 22, heavy=True), PictureBox(filler, 4 / 3)
        self._title.setAlignment(CENTRE)
        self.setLayout(down(self._title, *self.grids, (self._filler, 10_000), 1, gap=6))

    def show_prompt(self, prompt: Prompt) -> None:
        self._title.setText(prompt.title)
        self._filler.setHidden(bool(prompt.actions))
        super().show_prompt(prompt)


class SheetPanel(PromptPanel):
    """Large words to read from, pictures, and the groups one under another."""

    def __init__(self) -> None:
        super().__init__(is_wide=True)
        self._news, self._call, self._title = Headline(22, fill=GLOW), Headline(42, fill=GLOW), Headline(38)
        self._before, self._lead = Headline(22, heavy=False, colour=QUIET), Headline(46, heavy=False)
        self._stress, self._note = Headline(62, fill=GLOW), Headline(17, heavy=False, fill=PAPER)
        self._boxes, self._pictures = [PictureBox() for _ in range(_MOST_PICTURES)], QWidget()
        self._pictures.setLayout(across(*self._boxes))
        words = self._news, self._call, self._title, self._before, self._lead, self._stress
        self.setLayout(down(*words, (self._pictures, 10 * _PICTURES_WEIGHT), *self.grids, self._note, gap=6))

    def build_the_pad(self) -> Iterator[None]:
        """Makes its controls one by one, long before the first "Bam!"."""
        for grid, (count, is_words) in zip(self.grids, _PAD, strict=True):
            while grid.make_control(is_words=is_words) < count:
                yield

    def show_prompt(self, prompt: Prompt) -> None:
        is_verse, line = bool(prompt.stress), prompt.title + prompt.stress
        for headline, text in (
            (self._news, prompt.news if prompt.title else ""),
            (self._call, "" if prompt.title else prompt.news),
            (self._title, "" if is_verse else prompt.title),
            (self._before, _directed(prompt.line_before or " ", prompt.line_before) if is_verse else ""),
            (self._lead, _directed(prompt.title or " ", line) if is_verse else ""),
            (self._stress, _directed(prompt.stress, line)),
            (self._note, prompt.note),
        ):
            show_text(headline, text)
        self._stress.set_colours(*((PAPER, MINUS_BURST) if prompt.is_alarm else (STRESS, GLOW)))
        self._note.set_colours(*((INK, GLOW) if prompt.is_alarm else (QUIET, PAPER)))
        self._pictures.setHidden(not prompt.pictures)
        for box, face in zip_longest(self._boxes, prompt.pictures):
            box.setHidden(face is None)
            box.set_picture(*(face[:2] if face else (None, "")))
        super().show_prompt(prompt)


def _directed(text: str, whole: str) -> str:
    """Makes a part of a right-to-left line run that way too, so that its punctuation stands at the left."""
    is_mirrored = text and is_right_to_left(whole)
    return f"\N{RIGHT-TO-LEFT EMBEDDING}{text}\N{POP DIRECTIONAL FORMATTING}" if is_mirrored else text
