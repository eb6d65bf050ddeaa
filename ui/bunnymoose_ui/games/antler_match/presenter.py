"""The game's presenter. Its pad is a mirror, since players enter their own poses."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from bunnymoose.engine.game import Question, Role
from bunnymoose.engine.sitting import Beat
from bunnymoose.games.antler_match.art.place import PLACE
from bunnymoose.games.antler_match.levels import TASKS
from bunnymoose.games.antler_match.records import best_score, note_score
from bunnymoose.games.antler_match.rules import Answer, Entered, Move, Phase, Setup, State, Task, Taught
from bunnymoose.games.bunny_moose.entry.pose_entry import Draft
from bunnymoose.games.bunny_moose.rules.scoring import best_pose
from bunnymoose.staging import durations
from bunnymoose.staging.moment import Moment
from bunnymoose.staging.sounds import Effect
from bunnymoose.staging.sprites import Sprite
from bunnymoose_ui.games.antler_match.camera_answers import CameraAnswers
from bunnymoose_ui.games.antler_match.levels import points
from bunnymoose_ui.games.antler_match.stage import CHECK_SPOT, OWN_POSE, call, layout, level_text, with_a_pad
from bunnymoose_ui.games.bunny_moose.lesson.stage import lesson_backdrop, point_layout
from bunnymoose_ui.games.bunny_moose.pad import draft_picture, hand_actions, tongue_action
from bunnymoose_ui.games.bunny_moose.pictures import pose_picture
from bunnymoose_ui.play.playback import Cue
from bunnymoose_ui.play.presenter import Presenter
from bunnymoose_ui.play.prompt import Action, Group, Prompt, go_action
from bunnymoose_ui.widgets.keys import key_for
from bunnymoose_ui.widgets.pictures import Face
from bunnymoose_ui.widgets.words import tr

_TICKS_FROM = 5


class MatchPresenter(Presenter[Setup, State, Move, State]):
    """Sets each task, takes the pose from the pad or the camera, and keeps the best scores."""

    effects = (Effect.CARD, Effect.YES, Effect.NO, Effect.TICK, Effect.BEST, Effect.FANFARE)

    def prepare(self) -> None:
        self._camera = CameraAnswers(self)
        self._has_begun = False
        # The hands of each answer, by its task's number. A bush in the journal has lost them.
        self._hands: dict[int, Draft] = {}
        self.director.watch(self.camera_feed.on_duty)

    def on_move(self, beats: Sequence[Beat[State]]) -> None:
        self._camera.update(is_undo=self._has_begun and beats[-1].event is None)
        self._has_begun = True

    def set_paused(self, paused: bool) -> None:
        super().set_paused(paused)
        self._camera.watch()

    def on_beat(self, beat: Beat[State]) -> None:
        state = beat.view
        if state.phase is Phase.END:
            for player in [each for each in state.players if not each.bot]:
                note_score(self.household.guests, player, state.setup.first_level, state.stars)

    def stage(self, moment: Moment[State], aspect: float) -> Iterable[Sprite]:
        state = moment.view
        if isinstance(moment.event, Taught):
            return [
                lesson_backdrop(PLACE.backdrop, aspect),
                *point_layout(points(state.level), moment.event.point, aspect),
            ]
        record = (
            best_score(self.household.guests, state.players[0].id, state.setup.first_level)
            if state.players
            else None
        )
        sprites = layout(
            moment, aspect, record, self._hands.get(state.number), by_camera=self.camera_feed.is_on
        )
        if self.audience.value.is_touching and state.phase is Phase.ASK and state.players:
            return with_a_pad(sprites, self._pad_keys(self._draft_of(moment)), aspect)
        return sprites

    def foresee(self) -> Iterable[Moment[State]]:
        """Lists a level's first point, or the best pose as it may be explained: as made, and as missed."""
        state = self.moment.view
        if state.phase in (Phase.WELCOME, Phase.WHY) and len(state.done) in range(0, state.task_count, TASKS):
            yield Moment(Taught(0), replace(state, phase=Phase.DEAL))
        for pose in (best_pose(state.table), None) if state.phase is Phase.ASK else ():
            yield Moment(None, replace(state, phase=Phase.WHY, done=(*state.done, Task(state.table, pose))))

    def cue(self, beat: Beat[State]) -> Cue:
        state = beat.view
        match beat.event:
            case Taught(at):
                point = points(state.level)[at]
                return Cue(point.seconds, [point.text], tune=0.2)
            case Entered(Phase.ASK):
                return Cue(speech=[] if state.number % TASKS else [call(state)], effects=[Effect.CARD])
            case Entered(Phase.WHY):
                task = state.done[-1]
                is_wrong = task.pose is not None and not task.is_perfect
                effect = Effect.YES if task.is_perfect else Effect.NO if state.players else Effect.BEST
                return Cue(2 * durations.SAVOUR if is_wrong else 0, [call(state, is_own=is_wrong)], [effect])
            case Entered(Phase.END):
                return Cue(speech=[call(state)], effects=[Effect.FANFARE])
        return Cue()

    def on_second(self, seconds_left: int) -> None:
        if self.moment.view.phase is Phase.ASK and seconds_left <= _TICKS_FROM:
            self.speaker.play(Effect.TICK)

    def ask_during_the_show(self, before: Prompt) -> Prompt:
        return replace(super().ask_during_the_show(before), groups=())

    def ask(self) -> Prompt:
        state, question = self.sitting.view, next(iter(self.sitting.questions), None)
        if question is None or question.asked is Role.CHANCE or (state.players and not self.questions):
            return Prompt(call(state))
        if question.topic == "answer":
            return self._pad(question)
        (move,) = self.sitting.game.legal_moves(self.sitting.state, question)
        text = tr("Show the answer") if state.phase is Phase.ASK else tr("Go on")
        actions, is_own = [], self.moment.pointed == OWN_POSE
        if state.phase is Phase.WHY and (task := state.done[-1]).pose and not task.is_perfect:
            actions = [
                Action(
                    Face(
                        draft_picture(hands, state.players[0].colour, mirror=True)
                        if what and (hands := self._hands.get(state.number))
                        else pose_picture(pose, None, mirror=True),
                        title,
                        title,
                        key=key_for(at),
                        lit=is_own == bool(what),
                    ),
                    partial(self.point_at, what),
                )
                for at, (pose, title, what) in enumerate(
                    (
                        (task.pose, tr("Your pose"), OWN_POSE),
                        (best_pose(task.table), tr("The best pose"), None),
                    )
                )
            ]
        return Prompt(call(state, is_own=is_own), [Group(actions)], go_action(text, partial(self.play, move)))

    def _draft_of(self, moment: Moment[State]) -> Draft:
        """Gets the pose so far. It is kept as what is pointed at, so that the stage shows it."""
        return moment.pointed if isinstance(moment.pointed, Draft) else Draft()

    def _pad_keys(self, draft: Draft) -> list[Action]:
        return [
            *hand_actions(
                draft, lambda side, hand: self.point_at(draft.with_hand(side, hand)), is_mirror=True
            ),
            tongue_action(
                partial(self.point_at, replace(draft, tongue=not draft.tongue)), is_out=draft.tongue
            ),
        ]

    def _pad(self, question: Question) -> Prompt:
        draft = self._draft_of(self.moment)
        check = go_action(tr("Check"), partial(self._answer, question, draft))._replace(spot=CHECK_SPOT)
        keys = [Group(self._pad_keys(draft))]
        return Prompt(tr("Pick both hands, as in a mirror."), keys, check if draft.is_whole else None)

    def _answer(self, question: Question, draft: Draft) -> None:
        self._hands[self.sitting.view.number] = draft
        self.play(Answer(question.id, draft.pose))

    def status(self, view: State) -> str:
        return level_text(view)

    def moment_name(self) -> str | None:
        state = self.moment.view
        if state.phase is Phase.END or state.number:
            return "end" if state.phase is Phase.END else None
        return "lesson" if isinstance(self.moment.event, Taught) else state.phase.value
