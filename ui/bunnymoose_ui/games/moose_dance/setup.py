"""The set-up: the length of the dance, and who deals the first roles."""

from collections.abc import Sequence

from bunnymoose.games.moose_dance.rules import (
    DANCE_SECONDS,
    Setup,
)
from bunnymoose.players import Player
from bunnymoose.settings import Settings, number, switch
from bunnymoose_ui.pages.setup import SetupPage
from bunnymoose_ui.play.quick_game import QuickGame
from bunnymoose_ui.widgets.choosers import number_box, switch_box
from bunnymoose_ui.widgets.controls import Part
from bunnymoose_ui.widgets.words import tr

_HEAT_SECONDS = 10
SECONDS = number("moose-dance/seconds", Setup().seconds, DANCE_SECONDS)
CHOOSE_OWN = switch("moose-dance/choose_own", False)


class DanceSetup(SetupPage):
    def options(self) -> Sequence[Part]:
        return (
            number_box(self.settings, SECONDS, tr("Seconds of dancing"), DANCE_SECONDS),
            switch_box(self.settings, CHOOSE_OWN, tr("Choose your own animal for the first round")),
        )

    def new_game(self) -> tuple[tuple[Player, ...], object]:
        return self.lineup.start(), Setup(self.settings.get(SECONDS), self.settings.get(CHOOSE_OWN))


def quick_start(settings: Settings, players: tuple[Player, ...], rounds: int | None) -> QuickGame:
    return QuickGame(players, Setup(_HEAT_SECONDS if rounds else settings.get(SECONDS)))
