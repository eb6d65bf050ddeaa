"""The laptop's screen during any game, above the strip."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from bunnymoose.engine.game import Role
from bunnymoose.staging.sprites import Picture
from bunnymoose_ui.play.prompt import Action, DeskLayout, Prompt, words_action
from bunnymoose_ui.play.prompter import Prompter
from bunnymoose_ui.stage.view import StageView
from bunnymoose_ui.surfaces.panels import SheetPanel, SidePanel
from bunnymoose_ui.surfaces.photo_view import PhotoView
from bunnymoose_ui.surfaces.secret_card import SecretCard
from bunnymoose_ui.surfaces.sidebar import Sidebar
from bunnymoose_ui.widgets.controls import across, announce, down, sheet
from bunnymoose_ui.widgets.keys import Shortcut
from bunnymoose_ui.widgets.models import ValueModel
from bunnymoose_ui.widgets.theme import desk_points

_SIDE_WIDTH = 330


class Desk(QWidget):
    """Draws the desk's prompt in the layout that it asks for, once it has been built."""

    def __init__(self, parent: QWidget, presenter: Prompter, prompts: ValueModel[Prompt]) -> None:
        super().__init__(parent)
        self._presenter, self._prompts = presenter, prompts
        self._keys: list[Shortcut] = []
        self._spoken = ""

    def build(self, cover: Picture) -> Iterator[None]:
        """Makes its parts, and pauses after each. `cover` is the game's picture."""
        presenter = self._presenter
        self.stage, self.card = StageView(self), SecretCard()
        yield from self._adopt(self.card)
        self.photo_view = PhotoView()
        yield from self._adopt(self.photo_view)
        self.side_panel = SidePanel(cover)
        self._side = sheet(down(self.side_panel, margin=11))
        self._side.setFixedWidth(desk_points(_SIDE_WIDTH))
        yield from self._adopt(self._side)
        self.sheet_panel = SheetPanel()
        self._sheet = sheet(down(self.sheet_panel, margin=11))
        yield from self._adopt(self._sheet)
        self.sidebar = Sidebar(presenter.scoreboard, presenter.director) if presenter.scoreboard else None
        if self.sidebar:
            yield from self._adopt(self.sidebar)
        front = down((self.stage, 3), (self.card, 3), (self._sheet, 2), gap=4)
        self._row = across((front, 4), (self.photo_view, 3), self._side, *filter(None, [self.sidebar]), gap=8)
        self.setLayout(self._row)
        for panel in (self.side_panel, self.sheet_panel):
            panel.pressed.connect(self._perform)
            panel.hovered.connect(presenter.on_hover)
        self.card.seen.connect(self._note_seen)
        self.stage.set_director(presenter.director)
        self.stage.viewport().setMouseTracking(True)
        self.stage.viewport().installEventFilter(self)
        self._prompts.dataChanged.connect(self._draw)
        yield
        self._draw()

    def _adopt(self, part: QWidget) -> Iterator[None]:
        """Styles a part now, as Qt would otherwise style them all when the desk is shown."""
        part.setParent(self)
        yield
        part.ensurePolished()
        yield

    def set_tv_aspect(self, aspect: float | None) -> None:
        self.stage.set_still(aspect is not None)
        if self.sidebar:
            self.sidebar.set_aspect(aspect or 16 / 9)

    def touch(self, stage: StageView, point: QPoint) -> None:
        """Presses what was touched on a whiteboard. With nothing there to choose, anywhere is the big button."""
        prompt = self._prompts.value
        if hit := self._action_at(stage, point):
            self._perform(hit)
        elif prompt.go and not (prompt.secret or prompt.is_untouchable or self._spots(stage)):
            self._perform(prompt.go)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            hit = self._action_at(self.stage, event.position().toPoint())
            if event.type() == QEvent.Type.MouseMove:
                shape = Qt.CursorShape.PointingHandCursor if hit else Qt.CursorShape.ArrowCursor
                self.stage.viewport().setCursor(shape)
                if hit and hit.preview is not None:
                    self._presenter.on_hover(hit.preview)
            elif event.type() == QEvent.Type.MouseButtonPress and event.button() is Qt.MouseButton.LeftButton:
                self._perform(hit or words_action("", self._presenter.skip))
        return False

    def _spots(self, stage: StageView) -> list[tuple[Action, QRect]]:
        """Lists the actions that have a place on the stage now."""
        prompt = self._prompts.value
        offered = (each for each in (*prompt.actions, *prompt.keys, prompt.go) if each and each.is_enabled)
        return [
            (each, place)
            for each in offered
            if each.spot is not None and (place := stage.place_of(each.spot))
        ]

    def _action_at(self, stage: StageView, point: QPoint) -> Action | None:
        """Where one lies on another, the smaller is meant."""
        spots = sorted(self._spots(stage), key=lambda spot: spot[1].width() * spot[1].height())
        return next((action for action, place in spots if place.contains(point)), None)

    def _perform(self, action: Action) -> None:
        self._presenter.perform(Role.DESK, self._prompts.value, action)

    def _note_seen(self) -> None:
        if secret := self._prompts.value.secret:
            self._perform(words_action("", secret.on_seen))

    def _draw(self) -> None:
        prompt = self._prompts.value
        is_sheet, is_alone = prompt.layout is DeskLayout.SHEET, prompt.layout is DeskLayout.STAGE_ALONE
        is_beside, has_sheet = (
            prompt.layout is DeskLayout.BESIDE_THE_STAGE,
            is_sheet or prompt.layout is DeskLayout.UNDER_THE_STAGE,
        )
        self.sheet_panel.show_prompt(prompt if has_sheet else Prompt())
        self.side_panel.show_prompt(prompt if is_beside else Prompt())
        self.card.show_secret(prompt.secret)
        self.photo_view.show_photo(prompt.photo if is_sheet else None)
        shown = {
            self.stage: not is_sheet and not prompt.secret,
            self.card: bool(prompt.secret),
            self._sheet: has_sheet,
            self._side: is_beside,
            self.sidebar: is_sheet and not prompt.photo,
        }
        margin = desk_points(8) if is_sheet or is_beside else 0
        self._row.setContentsMargins(margin, margin, margin, margin)
        # Hiding comes first, so that the stage is never laid out in half of the room.
        for widget in sorted(filter(None, shown), key=lambda each: shown[each]):
            widget.setVisible(shown[widget])
        undrawn = [
            each for group in prompt.groups if is_alone and not group.is_for_strip for each in group.actions
        ]
        self._bind_keys([*prompt.keys, *undrawn])
        if (spoken := prompt.spoken or prompt.title.strip()) != self._spoken:
            self._spoken = spoken
            announce(self, spoken)

    def _bind_keys(self, actions: Sequence[Action]) -> None:
        for shortcut in self._keys:
            shortcut.key = ""
            shortcut.deleteLater()
        usable = [each for each in actions if each.is_enabled and each.face.key]
        self._keys = [Shortcut(self, each.face.key, partial(self._perform, each)) for each in usable]
