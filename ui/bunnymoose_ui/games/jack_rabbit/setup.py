"""The set-up: the story, and the way to play it."""

from collections.abc import Sequence
from dataclasses import replace

from bunnymoose.games.jack_rabbit.art.scenes import card_back, story_card
from bunnymoose.games.jack_rabbit.rules import STORY_LENGTHS, Setup
from bunnymoose.players import Player
from bunnymoose.settings import Settings, switch, text
from bunnymoose.workshop.library import Library
from bunnymoose_ui.games.jack_rabbit.stories import title
from bunnymoose_ui.pages.setup import SetupPage
from bunnymoose_ui.pages.workshop.own_items import own_chooser
from bunnymoose_ui.play.quick_game import QuickGame
from bunnymoose_ui.widgets.choosers import follow, tile_chooser
from bunnymoose_ui.widgets.controls import Part
from bunnymoose_ui.widgets.pictures import Face, svg
from bunnymoose_ui.widgets.words import tr

# Beyond this many cards, a lucky dip would take thousands of turns.
_LONGEST_DIP = 5

STORY = text("jack-rabbit/story", "jack")
REMEMBER = switch("jack-rabbit/remember", False)


def _story(settings: Settings) -> Setup:
    name = settings.get(STORY)
    if own := Library.beside(settings).content("story", name):
        return Setup(own.title, scenes=own.scenes)
    return Setup(name if name in STORY_LENGTHS else STORY.default)


class JackSetup(SetupPage):
    def options(self) -> Sequence[Part]:
        stories = {
            story: Face(
                svg(story_card, story, length // 2),
                title(story),
                title(story),
                tr("{count} cards").format(count=length),
            )
            for story, length in STORY_LENGTHS.items()
        }
        modes = {
            False: Face(svg(card_back), tr("Lucky dip"), tr("Lucky dip"), tr("Shuffled for every turn")),
            True: Face(
                svg(story_card, "jack", 0),
                tr("Remember"),
                tr("Remember"),
                tr("The cards stay where they are"),
            ),
        }
        own = own_chooser(self.settings, STORY, "story", tr("Or a story from the workshop…"))
        self.modes = tile_chooser(self.settings, REMEMBER, modes)
        follow(self, self.settings, STORY, lambda _: self._insist_on_remembering())
        return (tile_chooser(self.settings, STORY, stories), 3), own, (self.modes, 3)

    def _insist_on_remembering(self) -> None:
        is_long = _story(self.settings).length > _LONGEST_DIP
        self.modes.setEnabled(not is_long)
        if is_long:
            self.settings.set(REMEMBER, True)

    def new_game(self) -> tuple[tuple[Player, ...], object]:
        return self.lineup.start(), replace(_story(self.settings), remember=self.settings.get(REMEMBER))


def quick_start(settings: Settings, players: tuple[Player, ...], rounds: int | None) -> QuickGame:
    """Always plays Remember, since a lucky dip may take all evening."""
    return QuickGame(players, replace(Setup() if rounds else _story(settings), remember=True))
