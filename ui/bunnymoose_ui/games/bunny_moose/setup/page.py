"""The main game's set-up: it asks who is here, and plays in the way that suits them."""

import random
from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from bunnymoose.engine.players import FIRST_COLOURS, Player
from bunnymoose.games.bunny_moose.art import room
from bunnymoose.games.bunny_moose.art.cover import cover
from bunnymoose.games.bunny_moose.options import choices, crowds
from bunnymoose.games.bunny_moose.rules.setup import MOST_SEATS, TEAM_SIZES, Mode, round_count
from bunnymoose.household.groups import mixed
from bunnymoose.household.lineup import SeatRules
from bunnymoose.storage.preferences import PHONES_ON, WAY
from bunnymoose_ui.games.bunny_moose.setup.advice import strengths, way_text, where_to_sit
from bunnymoose_ui.games.bunny_moose.setup.options import MoreOptions
from bunnymoose_ui.games.bunny_moose.stage.gathering import Gathering, gathering_layout
from bunnymoose_ui.pages.people.card import CardRules
from bunnymoose_ui.pages.school.group_bar import GroupBar
from bunnymoose_ui.pages.setup import SetupPage
from bunnymoose_ui.stage.director import Director
from bunnymoose_ui.widgets.choosers import number_box
from bunnymoose_ui.widgets.controls import Button, Part, PictureBox, across, down, label, scrolling, sheet
from bunnymoose_ui.widgets.languages import language_code
from bunnymoose_ui.widgets.models import ValueModel
from bunnymoose_ui.widgets.pictures import svg
from bunnymoose_ui.widgets.requests import Request
from bunnymoose_ui.widgets.theme import QUIET
from bunnymoose_ui.widgets.words import counted, tr


class MainSetup(SetupPage):
    """Has the faces on the left and, on the right, where to sit or else the options."""

    _is_shared = False

    @property
    def is_for_a_class(self) -> bool:
        return self.settings.get(WAY) == Mode.TEAMS

    @property
    def needs_names(self) -> bool:
        return self.settings.get(WAY) != Mode.JUST_POSE

    @property
    def mode(self) -> Mode:
        has_own_screen = not self._is_shared or self.settings.get(PHONES_ON)
        named = crowds.mode_among(self.settings, self._players, has_own_screen=has_own_screen)
        return named if self.needs_names else Mode.JUST_POSE

    @property
    def _players(self) -> Sequence[Player]:
        return self.lineup.players if self.needs_names else ()

    @property
    def _teams(self) -> list[list[str]]:
        teams = self.household.groups.teams(len(self._players)) if self.is_for_a_class else []
        return [[name for name, _ in team] for team in teams]

    def most_guests(self) -> int:
        return MOST_SEATS if self.needs_names else 0

    def play_as_a_class(self) -> None:
        self.settings.set(WAY, Mode.TEAMS.value)

    def bots(self) -> Mapping[str, str]:
        return strengths()

    def seat_rules(self) -> SeatRules:
        lineup = self.lineup
        people = self.household.guests.here if lineup.rules.are_teams else lineup.willing
        return crowds.seat_rules(self.settings, len(people))

    def card_rules(self) -> CardRules:
        return CardRules(self.bots(), lambda: tr("Narrates first") if self.mode is Mode.NARRATORS else "")

    def way_text(self) -> str:
        return way_text(self.mode, self._players)

    def in_place_of_names(self) -> Sequence[Part]:
        return (PictureBox(svg(cover), 4 / 3),)

    def sheets(self) -> tuple[Part, Part]:
        who, how = self.sheet_pair()
        return (who, 2), (how, 1)

    def sheet_pair(self) -> tuple[QWidget, QWidget]:
        self._gathering = ValueModel(self, Gathering())
        self.director = Director(
            self, lambda aspect: gathering_layout(self._gathering.value, aspect), self._gathering
        )
        sizes = range(2, 2 * TEAM_SIZES[-1] + 1)
        self.head_count = number_box(self.settings, choices.PEOPLE, tr("People in all"), sizes)
        self.mix = Button(tr("Make fair teams"), self._mix_teams, small=True)
        self.lots = Button(tr("Draw lots"), self._draw_lots, small=True)
        self.group = GroupBar(
            self.settings, self.household, tr("No names"), partial(self.requested.emit, Request.REGISTER)
        )
        self.choices = MoreOptions(self.settings, self.lots, self.mix)
        self.more_options.setLayout(down(scrolling(down(self.choices))))
        self._heading, self.members = label("", 22, heavy=True), label("", 15)
        self._members_area = scrolling(down(self.members, 1), tr("The teams"))
        self.plan, self.suggestion = PictureBox(aspect=room.ASPECT), label("", 17)
        self._advice, self._length = QWidget(), label("", 15, colour=QUIET)
        self._advice.setLayout(
            down(self._heading, (self.plan, 1), (self._members_area, 1), self.suggestion, gap=6)
        )
        sides, others = (
            ((self._advice, 1), (self.more_options, 1)),
            across(self.back_button, self.more, gap=5),
        )
        how = down(*sides, self._length, self.start_button, others, gap=5, margin=16)
        return self.who_sheet(tr("Who is here?"), self.group, self.head_count), sheet(how)

    def new_game(self) -> tuple[tuple[Player, ...], object]:
        mode, people = self.mode, self.lineup.start() if self.needs_names else ()
        return crowds.start(self.settings, self.household, people, mode, language_code())

    def find_problem(self) -> str:
        deck, poem = choices.own_deck(self.settings), choices.chosen_poems(self.settings, language_code())[0]
        if deck and len(deck) < (least := 2 * choices.chosen_piles(self.settings, poem)):
            text = tr(
                "This deck has {count} cards, and this poem needs {least}. Choose another, under More options."
            )
            return text.format(count=len(deck), least=least)
        if not all(self._teams):
            return tr("Fewer children are here than there are teams. Remove a team.")
        return super().find_problem()

    def refresh(self) -> None:
        super().refresh()
        mode, seats, teams = self.mode, crowds.seated(self._players), self._teams
        has_narrator = mode is Mode.NARRATORS
        self._advice.setHidden(not self.more_options.isHidden())
        self.lots.setVisible(has_narrator and bool(self.people.rows))
        self.choices.suit(mode)
        self._show_teams(seats, teams)
        colours = tuple(seat.colour for seat in seats) or FIRST_COLOURS
        if self._is_shared:
            plan = svg(room.room_plan, colours, None, has_host=False, is_one_screen=True)
        else:
            narrator = colours[0] if has_narrator else None
            plan = svg(room.room_plan, colours[has_narrator:], narrator, has_host=mode is Mode.TEAMS)
        self.suggestion.setText(where_to_sit(mode, is_one_screen=self._is_shared))
        self.plan.set_picture(plan, self.suggestion.text())
        text, words = "", (tr("Who is here?"), tr("Sit in a row, facing the screen."))
        if has_narrator:
            words = tr("Who looks most like a moose?"), tr("Failing that, a rabbit. They narrate first.")
            text = tr("Everyone shifts along after each.")
            if self.settings.get(choices.KEEP_SEATS):
                text = tr("Only the narrators get up.")
        options = choices.chosen_options(self.settings, self.household, mode, len(seats) or 1)
        self._length.setText(
            " ".join([counted("%n rounds.", round_count(len(seats), options)), text]).strip()
        )
        self._gathering.set(Gathering(seats, *words, has_narrator, teams))

    def set_tv_aspect(self, aspect: float | None) -> None:
        if self._is_shared != (aspect is None):
            self._is_shared = aspect is None
            self.refresh()

    def _show_teams(self, seats: Sequence[Player], teams: Sequence[Sequence[str]]) -> None:
        self.group.setVisible(self.is_for_a_class)
        self.head_count.setVisible(self.is_for_a_class and not teams)
        for widget in (self.mix, self._members_area):
            widget.setVisible(bool(teams))
        for each in (self.plan, self.suggestion):
            each.setHidden(bool(teams))
        self._heading.setText(tr("The teams") if teams else tr("Where to sit"))
        lines = (
            tr("{name}: {words}").format(name=seat.name, words=", ".join(team))
            for seat, team in zip(seats, teams, strict=False)
        )
        self.members.setText("\n\n".join(lines))

    def _mix_teams(self) -> None:
        groups = self.household.groups
        children = mixed(groups.children(groups.chosen), len(self._players), random.Random(random.random()))
        groups.put(groups.chosen, children)

    def _draw_lots(self) -> None:
        playing = [row.id for row in self.people.rows if row.plays]
        self.people.edit(self.lineup.choose_first, random.choice(playing) if playing else None)
