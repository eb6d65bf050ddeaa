"""The desk during a game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from bunnymoose.art.creatures import portrait
from bunnymoose.game import Question
from bunnymoose.games.moose_dance import rules
from bunnymoose.games.moose_dance.art import dancers
from bunnymoose.games.moose_dance.rules import (
    Amend,
    Answered,
    Entered,
    Guess,
    Look,
    Move,
    Phase,
    Pick,
    Setup,
    State,
    Unmasking,
    View,
)
from bunnymoose.players import Player, PlayerId
from bunnymoose.sitting import Beat
from bunnymoose.sounds import Effect
from bunnymoose_ui import durations
from bunnymoose_ui.desk.keys import key_for
from bunnymoose_ui.desk.tile import Face
from bunnymoose_ui.games.moose_dance.role_card import RoleCard, role_face
from bunnymoose_ui.games.moose_dance.stage import layout
from bunnymoose_ui.games.moose_dance.words import call, waiting
from bunnymoose_ui.phones.screen import Screen, watching
from bunnymoose_ui.pictures import svg
from bunnymoose_ui.stage.sprites import Sprite
from bunnymoose_ui.table.ending import final_ask, final_cue
from bunnymoose_ui.table.mending import Mending, columns_for, player_face
from bunnymoose_ui.table.page import Moment, TablePage
from bunnymoose_ui.table.script import Ask, Choice, Cue, Go
from bunnymoose_ui.words import tr

_SOUNDS = {Phase.POINT: Effect.HORN, Phase.SCORE: Effect.BEST, Phase.GUESS: Effect.BET}
_QUIET = (Phase.COUNT_IN, Phase.DANCE, Phase.POINT)
_HOLD_KEYS = (Qt.Key.Key_Space,)


class DancePage(TablePage[Setup, State, Move, View]):
    effects = (*_SOUNDS.values(), Effect.POSE, Effect.BEAT, Effect.TICK, Effect.DRUMROLL, Effect.FANFARE)

    def prepare(self) -> None:
        self.card = RoleCard()
        self.card.held.connect(self._hold_card)
        self.mending = Mending(self, self._amendments)
        # The question of whoever has looked at the card, and may now go on.
        self._seen: Question | None = None
        self._is_held = False

    def stage(self, moment: Moment[View], aspect: float) -> Iterable[Sprite]:
        return layout(moment, aspect)

    def foresee(self) -> Iterable[Moment[View]]:
        """From the view alone, so that the drawing takes as long whoever the moose is."""
        view = self.moment.view
        if up := waiting(view):
            ids = [player.id for player in view.players]
            yield Moment(None, replace(view, done=(*view.done, up.id)))
            if view.phase is Phase.GUESS:
                yield Moment(None, replace(view, guesses=dict(zip(ids, ids, strict=True))))
        if view.phase not in (Phase.REVEAL, Phase.END):
            phase = Phase.LOOK if view.phase is Phase.SCORE else rules.FOLLOWING[view.phase]
            yield Moment(None, replace(view, phase=phase, done=()), seconds_left=rules.COUNT_SECONDS)

    def cue(self, beat: Beat[View]) -> Cue:
        phase = beat.view.phase
        tune = 0 if phase in _QUIET else Cue().tune
        match beat.event:
            case Entered(Phase.END):
                return final_cue(beat.view.players, rules.standing(beat.view))
            case Entered():
                seconds = durations.LOOK if phase in (Phase.COUNT_IN, Phase.POINT) else 0
                return Cue(seconds, [call(phase)], [_SOUNDS[phase]] if phase in _SOUNDS else [], tune)
            case Unmasking():
                return Cue(durations.SAVOUR, effects=[Effect.DRUMROLL], tune=0)
            case Answered():
                return Cue(effects=[Effect.POSE])
        return Cue(tune=tune)

    def on_second(self, seconds_left: int) -> None:
        self.speaker.play(Effect.BEAT if self.moment.view.phase is Phase.DANCE else Effect.TICK)

    def press(self, event: QKeyEvent) -> None:
        if self.asked.front is self.card and event.key() in _HOLD_KEYS:
            self._hold_card(True)
        else:
            super().press(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in _HOLD_KEYS and not event.isAutoRepeat():
            self._hold_card(False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange:
            self._hold_card(False)

    def event(self, event: QEvent) -> bool:
        # The key may come up in another window, where we would never hear of it.
        if event.type() == QEvent.Type.WindowDeactivate:
            self._hold_card(False)
        return super().event(event)

    def _hold_card(self, is_held: bool) -> None:
        if is_held != self._is_held:
            self._is_held = is_held
            self._seen = self.questions[0] if is_held else self._seen
            self.refresh()

    def ask(self) -> Ask:
        view = self.sitting.view
        if view.phase is Phase.END:
            return final_ask(view.players, self.sitting.standing)
        if mending := self.mending.ask():
            return mending
        question = next((each for each in self.questions if not each.optional), None)
        if question is None:
            return Ask(call(view.phase))
        return (
            self._look(question, view.player(question.asked))
            if view.phase is Phase.LOOK
            else self._offer(question)
        )

    def ask_phone(self, player: Player) -> Screen:
        view, is_moose = self.sitting.view, self.sitting.secret(player.id)
        question = next((each for each in self.questions if each.asked == player.id), None)
        if self.playback.is_playing or view.phase is Phase.END:
            return watching()
        if view.phase not in (Phase.LOOK, Phase.READY):
            return self.on_phone(self._offer(question)) if question else watching(call(view.phase))
        if question and view.phase is Phase.LOOK:
            ask = Ask(
                tr("Hide your phone, and see what you are."),
                go=Go(tr("I have seen it (Enter)"), partial(self.play, Look(question.id))),
            )
        else:
            ask = self._offer(question) if question else Ask(tr("Wait for the others."))
        cover = Face(svg(portrait, player.colour), "", tr("Press and hold here"))
        return replace(self.on_phone(ask), picture=cover, held=role_face(player, bool(is_moose)))

    def _offer(self, question: Question) -> Ask:
        view = self.sitting.view
        player = view.player(question.asked)
        if view.phase is Phase.PICK:
            choices = [
                Choice(
                    Face(picture, title, title, key=key_for(is_moose)),
                    partial(self.play, Pick(question.id, is_moose)),
                )
                for is_moose, picture, title in (
                    (False, svg(dancers.hiding_bunny), tr("Bunny")),
                    (True, svg(dancers.dancing_moose, 0), tr("Moose")),
                )
            ]
            return Ask(tr("{name}, choose while nobody looks.").format(name=player.name), choices)
        if view.phase is Phase.GUESS:
            choices = self._targets(player.id, partial(Guess, question.id))
            return Ask(
                tr("Whom does {name} point at?").format(name=player.name), choices, columns_for(len(choices))
            )
        words = {Phase.READY: tr("Start the dance (Space)"), Phase.REVEAL: tr("Reveal (Space)")}
        (move,) = self.sitting.game.legal_moves(self.sitting.state, question)
        go = Go(words.get(view.phase, tr("Go on (Space)")), partial(self.play, move))
        return Ask(call(view.phase), self.mending.offer(), 1, go=go)

    def _look(self, question: Question, player: Player) -> Ask:
        is_shown = self._is_held and question == self._seen
        self.card.show_role(player, bool(self.sitting.secret(player.id)) if is_shown else None)
        is_done = question == self._seen and not self._is_held
        go = Go(tr("I have seen it (Enter)"), partial(self.play, Look(question.id))) if is_done else None
        text = tr("{name}, come to the laptop. Everyone else, look away!")
        return Ask(
            (tr("{name} is looking on a phone.") if player.id in self.phoned else text).format(
                name=player.name
            ),
            go=go,
            front=self.card,
        )

    def _targets(
        self, player: PlayerId, move: Callable[[PlayerId], Move], old: PlayerId | None = None
    ) -> list[Choice]:
        """Everyone keeps their key from guess to guess."""
        return [
            Choice(
                player_face(each, at),
                partial(self.play, move(each.id)),
                spot=("face", each.id),
                is_enabled=each.id not in (player, old),
            )
            for at, each in enumerate(self.sitting.players)
        ]

    def _amendments(self, question: Question, player: PlayerId) -> Sequence[Choice]:
        return self._targets(player, partial(Amend, question.id, player), self.sitting.view.guesses[player])

    def status(self, view: View) -> str:
        return tr("Round {number}").format(number=view.number)

    def moment_name(self) -> str | None:
        view = self.moment.view
        return view.phase.value.replace("-", "") if view.number == 1 or view.phase is Phase.END else None
