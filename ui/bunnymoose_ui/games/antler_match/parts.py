"""What the game gives the app."""

from bunnymoose_ui.games.antler_match.guide import guide, statistics
from bunnymoose_ui.games.antler_match.presenter import MatchPresenter
from bunnymoose_ui.games.antler_match.setup import MatchSetup, quick_start
from bunnymoose_ui.pages.game_parts import GameParts

PARTS = GameParts(guide, statistics, MatchPresenter, MatchSetup, quick_start=quick_start)
