"""What the game gives the app."""

from bunnymoose_ui.games.moose_dance.guide import guide, statistics
from bunnymoose_ui.games.moose_dance.presenter import DancePresenter
from bunnymoose_ui.games.moose_dance.setup import DanceSetup, quick_start
from bunnymoose_ui.pages.game_parts import GameParts

PARTS = GameParts(guide, statistics, DancePresenter, DanceSetup, quick_start=quick_start)
