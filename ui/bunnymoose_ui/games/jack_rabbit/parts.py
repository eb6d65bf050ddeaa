"""What the game gives the app."""

from bunnymoose_ui.games.jack_rabbit.guide import guide, statistics
from bunnymoose_ui.games.jack_rabbit.presenter import JackPresenter
from bunnymoose_ui.games.jack_rabbit.setup import JackSetup, quick_start
from bunnymoose_ui.pages.game_parts import GameParts

PARTS = GameParts(guide, statistics, JackPresenter, JackSetup, quick_start=quick_start)
