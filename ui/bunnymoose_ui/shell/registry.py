"""The one place that loads late. The shelf must come up fast, so the launch loads no rules, charts or sound.

Each name below is imported when it is first used, as in `registry.AboutPage`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bunnymoose.engine.shelf import GAME_NAMES, folder_name
from bunnymoose.staging.sprites import Picture

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaPlayer as QMediaPlayer

    from bunnymoose.art.hats import cup_cover as cup_cover
    from bunnymoose.commands.arguments import parse_arguments as parse_arguments
    from bunnymoose.data_folder.upgrade import upgrade as upgrade
    from bunnymoose.engine.bot_games import sit_down_to as sit_down_to
    from bunnymoose.engine.journal.lines import decode_setup as decode_setup
    from bunnymoose.engine.journal.lines import encode_setup as encode_setup
    from bunnymoose.engine.replay import replay_of as replay_of
    from bunnymoose.engine.sitting import new_header as new_header
    from bunnymoose.games.bunny_moose.options.try_it_now import try_it_now_game as try_it_now_game
    from bunnymoose.household.household import Household as Household
    from bunnymoose.household.register.reading import is_register as is_register
    from bunnymoose_ui.devices.camera import Camera as Camera
    from bunnymoose_ui.devices.camera_feed import CameraFeed as CameraFeed
    from bunnymoose_ui.devices.judge import Judge as Judge
    from bunnymoose_ui.devices.sound.loudspeakers import Loudspeakers as Loudspeakers
    from bunnymoose_ui.evening.attendance import EveningServices as EveningServices
    from bunnymoose_ui.evening.evening import Evening as Evening
    from bunnymoose_ui.evening.lobby_stage import lobby_layout as lobby_layout
    from bunnymoose_ui.games.bunny_moose.lesson.page import LessonPage as LessonPage
    from bunnymoose_ui.games.bunny_moose.setup.hands_free import HandsFreeSetup as HandsFreeSetup
    from bunnymoose_ui.pages.about import AboutPage as AboutPage
    from bunnymoose_ui.pages.camera import CameraPage as CameraPage
    from bunnymoose_ui.pages.game_parts import GameParts
    from bunnymoose_ui.pages.guide import GuidePage as GuidePage
    from bunnymoose_ui.pages.history.page import HistoryPage as HistoryPage
    from bunnymoose_ui.pages.phones import PhonesPage as PhonesPage
    from bunnymoose_ui.pages.play import EveningPage as EveningPage
    from bunnymoose_ui.pages.play import PlayPage as PlayPage
    from bunnymoose_ui.pages.school.register_page import RegisterPage as RegisterPage
    from bunnymoose_ui.pages.settings import SettingsPage as SettingsPage
    from bunnymoose_ui.pages.workshop.editor import Offer
    from bunnymoose_ui.pages.workshop.session import WorkshopSession as WorkshopSession
    from bunnymoose_ui.play.album import Album as Album
    from bunnymoose_ui.play.awards import award_slides as award_slides
    from bunnymoose_ui.play.presenter import Audience as Audience
    from bunnymoose_ui.play.presenter import Services as Services
    from bunnymoose_ui.play.quick_game import who_plays_now as who_plays_now
    from bunnymoose_ui.play.statistics import chart_slides as chart_slides
    from bunnymoose_ui.shell.own_data import OwnData as OwnData
    from bunnymoose_ui.shell.running_game import RunningGame as RunningGame
    from bunnymoose_ui.stage.window import StageWindow as StageWindow
    from bunnymoose_ui.surfaces.phone_hub import PhoneHub as PhoneHub

_HOMES = {
    "Household": "bunnymoose.household.household",
    "upgrade": "bunnymoose.data_folder.upgrade",
    "OwnData": "bunnymoose_ui.shell.own_data",
    "Audience": "bunnymoose_ui.play.presenter",
    "who_plays_now": "bunnymoose_ui.play.quick_game",
    "sit_down_to": "bunnymoose.engine.bot_games",
    "Album": "bunnymoose_ui.play.album",
    "Services": "bunnymoose_ui.play.presenter",
    "PlayPage": "bunnymoose_ui.pages.play",
    "cup_cover": "bunnymoose.art.hats",
    "new_header": "bunnymoose.engine.sitting",
    "encode_setup": "bunnymoose.engine.journal.lines",
    "decode_setup": "bunnymoose.engine.journal.lines",
    "replay_of": "bunnymoose.engine.replay",
    "parse_arguments": "bunnymoose.commands.arguments",
    "Camera": "bunnymoose_ui.devices.camera",
    "CameraFeed": "bunnymoose_ui.devices.camera_feed",
    "Judge": "bunnymoose_ui.devices.judge",
    "Loudspeakers": "bunnymoose_ui.devices.sound.loudspeakers",
    "try_it_now_game": "bunnymoose.games.bunny_moose.options.try_it_now",
    "LessonPage": "bunnymoose_ui.games.bunny_moose.lesson.page",
    "Evening": "bunnymoose_ui.evening.evening",
    "EveningServices": "bunnymoose_ui.evening.attendance",
    "EveningPage": "bunnymoose_ui.pages.play",
    "lobby_layout": "bunnymoose_ui.evening.lobby_stage",
    "AboutPage": "bunnymoose_ui.pages.about",
    "CameraPage": "bunnymoose_ui.pages.camera",
    "GuidePage": "bunnymoose_ui.pages.guide",
    "HistoryPage": "bunnymoose_ui.pages.history.page",
    "PhonesPage": "bunnymoose_ui.pages.phones",
    "RegisterPage": "bunnymoose_ui.pages.school.register_page",
    "is_register": "bunnymoose.household.register.reading",
    "SettingsPage": "bunnymoose_ui.pages.settings",
    "WorkshopSession": "bunnymoose_ui.pages.workshop.session",
    "award_slides": "bunnymoose_ui.play.awards",
    "chart_slides": "bunnymoose_ui.play.statistics",
    "HandsFreeSetup": "bunnymoose_ui.games.bunny_moose.setup.hands_free",
    "RunningGame": "bunnymoose_ui.shell.running_game",
    "StageWindow": "bunnymoose_ui.stage.window",
    "PhoneHub": "bunnymoose_ui.surfaces.phone_hub",
    "QMediaPlayer": "PySide6.QtMultimedia",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(_HOMES[name]), name)


def load(module: str) -> Any:
    return import_module(module)


def modules_of(*names: str) -> list[str]:
    return [_HOMES[name] for name in names]


def parts_module(game_name: str) -> str:
    return f"bunnymoose_ui.games.{folder_name(game_name)}.parts"


def parts_of(game_name: str) -> "GameParts":
    parts: GameParts = load(parts_module(game_name)).PARTS
    return parts


def cover_art(game_name: str) -> Any:
    """Gets the function that draws a game's cover, 4 wide to 3 high."""
    return load(f"bunnymoose.games.{folder_name(game_name)}.art.cover").cover


def cover_of(game_name: str) -> Picture:
    cover: Picture = load("bunnymoose_ui.widgets.pictures").svg(cover_art(game_name))
    return cover


def workshop_offers() -> dict[str, "Offer"]:
    return {name: load(f"bunnymoose_ui.games.{folder_name(name)}.workshop").offer() for name in GAME_NAMES}
