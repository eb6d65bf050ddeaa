"""What the game gives the app."""

from bunnymoose_ui.games.love_and_war.guide import guide, statistics
from bunnymoose_ui.games.love_and_war.presenter import DuelPresenter
from bunnymoose_ui.games.love_and_war.setup import DuelSetup, quick_start
from bunnymoose_ui.pages.game_parts import GameParts

PARTS = GameParts(guide, statistics, DuelPresenter, DuelSetup, quick_start=quick_start)
