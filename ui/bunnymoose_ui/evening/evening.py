"""Says what each guest's phone shows: the game, its ending, the cup or the lobby."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from bunnymoose.engine.players import Player, PlayerId
from bunnymoose.engine.sitting import AnySitting
from bunnymoose.household.hats import next_goal
from bunnymoose_ui.evening.absences import Absences
from bunnymoose_ui.evening.attendance import Attendance, EveningServices
from bunnymoose_ui.evening.cup import CupPresenter
from bunnymoose_ui.evening.lobby import LobbyPresenter
from bunnymoose_ui.evening.lobby_stage import LobbyScene
from bunnymoose_ui.evening.roll_call import RollCall
from bunnymoose_ui.evening.wardrobe import goal_face
from bunnymoose_ui.evening.words import acorns_text
from bunnymoose_ui.play.presenter import Presenter
from bunnymoose_ui.play.prompt import Action, Prompt, go_action, waiting_text, watching, words_action
from bunnymoose_ui.play.prompter import Prompter
from bunnymoose_ui.widgets.models import ValueModel
from bunnymoose_ui.widgets.requests import Request
from bunnymoose_ui.widgets.words import in_lines, tr

AnyPresenter = Presenter[Any, Any, Any, Any]


class Asked(NamedTuple):
    """A prompt, and what does one of its actions."""

    prompt: Prompt
    perform: Callable[[Action], object] = lambda action: action.act()
    # Whether a game is being chosen or is about to begin, so that guests may want to know how it goes.
    offers_help: bool = False


class Evening(QObject):
    """Outlives the games. It knows which one is open, and who is in it."""

    # Some phone may have something else to show.
    changed = Signal()

    def __init__(
        self, parent: QObject, services: EveningServices, scene: ValueModel[LobbyScene | None]
    ) -> None:
        super().__init__(parent)
        self.attendance, self._services = Attendance(self, services), services
        self.roll_call = RollCall(self.attendance)
        self.absences = Absences(self.attendance)
        self.cup = CupPresenter(self.attendance, self.roll_call, self.absences)
        self.lobby = LobbyPresenter(self.attendance, self.cup, scene)
        self.presenter: AnyPresenter | None = None
        # Whether the desk shows a page that the leading phone may turn away from.
        self.is_desk_free = False
        self._has_result = False
        self._followed: list[ValueModel[Prompt]] = []
        # After a game: who wants a rematch (true), and who another game.
        self._votes: dict[PlayerId, bool] = {}
        self.attendance.changed.connect(self.changed)
        self.absences.changed.connect(self.changed)
        self.absences.changed.connect(lambda: self.presenter and self.presenter.refresh())
        self.attendance.changed.connect(lambda: self.presenter and self.presenter.seating.follow_guests())

    @property
    def is_playing(self) -> bool:
        """Checks if a game is being played, and so has seats that may hold secrets."""
        presenter = self.presenter
        return presenter is not None and not presenter.sitting.standing.finished

    def way_on_after(self, sitting: AnySitting) -> Action | None:
        """Gets what follows a game that is a heat of the cup."""
        on = go_action(tr("On with the cup"), partial(self._ask, Request.CUP))
        return on if self.cup.keeper.holds(sitting) else None

    def set_game(self, presenter: AnyPresenter | None) -> None:
        """Is told of each game that opens, and of None when it is left."""
        old, self.presenter, self._votes = self.presenter, presenter, {}
        self._has_result = old is not None and old.finale.way_on is not None and old.sitting.standing.finished
        if old:
            self.cup.keeper.note(old.sitting)
            self._followed = [each for each in self._followed if each.parent() is not old]
        if presenter:
            self.lobby.forget_votes()
            presenter.show.moment.dataChanged.connect(self.changed)
            presenter.finale.slides.slide.dataChanged.connect(self.changed)
            presenter.seating.follow_guests()
        self.absences.set_game(presenter)
        self.changed.emit()

    def set_desk(self, prompter: Prompter | None, *, is_free: bool) -> None:
        """Is told whose page the desk shows, whenever another is in front."""
        self.is_desk_free = is_free
        if prompter is not self.cup:
            self.cup.close()
        elif not self.cup.is_open:
            self.cup.open(has_result=self._has_result)
        self._has_result = False
        if self.presenter is None:
            self.lobby.open()
            self.attendance.storyteller.catch_up()
        self.changed.emit()

    def rematch(self, players: tuple[Player, ...], setup: object) -> None:
        """Plays the game again. If guests have come or gone meanwhile, or wait for a turn, it is seated afresh."""
        assert self.presenter
        name = self.presenter.sitting.game.name
        is_for_guests = self.presenter.seating.people()
        is_anyone_waiting = any(self.seat_of(each) is None for each in self.attendance.awake)
        if (self.attendance.guests.moved or is_anyone_waiting) and self.attendance.here and is_for_guests:
            self.lobby.start(name)
        else:
            self._services.requests.begun.emit(name, players, setup, "")

    def people(self) -> list[Player]:
        """Lists the guests, and anyone else who is in the game."""
        others = self.presenter.seating.people() if self.presenter else []
        return [*self.attendance.here, *(each for each in others if not self.attendance.guest(each.id))]

    def teams(self) -> list[Player]:
        return self.presenter.seating.teams() if self.presenter else []

    def seat_of(self, person: PlayerId) -> PlayerId | None:
        return self.presenter.seating.seat_of(person) if self.presenter else None

    @property
    def game_name(self) -> str | None:
        """Gets the game that is open, or else the cup's next."""
        if self.presenter:
            return self.presenter.sitting.game.name
        running = self.cup.keeper.running if self.cup.is_open else None
        return running.game if running and running.leg else None

    def ask(self, person: Player | None, team: Player | None) -> Asked:
        """Gets what a phone is asked. It has a person, or a team, or both."""
        presenter, guest = self.presenter, person and self.attendance.guest(person.id)
        if presenter is None:
            assert person
            return self._between_games(person)
        seat = team.id if team else person and self.seat_of(person.id)
        asked = self._ask_through(presenter, seat) if seat else Asked(self._sitting_out(presenter, person))
        if seat and person and not team and not presenter.is_over:
            on_turn = presenter.seating.person_on_turn(seat)
            if on_turn != person.id and on_turn in self.attendance.awake:
                name = next(each.name for each in self.people() if each.id == on_turn)
                narrates = seat == presenter.seating.narrator()
                text = (
                    tr("{name} narrates for you both.")
                    if narrates
                    else tr("It is {name}’s turn. Pose along!")
                )
                asked = Asked(replace(watching(text.format(name=name)), status=asked.prompt.status))
        if guest and self.absences.missing and not presenter.sitting.is_paused:
            return asked._replace(prompt=self._while_missing(asked.prompt, guest, self.absences.missing))
        if guest and presenter.is_over and not (asked.prompt.go or presenter.sitting.is_paused):
            if self.absences.long_gone and self.attendance.leads(guest.id) and not presenter.finale.way_on:
                return Asked(self.absences.ask_about(self.absences.long_gone))
            return asked._replace(prompt=self._after_the_game(presenter, asked.prompt, guest))
        return asked

    def _between_games(self, person: Player) -> Asked:
        cup, leads = self.cup, self.attendance.leads(person.id)
        if not self.is_desk_free:
            return Asked(watching(tr("You are in. The host is getting things ready.")))
        if leads and self.roll_call.is_due:
            return Asked(self.roll_call.for_a_new_evening())
        is_choosing = not cup.is_open or cup.is_before_a_heat(person.id)
        if leads and self.absences.long_gone and (is_choosing or not cup.is_under_way):
            return Asked(self.absences.ask_about(self.absences.long_gone))
        asked = self._ask_through(cup if cup.is_open else self.lobby, person.id)
        if not cup.is_open and (goal := next_goal(self.attendance.guests.get(person.id))):
            asked = asked._replace(
                prompt=replace(asked.prompt, pictures=[goal_face(goal)._replace(title="")])
            )
        return asked._replace(offers_help=is_choosing)

    def _while_missing(self, prompt: Prompt, guest: Player, missing: Player) -> Prompt:
        """Says whom the game waits for, and lets the leader go on. If it is the leader, the next phone may."""
        if guest.id == missing.id or prompt.is_turn:
            return prompt
        leader = self.attendance.leader_among(
            [each for each in self.attendance.here if each.id != missing.id]
        )
        way_on = self.absences.go_on_without(missing) if leader == guest else None
        if prompt.go or prompt.actions or prompt.secret:
            return replace(prompt, tools=[*filter(None, [way_on]), *prompt.tools], is_turn=way_on is not None)
        note = tr("A computer player would take the seat, until they are back.") if way_on else ""
        waiting = watching(waiting_text([missing.name]))
        return replace(
            waiting,
            go=way_on,
            note=note,
            status=prompt.status,
            is_turn=way_on is not None,
            about=prompt.about,
            tools=prompt.tools,
        )

    def _ask_through(self, prompter: Prompter, viewer: PlayerId) -> Asked:
        if (model := prompter.prompts(viewer)) not in self._followed:
            self._followed.append(model)
            model.dataChanged.connect(self.changed)
        return Asked(model.value, partial(prompter.perform, viewer, model.value))

    def _sitting_out(self, presenter: AnyPresenter, person: Player | None) -> Prompt:
        if person is None:
            return watching()
        if presenter.is_over:
            verdict = self._how_the_bet_went(presenter, person)
            return replace(
                watching(verdict), note="" if presenter.is_together else presenter.standings_text()
            )
        if not presenter.sitting.players:
            return watching(tr("Put your phone down, and pose!"))
        guests, note = self.attendance.guests, tr("Your turn will come.")
        if not self.attendance.guest(person.id):
            back = words_action(tr("Count me in"), partial(guests.welcome, person))
            return replace(watching(tr("You are sitting out.")), tools=[back] if guests.free_colours else [])
        if backed := self.cup.keeper.backed_by(person.id, presenter.sitting):
            title = tr("You sit this heat out. Cheer for {name}!").format(name=backed.name)
            return Prompt(title, pictures=[self.attendance.face_of(backed)._replace(title="")])
        if any(each.id == person.id for each in guests.moved):
            note = tr("You get a seat at the next round or game that has one.")
        return replace(watching(tr("You are sitting out.")), note=note)

    def _how_the_bet_went(self, presenter: AnyPresenter, backer: Player) -> str:
        backed, places = self.cup.keeper.backed_by(backer.id, presenter.sitting), presenter.standing.places
        if backed is None or (seat := self.seat_of(backed.id)) is None:
            return ""
        if acorns := self.cup.keeper.acorns_for_backing(places[seat], places.values()):
            text = tr("{name} won, and you backed them! You get {acorns}.")
            if max(places.values()) == 1:
                text = tr("You backed {name}, and it is a draw. You get {acorns}.")
            return text.format(name=backed.name, acorns=acorns_text(acorns))
        return tr("You backed {name}, who did not win this time.").format(name=backed.name)

    def _after_the_game(self, presenter: AnyPresenter, prompt: Prompt, guest: Player) -> Prompt:
        """Adds the leader's ways on, or the others' votes."""
        leader = self.attendance.leader
        awards = [each for each in [presenter.finale.awards_action()] if each]
        if leader is None or not self.is_desk_free:
            return prompt
        if presenter.finale.way_on:
            if leader == guest:
                return replace(
                    prompt, go=presenter.finale.way_on, tools=[*prompt.tools, *awards], is_turn=True
                )
            return replace(prompt, note=in_lines(prompt.note, waiting_text([leader.name])))
        again, other = (
            presenter.next_game_action(),
            words_action(tr("Another game"), partial(self._ask, Request.LOBBY)),
        )
        if leader == guest:
            votes = [self._votes[each.id] for each in self.attendance.here if each.id in self._votes]
            text = tr("Votes: {again} for a rematch, {other} for another game") if votes else ""
            note = text.format(again=votes.count(True), other=votes.count(False))
            return replace(
                prompt,
                go=other,
                tools=[*prompt.tools, *awards, again],
                note=in_lines(prompt.note, note),
                is_turn=True,
            )
        ballot = [
            words_action(text, partial(self._vote, guest.id, choice), lit=self._votes.get(guest.id) is choice)
            for text, choice in ((tr("Rematch"), True), (tr("Another game"), False))
        ]
        note = tr("{name} picks what comes next. Vote!").format(name=leader.name)
        return replace(prompt, tools=[*prompt.tools, *ballot], note=in_lines(prompt.note, note))

    def _vote(self, guest: PlayerId, wants_rematch: bool) -> None:
        self._votes[guest] = wants_rematch
        self.changed.emit()

    def _ask(self, request: Request) -> None:
        self._services.requests.requested.emit(request)
