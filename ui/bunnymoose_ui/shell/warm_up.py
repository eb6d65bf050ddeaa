"""Loads what a game will need while nobody plays one, in pieces so small that the window stays awake."""

import gc
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec

from PySide6.QtCore import QTimer

from bunnymoose.engine.shelf import GAME_NAMES, folder_name, load_game
from bunnymoose.staging.sounds import Effect, read_index
from bunnymoose_ui.shell import registry
from bunnymoose_ui.shell.app import App
from bunnymoose_ui.widgets.afterwards import Chores

# The shelf's covers and the TV's title come first.
_AFTER_MS = 400
# Once all is loaded, collections come more often than at the launch, so that each fits in a frame.
_OBJECTS_BETWEEN_COLLECTIONS = 3000
_OUR_PACKAGES = ("bunnymoose.", "bunnymoose_ui.")


class WarmUp(Chores):
    """Starts once the shelf is up, and waits during a game. Whatever is needed sooner is loaded then."""

    def __init__(self, app: App) -> None:
        super().__init__(app.desk)
        self._app, self.steps = app, _steps(app)
        app.desk.first_painted.connect(lambda: QTimer.singleShot(_AFTER_MS, self, self._begin))

    def _begin(self) -> None:
        self._app.navigator.turned.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if self._app.game:
            self.stop()
        else:
            self.go_on()


def _steps(app: App) -> Iterator[None]:
    for module in registry.modules_of("PlayPage", "RunningGame", "try_it_now_game", "who_plays_now"):
        yield from _load(module)
    yield from _load_game(GAME_NAMES[0])
    # The output says so itself if a library is missing.
    with suppress(ImportError):
        for module in ("PySide6.QtNetwork", "PySide6.QtMultimedia", *registry.modules_of("Loudspeakers")):
            yield from _load(module)
    app.speaker.open()
    yield
    read_index()
    yield
    # The first clip starts the decoder and opens the streams.
    app.speaker.prepare_effects([next(iter(Effect))])
    yield
    # These would be loaded as the first game starts. Only Linux has the last.
    with suppress(ImportError):
        for module in ("subprocess", "wakepy", "wakepy.dbus_adapters.jeepney"):
            yield from _load(module)
    for module in registry.modules_of("LessonPage", "award_slides"):
        yield from _load(module)
    for name in GAME_NAMES[1:]:
        yield from _load_game(name)
    # Modules are for good, and are nearly all that a collection between two pages would look through.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _load_game(name: str) -> Iterator[None]:
    yield from _load(registry.parts_module(name))
    yield from _load(f"bunnymoose.games.{folder_name(name)}.game")
    # The journal works out how to write and read a game's types when it first meets them.
    game = load_game(name)
    fields = registry.encode_setup(game, game.default_setup())
    yield
    registry.decode_setup(game, fields)
    yield


def _load(module: str, above: tuple[str, ...] = ()) -> Iterator[None]:
    """Imports a module, after each of our own that it names. It pauses after each."""
    if module in sys.modules or module in above:
        return
    spec = find_spec(module)
    get_code = getattr(spec and spec.loader, "get_code", None)
    code = get_code and get_code(module)
    for name in code.co_names if code else ():
        if name.startswith(_OUR_PACKAGES):
            yield from _load(name, (*above, module))
    registry.load(module)
    yield
