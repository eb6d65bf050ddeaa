"""What the game gives the app."""

from bunnymoose_ui.games.bunny_moose.guide import guide, statistics
from bunnymoose_ui.games.bunny_moose.presenter import MainPresenter
from bunnymoose_ui.games.bunny_moose.regroup_page import RegroupPage
from bunnymoose_ui.games.bunny_moose.setup.page import MainSetup
from bunnymoose_ui.games.bunny_moose.setup.quick import quick_start
from bunnymoose_ui.games.bunny_moose.why_page import WhyPage
from bunnymoose_ui.pages.game_parts import GameParts

PARTS = GameParts(
    guide, statistics, MainPresenter, MainSetup, {"why": WhyPage, "regroup": RegroupPage}, quick_start
)
