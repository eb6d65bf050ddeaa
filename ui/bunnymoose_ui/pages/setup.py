"""The set-up of any game: who is here, one sentence on how they will play, and the rest under "More options"."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from bunnymoose.art.palette import MINUS_BURST
from bunnymoose.engine.game import AnyGame
from bunnymoose.engine.players import MOST_CHILDREN, Player
from bunnymoose.household.household import Household
from bunnymoose.household.lineup import Lineup, SeatRules
from bunnymoose.household.register.cells import Name
from bunnymoose.household.register.reading import is_register
from bunnymoose.storage.settings import Settings
from bunnymoose_ui.devices.sound.speaker import Speaker
from bunnymoose_ui.pages.how_to import HowTo
from bunnymoose_ui.pages.page import ForestPage
from bunnymoose_ui.pages.people.card import CardRules
from bunnymoose_ui.pages.people.editor import PeopleEditor
from bunnymoose_ui.pages.people.model import PeopleModel
from bunnymoose_ui.pages.school.group_bar import keep_as_a_group, title_of
from bunnymoose_ui.pages.school.preview import ListPreview, Way, as_guests
from bunnymoose_ui.play.catalogue import shelf_entry
from bunnymoose_ui.play.guide import Guide
from bunnymoose_ui.widgets.controls import Button, Part, across, down, label, sheet, show_text
from bunnymoose_ui.widgets.keys import ENTER, Shortcut, with_key
from bunnymoose_ui.widgets.requests import Request
from bunnymoose_ui.widgets.theme import QUIET
from bunnymoose_ui.widgets.words import colour_name, listed, tr


class SetupPage(ForestPage):
    """Is enough for a game that has no options. Another overrides what it needs, down to `refresh`."""

    how_to: HowTo | None = None

    @property
    def is_for_a_class(self) -> bool:
        return False

    @property
    def needs_names(self) -> bool:
        return True

    def bots(self) -> Mapping[str, str]:
        """Gets the computer players on offer, with their titles."""
        return {"best": tr("Clever computer"), "random": tr("Silly computer")}

    def seat_rules(self) -> SeatRules:
        """Is asked again whenever a setting or the people change."""
        return SeatRules(self.game.name, self.game.player_counts, tuple(self.bots()))

    def card_rules(self) -> CardRules:
        return CardRules(self.bots())

    def way_text(self) -> str:
        """Says in one sentence how they will play."""
        return tr("It is {names}, each for themselves.").format(names=self.names)

    def options(self) -> Sequence[Part]:
        """Makes the widgets that wait behind "More options". Each keeps its choice in a setting."""
        return ()

    def in_place_of_names(self) -> Sequence[Part]:
        """Makes what is shown when no names are needed."""
        return (1,)

    def under_the_sentence(self) -> Sequence[Part]:
        """Makes what must be in sight without "More options"."""
        return ()

    def sheets(self) -> tuple[Part, Part]:
        """Makes the page's two sheets, and its director."""
        self.how_to = HowTo(self.game.name, self._guide.steps, self._speaker)
        self.director = self.how_to.director
        self.more_options.setLayout(down(*self.options(), gap=6))
        who = self.who_sheet(
            shelf_entry(self.game.name).title, *self.under_the_sentence(), (self.more_options, 8)
        )
        others = across(self.back_button, self.more, gap=5)
        return (who, 3), (sheet(down((self.how_to, 1), self.start_button, others, gap=6, margin=18)), 2)

    def new_game(self) -> tuple[tuple[Player, ...], object]:
        """Gets the players and the set-up."""
        return self.lineup.start(), self.game.default_setup()

    def find_problem(self) -> str:
        is_empty = self.needs_names and all(each.bot for each in self.lineup.players)
        return tr("At least one person must play.") if is_empty else ""

    def most_guests(self) -> int:
        """Gets how many names of a list become guests. A longer list makes a class."""
        return MOST_CHILDREN

    def play_as_a_class(self) -> None:
        """Is called once a list has made a group, or has chosen one."""

    def refresh(self) -> None:
        """Is called whenever the people or a setting have changed."""
        self.guests.setVisible(self.needs_names)
        self._no_names.setHidden(self.needs_names)
        self.more_options.setVisible(self._shows_options)
        self.more.setText(tr("Fewer options") if self._shows_options else tr("More options"))
        self.way.setText(self.way_text())
        hint = tr("Type each name and press Enter. Enter with no name starts the game.")
        if self.people.rows:
            hint = " ".join([hint, tr("Click a face for its card, or drag it to another seat.")])
        show_text(self._hint, hint if self.needs_names and not self._shows_options else "")
        self.start_button.setEnabled(not self.find_problem())
        show_text(self.problem, self.find_problem())

    def __init__(
        self, game: AnyGame, guide: Guide, settings: Settings, household: Household, speaker: Speaker
    ) -> None:
        super().__init__()
        self.game, self._guide, self._speaker = game, guide, speaker
        self.settings, self.household = settings, household
        self._shows_options = False
        self.people = PeopleModel(self, Lineup(household, SeatRules(), colour_name))
        self.guests = PeopleEditor(self.people, self.card_rules())
        self.way, self._hint = label("", 20, heavy=True), label("", 15, colour=QUIET)
        self.problem = label("", 17, heavy=True, colour=MINUS_BURST)
        self.more_options, self._no_names = QWidget(), QWidget()
        self._no_names.setLayout(down(*self.in_place_of_names()))
        self.start_button = Button(with_key(tr("Start"), ENTER), self._start, main=True)
        self.back_button = Button(tr("Back to the shelf"), self.left.emit)
        self.more = Button("", self._toggle_options)
        self.setLayout(across(*self.sheets(), gap=14, margin=14))
        Shortcut(self, ENTER, self.start_button.click)
        self.guests.finished.connect(self.start_button.click)
        self.guests.forget_wanted.connect(self.forget_wanted)
        self.guests.list_pasted.connect(self._preview)
        self.people.changed.connect(self._follow_changes)
        self._stop_watching = settings.watch(None, lambda _: self._follow_changes())
        self._follow_changes()

    @property
    def lineup(self) -> Lineup:
        return self.people.lineup

    @property
    def names(self) -> str:
        return listed([each.name for each in self.lineup.players])

    def who_sheet(self, title: str, *below: Part) -> QWidget:
        heading = across((label(title, 28, heavy=True), 1), self.request_button(tr("Rules"), Request.GUIDE))
        people = (self.guests, 5), (self._no_names, 5)
        return sheet(down(heading, self._hint, *people, self.problem, self.way, *below, gap=6, margin=18))

    def take_over(self, old: Self) -> None:
        self.people.lineup, self._shows_options = old.lineup, old._shows_options
        self.people.refresh()

    def take_file(self, path: Path) -> bool:
        if is_names := is_register(path) or (self.is_for_a_class and path.suffix.lower() == ".txt"):
            self._preview(path)
        return is_names

    def take_focus(self) -> None:
        if not (self.needs_names and self.guests.take_focus()):
            self.setFocus()

    def finish_typing(self) -> None:
        self.guests.finish_typing()

    def set_paused(self, paused: bool) -> None:
        if paused:
            self.finish_typing()
        super().set_paused(paused)
        if self.how_to:
            self.how_to.stop()

    def retire(self) -> None:
        self._stop_watching()
        self.set_paused(True)
        self.people.changed.disconnect(self._follow_changes)

    def _preview(self, given: str | Path) -> None:
        def make_a_class(names: Sequence[Name]) -> None:
            keep_as_a_group(self.household.groups, names, title_of(given))
            self.play_as_a_class()

        def ways(names: Sequence[Name]) -> list[Way]:
            is_a_class = self.is_for_a_class or len(names) > self.most_guests()
            return [Way(tr("Play with this class"), make_a_class) if is_a_class else as_guests(self.lineup)]

        ListPreview(self, given, ways).accepted.connect(self.people.refresh)

    def _follow_changes(self) -> None:
        if (rules := self.seat_rules()) != self.lineup.rules:
            self.lineup.set_rules(rules)
            self.people.refresh()
        self.refresh()

    def _toggle_options(self) -> None:
        self._shows_options = not self._shows_options
        self.refresh()

    def _start(self) -> None:
        if self.guests.finish_typing() and not self.find_problem():
            # It changes the guest list, which this page need no longer follow.
            with QSignalBlocker(self.people):
                players, setup = self.new_game()
            self.started.emit(players, setup)
