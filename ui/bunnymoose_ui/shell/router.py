"""Opens the page that the user asks for."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from bunnymoose.engine.journal.header import Unreadable
from bunnymoose.engine.players import Player
from bunnymoose.engine.saves import is_saved_game
from bunnymoose.engine.shelf import GAME_NAMES, load_game
from bunnymoose.storage.folders import COPY_SUFFIX
from bunnymoose.storage.preferences import MUTED, READS_POSES
from bunnymoose_ui.pages.page import Page
from bunnymoose_ui.pages.shelf import ShelfPage
from bunnymoose_ui.shell import registry
from bunnymoose_ui.shell.app import App
from bunnymoose_ui.shell.navigator import Build
from bunnymoose_ui.shell.saver import Thing
from bunnymoose_ui.widgets.keys import Shortcut
from bunnymoose_ui.widgets.languages import language_code
from bunnymoose_ui.widgets.pictures import svg
from bunnymoose_ui.widgets.requests import GLOBAL_KEYS, Request

if TYPE_CHECKING:
    from bunnymoose.engine.sitting import AnySitting
    from bunnymoose_ui.play.prompter import Prompter

_MAIN_GAME = GAME_NAMES[0]


class Router(QObject):
    """Takes every request, dropped file and new game, and builds the page for it."""

    def __init__(self, app: App) -> None:
        super().__init__(app.desk)
        self.app = app
        # The game that the open page is about, and that F1 explains.
        self._game_name = _MAIN_GAME
        for request, key in GLOBAL_KEYS.items():
            Shortcut(app.desk, key, partial(self.handle, request))
        app.desk.dropped.connect(self.open_files)
        app.navigator.built.connect(self._connect)
        app.requests.requested.connect(self.handle)
        app.requests.begun.connect(self._begin)
        app.requests.resumed.connect(self.resume)
        app.requests.chosen.connect(self.open_setup)

    def handle(self, request: Request) -> None:
        app = self.app
        is_bare = app.desk.page is not None and not app.desk.overlay and not app.desk.page.takes_letters
        match request:
            case Request.SHELF:
                self.open_shelf()
            case Request.LOBBY if app.displays.tv_aspect or not app.evening.attendance.link:
                self.open_shelf()
            case Request.LOBBY:
                self._open_evening_page(app.evening.lobby)
            case Request.CUP:
                self._open_evening_page(app.evening.cup)
            case Request.CODE if app.evening.attendance.invitation:
                app.toggle_code()
            case Request.CODE:
                self._toggle_overlay(Request.PHONES)
            case Request.SHOW_CODE:
                app.show_code()
            case Request.HISTORY:
                self.open_history()
            case Request.WORKSHOP:
                self.open_workshop()
            case Request.ABOUT:
                self._turn_to(registry.AboutPage)
            case Request.LESSON:
                self._turn_to(partial(registry.LessonPage, app.speaker))
                app.screensaver.set_wanted(True)
            case Request.TRY_IT_NOW:
                people = registry.who_plays_now(app.settings, app.household)
                players, setup = registry.try_it_now_game(app.household, people, language_code())
                app.household.guests.note_game([each.id for each in players])
                self.begin(players, setup)
            case Request.HANDS_FREE if app.devices.can_load_camera():
                self._open_hands_free()
            case Request.SAVE_COPY if app.folders:
                app.own_data.save_a_copy()
            case Request.BRING_IN if app.folders and (source := app.own_data.pick_a_copy()):
                self.bring_in(source)
            case Request.SET_UP:
                self.open_setup(self._game_name)
            case Request.GUIDE | Request.SETTINGS | Request.PHONES | Request.CAMERA | Request.REGISTER:
                self._toggle_overlay(request)
            case Request.MUTE:
                app.settings.set(MUTED, not app.settings.get(MUTED))
            case Request.SWAP_SCREENS:
                app.displays.swap()
            case Request.NUMBER_SCREENS:
                app.displays.identify()
            case Request.FULL_SCREEN:
                QTimer.singleShot(0, app.desk, app.desk.toggle_full_screen)
            case Request.PAUSE if is_bare and app.game:
                app.pause.start()
            case Request.BLANK if is_bare:
                app.pause.blank()
            case Request.KEEP_PHOTOS if app.game:
                app.game.keep_photos()

    def open_shelf(self) -> None:
        def build() -> Page:
            saved = self.app.saved_games
            page = ShelfPage(
                saved.unfinished(),
                self.app.lobby_scene,
                lambda scene, aspect: registry.lobby_layout(scene, aspect),
                registry.cover_of,
            )
            page.chosen.connect(self.open_setup)
            page.resumed.connect(self.resume)
            page.put_away.connect(saved.put_away)
            saved.changed.connect(page.show_saves)
            return page

        self._turn_to(build)

    def _open_evening_page(self, prompter: "Prompter") -> None:
        self._turn_to(partial(registry.EveningPage, prompter, svg(registry.cup_cover)))

    def open_setup(self, game_name: str) -> None:
        app, parts = self.app, registry.parts_of(game_name)
        self._turn_to(
            lambda: parts.setup(
                load_game(game_name), parts.guide(), app.settings, app.household, app.speaker
            ),
            game_name,
        )
        QTimer.singleShot(0, app.desk.page or app.desk, partial(app.speaker.set_tune, 1))

    def _open_hands_free(self) -> None:
        """With no camera, it opens the camera's page, which says so."""
        app, camera = self.app, self.app.devices.camera
        app.settings.set(READS_POSES, True)
        if not camera.is_on and not camera.switch_on_as_before():
            self._toggle_overlay(Request.CAMERA)
            return
        parts = (
            load_game(_MAIN_GAME),
            registry.parts_of(_MAIN_GAME).guide(),
            app.settings,
            app.household,
            app.speaker,
        )
        self._turn_to(partial(registry.HandsFreeSetup, *parts, app.devices.camera_feed))

    def open_history(self) -> None:
        def build() -> Page:
            assert self.app.saved_games.saves
            page = registry.HistoryPage(self.app.saved_games.saves, self.app.household)
            page.replay_wanted.connect(self._replay)
            return page

        if self.app.folders:
            self._turn_to(build)

    def open_workshop(self, paths: Sequence[Path] = ()) -> None:
        """Opens the workshop with these files. A game that is being played is left for the shelf to offer."""
        app = self.app
        if app.folders:
            workshop = app.workshop = app.workshop or registry.WorkshopSession(
                app.settings, app.household, app.saver.save_soon
            )
            app.saver.look_after(Thing.WORKSHOP, workshop.open_item)
            if app.desk.overlay:
                app.navigator.uncover()
            if workshop.is_open or self._turn_to(
                lambda: workshop.new_page(app.speaker, registry.workshop_offers())
            ):
                workshop.take_files(paths)

    def open_files(self, paths: Sequence[Path]) -> None:
        desk, path = self.app.desk, paths[0]
        if is_saved_game(path):
            self.resume(path)
        elif path.suffix.lower() == COPY_SUFFIX:
            self.bring_in(path)
        elif (front := desk.overlay or desk.page) and front.take_file(path):
            return
        elif registry.is_register(path):
            self.open_setup(_MAIN_GAME)
            if desk.page:
                desk.page.take_file(path)
        else:
            self.open_workshop(paths)

    def bring_in(self, source: Path) -> None:
        self.open_shelf()
        if self.app.folders and not self.app.game:
            self.app.own_data.bring_in(source, self.bring_in)

    def forget(self, who: Player | str) -> None:
        """Forgets a person, or a group by its name, if the host is sure."""
        app = self.app
        if app.folders and not app.game and app.own_data.may_forget(who):
            # The history has its index open, and the workshop its files.
            is_history = isinstance(app.desk.page, registry.HistoryPage)
            if is_history or (app.workshop and app.workshop.is_open):
                self.open_shelf()
            app.own_data.forget(who)
            if is_history:
                self.open_history()

    def resume(self, path: Path) -> None:
        if self.app.game:
            self.open_shelf()
        if not self.app.game and (sitting := self.app.saved_games.open(path)):
            self.play(sitting)

    def begin(self, players: tuple[Player, ...], setup: object) -> None:
        """Starts the game that the open page is about."""
        self._begin(self._game_name, players, setup, "")

    def _begin(self, game_name: str, players: tuple[Player, ...], setup: object, game_id: str) -> None:
        if self.app.leave_game():
            self.play(self.app.saved_games.begin(game_name, players, setup, game_id))

    def play(self, sitting: "AnySitting") -> None:
        app, self._game_name = self.app, sitting.game.name
        app.pause.forget()
        presenter, pages = app.open_game(sitting).presenter, registry.parts_of(self._game_name).pages
        presenter.requested.connect(self.handle)
        presenter.rematch_wanted.connect(app.evening.rematch)
        presenter.page_wanted.connect(lambda name: app.navigator.cover(partial(pages[name], presenter)))
        app.navigator.turn_to(partial(registry.PlayPage, presenter, registry.cover_of(self._game_name)))

    def _replay(self, path: Path) -> None:
        try:
            self.play(registry.replay_of(path))
        except Unreadable as error:
            self.app.saved_games.report(path, error)

    def _turn_to(self, build: Build, game_name: str = _MAIN_GAME) -> bool:
        """Opens a page from which Esc leads to the shelf, unless the user stays with an unsaved game."""

        def with_way_back() -> Page:
            page = build()
            page.left.connect(self.open_shelf)
            return page

        if not self.app.leave_game():
            return False
        self._game_name = game_name
        self.app.speaker.choose_tune(game_name)
        self.app.pause.forget()
        self.app.navigator.turn_to(with_way_back)
        return True

    def _connect(self, page: Page) -> None:
        page.requested.connect(self.handle)
        page.forget_wanted.connect(self.forget)
        page.started.connect(self.begin)
        page.started_another.connect(lambda name, players, setup: self._begin(name, players, setup, ""))

    def _toggle_overlay(self, request: Request) -> None:
        app, name = self.app, self._game_name
        builds: dict[Request, Build] = {
            Request.GUIDE: lambda: registry.GuidePage(name, registry.parts_of(name).guide, app.speaker),
            Request.SETTINGS: lambda: registry.SettingsPage(app.settings, app.displays, app.speaker),
            Request.PHONES: lambda: registry.PhonesPage(app.devices.hub),
            Request.REGISTER: lambda: registry.RegisterPage(app.household),
            Request.CAMERA: lambda: registry.CameraPage(
                app.devices.camera,
                app.devices.camera_feed,
                app.settings,
                (app.game and app.game.presenter.seating.posers()) or app.evening.attendance.here,
            ),
        }
        if app.navigator.overlay_name is request:
            app.navigator.uncover()
        elif request is not Request.CAMERA or app.devices.can_load_camera():
            app.navigator.cover(builds[request], request)
            if request is Request.SETTINGS:
                app.speaker.set_tune(1)
