"""The base of whatever asks the desk and the phones for something: a game's presenter, the lobby and the cup."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QAbstractItemModel, QObject, QTimer

from bunnymoose.engine.game import Party, Role
from bunnymoose.staging import durations
from bunnymoose_ui.play.prompt import Action, Prompt
from bunnymoose_ui.stage.director import Director
from bunnymoose_ui.widgets.frame_time import FRAME_TIME
from bunnymoose_ui.widgets.models import ValueModel


class Scoreboard(NamedTuple):
    """The lists for the desk's sidebar. `go_back` undoes to the round with that id."""

    standings: QAbstractItemModel
    rounds: QAbstractItemModel
    go_back: Callable[[int], None]


class Prompter(QObject):
    """Keeps a model of each viewer's prompt. A viewer is the desk, or a player on a phone."""

    director: Director
    scoreboard: Scoreboard | None = None

    def make_prompt(self, viewer: Party) -> Prompt:
        raise NotImplementedError

    def on_hover(self, preview: Hashable) -> None:
        """Is told when the mouse or the focus comes to an action that has a preview."""

    def skip(self) -> None:
        """Cuts short whatever the stage is showing."""

    def set_paused(self, paused: bool) -> None:
        """Is told when its page stops or goes on."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._prompts: dict[Party, ValueModel[Prompt]] = {}
        # Whose action is being performed.
        self._actor: Party | None = None
        # A change reaches the desk and the stage first, and the phones a moment later.
        self._behind: set[Party] = set()
        self._soon = QTimer(self, singleShot=True, interval=round(1000 * durations.FRAME))
        self._soon.timeout.connect(self._catch_up)

    def prompts(self, viewer: Party) -> ValueModel[Prompt]:
        """Gets the model of what one viewer is asked. It may hold their secrets, so nobody else may have it."""
        if viewer not in self._prompts:
            self._prompts[viewer] = ValueModel(self, Prompt())
            self._behind.add(viewer)
        if viewer in self._behind:
            self._behind.remove(viewer)
            self._prompts[viewer].set(self.make_prompt(viewer))
        return self._prompts[viewer]

    @FRAME_TIME.counted()
    def perform(self, viewer: Party, prompt: Prompt, action: Action) -> None:
        """Does what a viewer pressed, unless the question that `prompt` asked is no longer theirs."""
        if action.is_enabled and prompt.about == self.prompts(viewer).value.about:
            self._actor = viewer
            try:
                action.act()
            finally:
                self._actor = None
            self.refresh()

    def refresh(self) -> None:
        """Brings every viewer's prompt up to date. During an action, that waits until its end."""
        if self._actor is None:
            self._behind = set(self._prompts)
            if Role.DESK in self._behind:
                self.prompts(Role.DESK)
            if self._behind:
                self._soon.start()

    def _catch_up(self) -> None:
        for viewer in list(self._behind):
            self.prompts(viewer)
