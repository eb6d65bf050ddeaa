"""The set-up of a heat, which is a few turns long."""

from bunnymoose.games.love_and_war.rules import Setup
from bunnymoose.players import Player
from bunnymoose.settings import Settings
from bunnymoose_ui.play.quick_game import QuickGame

_HEAT_TURNS = 4


def quick_start(settings: Settings, players: tuple[Player, ...], rounds: int | None) -> QuickGame:
    return QuickGame(players, Setup(_HEAT_TURNS) if rounds else Setup())
