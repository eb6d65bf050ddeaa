"""What the game gives the app."""

from bunnymoose_ui.games.cats_and_dogs.guide import guide, statistics
from bunnymoose_ui.games.cats_and_dogs.presenter import CatsPresenter
from bunnymoose_ui.games.cats_and_dogs.setup import CatsSetup, quick_start
from bunnymoose_ui.pages.game_parts import GameParts

PARTS = GameParts(guide, statistics, CatsPresenter, CatsSetup, quick_start=quick_start)
