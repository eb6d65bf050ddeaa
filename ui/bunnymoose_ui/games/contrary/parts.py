"""What the game gives the app."""

from bunnymoose_ui.games.contrary.guide import guide, statistics
from bunnymoose_ui.games.contrary.presenter import ContraryPresenter
from bunnymoose_ui.games.contrary.setup import ContrarySetup, quick_start
from bunnymoose_ui.pages.game_parts import GameParts

PARTS = GameParts(guide, statistics, ContraryPresenter, ContrarySetup, quick_start=quick_start)
