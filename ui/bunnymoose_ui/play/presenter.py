"""The base of every game's presenter, which stands between the sitting and all that shows it."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic, NamedTuple

from PySide6.QtCore import Signal

from bunnymoose.engine.game import MoveT, Party, Question, Role, SetupT, StateT, ViewT
from bunnymoose.engine.players import Player, PlayerId
from bunnymoose.engine.replay import Replay
from bunnymoose.engine.sitting import Beat, Sitting
from bunnymoose.household.household import Household
from bunnymoose.staging.moment import Moment
from bunnymoose.staging.sounds import Effect
from bunnymoose.staging.sprites import SCENERY, Sprite
from bunnymoose.storage.settings import Settings
from bunnymoose_ui.devices.camera_feed import CameraFeed
from bunnymoose_ui.devices.sound.speaker import Speaker
from bunnymoose_ui.play.album import Album
from bunnymoose_ui.play.common_prompts import desk_tools, far_back_prompt, replay_prompt, request_action
from bunnymoose_ui.play.ending import place_text, result_prompt, standings_text
from bunnymoose_ui.play.finale import Finale
from bunnymoose_ui.play.playback import Cue
from bunnymoose_ui.play.prompt import Action, Prompt, go_action, waiting_text, watching, words_action
from bunnymoose_ui.play.prompter import Prompter
from bunnymoose_ui.play.seating import Seating
from bunnymoose_ui.play.show import Show
from bunnymoose_ui.play.slide_show import Slides
from bunnymoose_ui.stage.director import Director
from bunnymoose_ui.widgets.keys import ANY_CHARACTER, REMATCH
from bunnymoose_ui.widgets.models import ValueModel
from bunnymoose_ui.widgets.requests import Request
from bunnymoose_ui.widgets.words import in_lines, tr


class Services(NamedTuple):
    """What the app lends a presenter. `awards` and `charts` make slides for after the game."""

    settings: Settings
    household: Household
    speaker: Speaker
    album: Album
    awards: Slides = tuple
    charts: Slides = tuple
    camera_feed: CameraFeed | None = None
    # What follows the podium, if not a rematch.
    way_on: Action | None = None
    # Lists the ways to go on without someone, or to give them their seat back.
    seat_changes: Callable[[], Sequence[Action]] = tuple


class Audience(NamedTuple):
    """How the room takes part."""

    # It watches the desk's screen.
    is_shared: bool = False
    # The seats whose phones are listening.
    phoned: frozenset[PlayerId] = frozenset()
    # The TV is a whiteboard, on which moves are made.
    is_touching: bool = False
    can_be_joined: bool = False


class Presenter(Prompter, Generic[SetupT, StateT, MoveT, ViewT]):
    """Says what each viewer is asked, and makes their moves. It lives as long as the sitting, and has no widgets.

    A game overrides what it needs, down to `rematch`.
    """

    # A Request for the app, the name of one of the game's own pages, and a rematch's players and set-up.
    requested = Signal(object)
    page_wanted = Signal(str)
    rematch_wanted = Signal(object, object)

    # The effects that the game uses, which are loaded ahead so that they start at once.
    effects: Collection[Effect] = ()

    def prepare(self) -> None:
        """Makes whatever the other methods need. It is called first."""

    @property
    def is_together(self) -> bool:
        """Checks if all play on one side, so that nobody is ranked."""
        return False

    def stage(self, moment: Moment[ViewT], aspect: float) -> Iterable[Sprite]:
        """Lays out the stage. It is also called for moments to come, to draw ahead."""
        raise NotImplementedError

    def cue(self, beat: Beat[ViewT]) -> Cue:
        """Says how a beat sounds. Of one with no event, only the tune counts."""
        raise NotImplementedError

    def ask(self) -> Prompt:
        """Makes the desk's prompt, once the show is at rest and so level with the sitting."""
        raise NotImplementedError

    def ask_during_the_show(self, before: Prompt) -> Prompt:
        """Keeps the desk's last actions in their places, greyed, so that nothing jumps."""
        groups = [
            group._replace(actions=[each._replace(is_enabled=False) for each in group.actions])
            for group in before.groups
        ]
        skip = words_action("", self.skip, ANY_CHARACTER)
        spoken = " ".join(self.show.cue(Beat(self.moment.event, self.moment.view)).speech)
        return Prompt(" ", groups, go_action(tr("Skip"), self.skip), keys=[skip], spoken=spoken)

    def ask_phone(self, player: PlayerId) -> Prompt:
        """Gives a phone the desk's prompt, if that is for its player. A game with secrets overrides this.

        Its taps count for as long as the same questions are asked of the player, unless it has an `about`.
        """
        if any(each.asked == player for each in self.questions[:1]):
            prompt = self.ask()
            return replace(prompt, title=self.your_turn() or prompt.title)
        return self.waiting()

    def your_turn(self) -> str:
        """Gets the title for a phone that has the desk's prompt, if the desk's title names its player."""
        return ""

    def ask_viewer(self, viewer: Party) -> Prompt:
        """Picks among the three methods above. A game that also asks during its show overrides this instead."""
        if isinstance(viewer, Role):
            return self.ask_during_the_show(self.prompts(viewer).value) if self.is_showing else self.ask()
        prompt = (
            watching() if self.is_showing else self.result(viewer) if self.is_over else self.ask_phone(viewer)
        )
        asked = [each.id for each in self.questions if each.asked == viewer]
        return replace(prompt, about=f"{self.standing.turns}/{prompt.about or asked}")

    def standing_text(self, player: PlayerId) -> str:
        """Says on a phone how its player is doing."""
        return "" if self.is_together else place_text(self.standing.places, player)

    def score_text(self, player: PlayerId) -> str:
        """Gets a player's score for the standings, if the game has one to tell."""
        return ""

    def tie_text(self, player: PlayerId) -> str:
        """Says why a player finished behind someone with whom they seem level."""
        return ""

    def status(self, view: ViewT) -> str:
        return ""

    def foresee(self) -> Iterable[Moment[ViewT]]:
        """Lists moments that may follow the next move. Their pictures are drawn ahead, and never shown."""
        return ()

    def arrange(self, beats: Sequence[Beat[ViewT]]) -> Sequence[Beat[ViewT]]:
        """Gets the beats to show now. A game may keep some back, and add them to those of a later move."""
        return beats

    def on_move(self, beats: Sequence[Beat[ViewT]]) -> None:
        """Is told of each move, undo and redo, before its first beat is shown."""

    def on_beat(self, beat: Beat[ViewT]) -> None:
        """Is told of each beat, as it is shown."""

    def on_stand_ins(self) -> None:
        """Is told when a computer player has taken a seat over, or has given it back."""

    def on_second(self, seconds_left: int) -> None:
        """Is told of each number in a countdown."""

    def close(self) -> None:
        """Is told that the game has been left."""

    @property
    def is_lingering(self) -> bool:
        """Checks if the stage is staying on something for a while, though the show of the move is over."""
        return False

    def stop_lingering(self) -> None:
        """Turns to what comes next without the wait."""

    def moment_name(self) -> str | None:
        """Gets what `demo` calls a picture of this moment, or None if it takes none.

        A moment of two kinds has both names, with a space between them.
        """
        raise NotImplementedError

    def next_game_action(self) -> Action:
        return words_action(tr("Rematch"), lambda: self.rematch_wanted.emit(*self.rematch()), REMATCH)

    def rematch(self) -> tuple[tuple[Player, ...], SetupT]:
        """Gets the players and the set-up of the next game, which the next player starts."""
        players = self.sitting.players
        return players[1:] + players[:1], self.sitting.setup

    def __init__(self, sitting: Sitting[SetupT, StateT, MoveT, ViewT], services: Services) -> None:
        super().__init__()
        self.sitting, self.settings, self.household, self.speaker, self.album = sitting, *services[:4]
        self.services, self.camera_feed = services, services.camera_feed or CameraFeed(self)
        self.audience, self.seating = ValueModel(self, Audience()), Seating(self, sitting)
        # As far as the show has told it.
        self.standing = sitting.standing
        # How many undos and redos there have been.
        self._jumps = 0
        # Who is being asked whether to drop the redo, and the move that they wanted.
        self._held_back: tuple[Party, MoveT | None] | None = None
        slides = services.awards, services.charts
        self.finale = Finale(self, sitting, self.album, slides, services.way_on, is_together=self.is_together)
        self.director = Director(self, self._layout, self.finale.slides.slide, self.audience)
        self.show: Show[ViewT] = Show(self, sitting, self.speaker, self.director)
        self.prepare()
        self.speaker.prepare_effects(self.effects)
        self.show.playback.stepped.connect(self._show_step)
        self.finale.slides.slide.dataChanged.connect(self.refresh)
        sitting.guards_redo = True
        self.show.start()

    @property
    def moment(self) -> Moment[ViewT]:
        return self.show.moment.value

    @property
    def is_showing(self) -> bool:
        return self.show.playback.is_playing

    @property
    def is_over(self) -> bool:
        """Checks if the game is finished, and the room has seen how."""
        return self.standing.finished and not self.is_showing

    @property
    def phoned(self) -> frozenset[PlayerId]:
        return self.audience.value.phoned

    @property
    def is_shared(self) -> bool:
        return self.audience.value.is_shared

    @property
    def questions(self) -> list[Question]:
        """Lists the open questions that people answer, with those of people who have no phone first."""
        sitting, machines = self.sitting, (Role.CHANCE, Role.CLOCK)
        asked = [
            each
            for each in sitting.questions
            if each.asked not in machines and not sitting.is_for_a_bot(each)
        ]
        return sorted(asked, key=lambda question: (question.optional, question.asked in self.phoned))

    def sets_the_pace(self, player: PlayerId, in_turn: Iterable[Player]) -> bool:
        """Checks if a phone gets the button that is asked of the first person. If they have no phone, all do."""
        first = next((each.id for each in in_turn if not each.bot), None)
        return first == player or first not in self.phoned

    def whom_we_wait_for(self) -> str:
        asked = {each.asked for each in self.questions if not each.optional} - self.sitting.bots.keys()
        return waiting_text([each.name for each in self.sitting.players if each.id in asked])

    def waiting(self, title: str = "") -> Prompt:
        """Makes the prompt for a phone that waits for others, and says for whom."""
        text = self.whom_we_wait_for()
        return replace(watching(title or text), note=text if title else "")

    def result(self, player: PlayerId) -> Prompt:
        if self.is_together:
            return watching(self.ask().title)
        prompt = result_prompt(
            next(each for each in self.sitting.players if each.id == player), self.standing
        )
        return replace(prompt, note=in_lines(self.tie_text(player), self.standings_text()))

    def standings_text(self) -> str:
        return standings_text(self.sitting.players, self.standing.places, self.score_text)

    def play(self, move: MoveT) -> None:
        """Makes a move as whoever is acting. One whose question has closed is let pass, like a key pressed twice."""
        actor = self._actor or Role.DESK
        question = next((each for each in self.sitting.questions if each.id == move.question), None)
        if question is None:
            return
        if self.sitting.is_far_back:
            self.ask_about_redo(actor, move)
        elif isinstance(actor, Role) or actor == question.asked:
            self.sitting.play(actor, move)
        else:
            self.sitting.play(Role.DESK, move, phone=actor)

    def play_for_the_camera(self, move: MoveT) -> None:
        """Makes a move that the camera proposes. It never drops a long redo."""
        if not self.sitting.is_far_back and any(each.id == move.question for each in self.sitting.questions):
            self.sitting.play(Role.DESK, move, camera=True)

    def ask_about_redo(self, viewer: Party = Role.DESK, move: MoveT | None = None) -> None:
        self._held_back = viewer, move
        self.refresh()

    def point_at(self, pointed: Hashable | None) -> None:
        self.show.point_at(pointed)
        self.refresh()

    def set_audience(self, audience: Audience) -> None:
        self.audience.set(audience)
        self.refresh()

    def set_stand_ins(self, bots: Mapping[PlayerId, str]) -> None:
        if bots != self.sitting.stand_ins:
            self.sitting.stand_ins = bots
            self.show.recast()
            self.on_stand_ins()
            self.refresh()

    def skip(self) -> None:
        self.show.skip()

    def set_paused(self, paused: bool) -> None:
        self.finale.slides.is_paused = paused
        self.show.set_paused(paused)
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        if self._actor is None:
            self.director.foreseen.emit(self.layout_ahead)

    def layout_ahead(self, aspect: float) -> Iterator[Sprite]:
        """Lays out, one by one as they are asked for, the moments that are to come and those that may follow."""
        for beat in list(self.show.playback.waiting):
            yield from self.stage(Moment(beat.event, beat.view), aspect)
        for moment in self.foresee():
            yield from self.stage(moment, aspect)

    def _layout(self, aspect: float) -> Iterable[Sprite]:
        slide = self.finale.slides.slide.value
        sprites = self.stage(self.moment, aspect)
        return [*(each for each in sprites if each.z < SCENERY), *slide.layout(aspect)] if slide else sprites

    def _show_step(self, beat: Beat[ViewT], snap: bool) -> None:
        self._jumps, self._held_back = self._jumps + snap, None
        if not self.is_showing:
            self.standing = self.sitting.standing
        self.finale.slides.close()
        self.refresh()

    def make_prompt(self, viewer: Party) -> Prompt:
        if isinstance(self.sitting, Replay):
            prompt = replay_prompt(self.sitting, self.requested.emit) if viewer is Role.DESK else watching()
        elif viewer is not Role.DESK and self.sitting.is_paused:
            prompt = watching(tr("Paused"))
        elif viewer in self.sitting.bots:
            # Its player has left, and a computer plays the seat.
            prompt = watching()
        elif self._held_back and viewer in (Role.DESK, self._held_back[0]):
            stay = partial(self.show.play, [Beat(None, self.sitting.view)])
            prompt = far_back_prompt(drop=self._drop_redo, stay=stay, redo=self.sitting.redo_all)
        else:
            prompt = self.ask_viewer(viewer)
        # After an undo the same question is asked again, and a late tap must not answer it.
        prompt = replace(prompt, about=f"{self._jumps}/{self.sitting.is_paused}/{prompt.about}")
        if isinstance(viewer, Role):
            return self._with_strip(prompt)
        is_asked = any(each.asked == viewer and not each.optional for each in self.questions)
        is_due = not (self.is_showing or self.sitting.is_paused) or self._prompts[viewer].value.is_turn
        return replace(prompt, status=self.standing_text(viewer), is_turn=is_asked and is_due)

    def _with_strip(self, prompt: Prompt) -> Prompt:
        sitting, slide, ask = self.sitting, self.finale.slides.slide.value, self.requested.emit
        tools = [] if sitting.is_replay else desk_tools(sitting, ask)
        if tools and self.audience.value.can_be_joined:
            tools.insert(3, request_action(tr("Invite"), ask, Request.CODE, tr("Show the code to join by")))
        if sitting.standing.finished and prompt.go is None:
            prompt = self.finale.add_to(prompt, None if sitting.is_replay else self.next_game_action())
        return replace(
            prompt,
            tools=[*tools, *prompt.tools, *self.services.seat_changes()],
            status=prompt.status or self.status(self.moment.view),
            spoken=slide.spoken if slide else prompt.spoken,
        )

    def _drop_redo(self) -> None:
        move = self._held_back and self._held_back[1]
        self.sitting.allow_dropping_redo()
        if move:
            self.play(move)
