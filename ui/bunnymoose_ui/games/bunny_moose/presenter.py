"""The main game's presenter."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bunnymoose.art.creatures import Mood, portrait
from bunnymoose.engine.game import Party, Role
from bunnymoose.engine.players import Player, PlayerId
from bunnymoose.engine.sitting import Beat
from bunnymoose.games.bunny_moose.entry.move_maker import MoveMaker, narrator_of
from bunnymoose.games.bunny_moose.options.choices import FIRST_GAME, rematch
from bunnymoose.games.bunny_moose.options.poem_order import note_read
from bunnymoose.games.bunny_moose.options.surprises import twist_now
from bunnymoose.games.bunny_moose.pieces.poses import Animal
from bunnymoose.games.bunny_moose.rules import events
from bunnymoose.games.bunny_moose.rules.moves import Move
from bunnymoose.games.bunny_moose.rules.setup import Setup
from bunnymoose.games.bunny_moose.rules.state import Phase, State
from bunnymoose.games.bunny_moose.rules.views import InHand, View
from bunnymoose.games.bunny_moose.show.rows import Extras, PlayerRow, Shown, shown_of
from bunnymoose.household.people import HOST
from bunnymoose.staging.moment import Moment
from bunnymoose.staging.sprites import Sprite
from bunnymoose.storage.preferences import OWN_POSES
from bunnymoose_ui.games.bunny_moose.camera_poses import CameraPoses
from bunnymoose_ui.games.bunny_moose.camera_seats import CameraSeats
from bunnymoose_ui.games.bunny_moose.cues import EFFECTS, cue_for, race_seconds, roll_call, seats_speech
from bunnymoose_ui.games.bunny_moose.hands_free import HandsFree
from bunnymoose_ui.games.bunny_moose.messages import event_text, moment_name, whose_round
from bunnymoose_ui.games.bunny_moose.models import Models
from bunnymoose_ui.games.bunny_moose.own_poses import OwnPoses
from bunnymoose_ui.games.bunny_moose.pictures import pose_picture
from bunnymoose_ui.games.bunny_moose.pose_prompts import PosePrompts
from bunnymoose_ui.games.bunny_moose.reader import PoemReader
from bunnymoose_ui.games.bunny_moose.round_news import round_news, tie_text
from bunnymoose_ui.games.bunny_moose.round_prompts import RoundPrompts
from bunnymoose_ui.games.bunny_moose.running_order import with_scenes
from bunnymoose_ui.games.bunny_moose.seating import MainSeating
from bunnymoose_ui.games.bunny_moose.show_extras import ShowExtras
from bunnymoose_ui.games.bunny_moose.stage.layout import layout
from bunnymoose_ui.games.bunny_moose.stage.piles import is_card
from bunnymoose_ui.games.bunny_moose.stage.roll_call import call_words
from bunnymoose_ui.games.bunny_moose.stage.seen import hold_text
from bunnymoose_ui.play.common_prompts import request_action, undo_action
from bunnymoose_ui.play.ending import place_text
from bunnymoose_ui.play.playback import Cue
from bunnymoose_ui.play.presenter import Presenter
from bunnymoose_ui.play.prompt import Action, DeskLayout, Prompt, go_action, watching, words_action
from bunnymoose_ui.play.prompter import Scoreboard
from bunnymoose_ui.widgets.keys import REMATCH
from bunnymoose_ui.widgets.languages import language_code
from bunnymoose_ui.widgets.models import ValueModel
from bunnymoose_ui.widgets.pictures import Face, svg
from bunnymoose_ui.widgets.requests import Request
from bunnymoose_ui.widgets.words import in_lines, tr

WHY_KEY, REGROUP_KEY, REVIEW_KEY = "W", "C", "V"


class MainPresenter(Presenter[Setup, State, Move, View]):
    """Runs the bet, the deal, the freeze and the scoring, for the desk and for each phone."""

    effects = EFFECTS
    seating: MainSeating

    def prepare(self) -> None:
        is_try_it_now = self.sitting.setup.taster and not self.sitting.is_replay
        self._extras = ShowExtras(
            self, self.settings, self.sitting.header.id, self._turn_to_the_seats, is_try_it_now=is_try_it_now
        )
        self._by_camera: dict[str, Any] = {}
        self.moves = MoveMaker(self.sitting, self.play)
        self.own = OwnPoses(self, self.sitting, self.moves, self.refresh)
        self.models = Models(self.show.moment, self._shown_at)
        self.seating = MainSeating(self, self.sitting, self.household, self.moves, lambda: self.is_showing)
        self.reader = PoemReader(
            self, self.settings, self.speaker, self.moves.go_on, is_silent=self.sitting.is_replay
        )
        self.poses = PosePrompts(
            self.sitting,
            self.show,
            self._has_a_mirror,
            self.models,
            self.moves,
            self.own,
            lambda: self._actor,
        )
        pause = partial(self.requested.emit, Request.PAUSE)
        self._rounds = RoundPrompts(self.show, self.settings, self.moves, self.reader, pause)
        self._prepare_camera()
        self.audience.dataChanged.connect(self._show_extras)
        self.scoreboard = Scoreboard(self.models.players, self.models.past_rounds, self.moves.go_back)
        # What the pad on a whiteboard has lit, and which way round it is.
        self._draft = ValueModel[object](self, None)
        self.director.watch(self._draft)
        self.director.watch(
            self.models.players, self.models.piles, self.models.lines, self.models.trail, self.models.round
        )
        # With one screen, whether the standings are shown in place of the stage.
        self._is_reviewing = False
        self._had_phone_in_this_deal = False

    def _prepare_camera(self) -> None:
        feed, moves = self.camera_feed, MoveMaker(self.sitting, self.play_for_the_camera)
        seats = self.seats = CameraSeats(self.seating, self.show, feed, self.speaker)
        self.camera = CameraPoses(self.sitting, seats, self.show, self.services, self.poses.entry, moves)
        self.hands_free = HandsFree(self.sitting, seats, feed, moves, lambda: self._is_busy)
        seats.changed.connect(self._follow_roll_call)
        self.camera.saw.connect(self._show_extras)
        self.camera.entered.connect(self.refresh)
        self.hands_free.changed.connect(self._show_extras)
        self.hands_free.changed.connect(super().refresh)
        self.hands_free.again_wanted.connect(self._play_again)

    def close(self) -> None:
        self.camera.close()
        self.hands_free.restart()
        # It is deleted later, and a reading may come before then.
        self.camera_feed.read.disconnect(self.hands_free.follow)

    @property
    def _is_busy(self) -> bool:
        """Checks if the show or a person is in the middle of something."""
        is_entering = self.camera.is_pending or self.poses.entry.current or self.own.changing or self.own.wish
        return bool(self.is_showing or is_entering or self._is_reviewing or self.finale.slides.slide.value)

    def _has_a_mirror(self) -> bool:
        """Checks if whoever is at the desk's pad looks the same way as the players."""
        return self.is_shared or self.audience.value.is_touching or self.seats.is_hands_free

    @property
    def _has_narrators_phone(self) -> bool:
        return narrator_of(self.sitting.view) in self.phoned

    @property
    def faces_the_room(self) -> bool:
        """Checks if the room can see the desk. With the narrator on a phone, it may be turned round."""
        may_be_turned = self._had_phone_in_this_deal and self.director.overlays.value.is_camera_on
        return self.is_shared or self._has_narrators_phone or may_be_turned or self.seats.is_hands_free

    def stage(self, moment: Moment[View], aspect: float) -> Iterable[Sprite]:
        if moment is not self.moment:
            return layout(self._shown_at(moment), aspect)
        sprites = layout(self.models.shown, aspect)
        if self.audience.value.is_touching and self.poses.entry.row and self._is_frozen:
            return [*(each for each in sprites if not is_card(each)), *self.poses.touch_pad(aspect)]
        return sprites

    @property
    def _is_frozen(self) -> bool:
        return self.moment.view.phase is Phase.FREEZE and not isinstance(self.moment.event, events.Bam)

    def foresee(self) -> Iterable[Moment[View]]:
        beats = self.moves.foresee()
        return (Moment(beat.event, beat.view) for beat in (self.arrange(beats) if beats else ()))

    def arrange(self, beats: Sequence[Beat[View]]) -> Sequence[Beat[View]]:
        return with_scenes(beats, twist_now(beats[-1].view, self.settings))

    def layout_ahead(self, aspect: float) -> Iterator[Sprite]:
        """Adds the hunter all through a deal, so that drawing him ahead tells nothing of when he comes."""
        yield from super().layout_ahead(aspect)
        if self.moment.view.phase is Phase.DEAL:
            yield from self.stage(Moment(events.Bam(), replace(self.moment.view, phase=Phase.FREEZE)), aspect)

    def cue(self, beat: Beat[View]) -> Cue:
        gives_bam = self.faces_the_room and not self._has_narrators_phone
        return cue_for(beat, self.reader, self._extras_at(beat.view), gives_bam=gives_bam)

    def on_move(self, beats: Sequence[Beat[View]]) -> None:
        last = beats[-1]
        self._extras.update(beats)
        self.reader.stop()
        self.reader.is_waiting, self._is_reviewing = last.event is None, False
        had_phone = self._had_phone_in_this_deal or self._has_narrators_phone
        self._had_phone_in_this_deal = had_phone and last.view.phase is Phase.DEAL
        if not self.cue(beats[0]).lets_speech_run_on:
            self.speaker.hush()
        if isinstance(last.event, events.Laid) and last.view.laid == 1:
            note_read(self.settings, last.view.poem)
        if len(last.view.rounds) == 1 and last.view.options.first_game:
            self.settings.set(FIRST_GAME, False)
        if isinstance(beats[0].event, events.TurnedUp) and (view := beats[0].view).members:
            everyone = [each.name for team in view.members.values() for each in team]
            up = [member.name for team in view.seats if (member := view.member_on_turn(team))]
            self.household.groups.note_up(up, everyone)
        if isinstance(last.event, events.Bam):
            self.album.snap(last.view.round_number)
        self.own.update(beats)
        self._extras.note_authors(self.own.authors, self.sitting.moves[-1:])
        self.poses.update(beats)
        self.seats.update(beats)
        self.camera.update(beats)
        self.hands_free.restart()
        self._note_camera()

    def on_beat(self, beat: Beat[View]) -> None:
        if isinstance(beat.event, events.Rotated):
            self._extras.stay_on_the_race(race_seconds(self.cue(beat).speech))
        if beat.event is None and not self.sitting.moves and (names := roll_call(beat.view)):
            self.speaker.say(*names)
        self._read(beat.view)
        self.camera.enter_soon()
        self.seating.follow_guests()

    def on_stand_ins(self) -> None:
        self.poses.follow(self.sitting.view)
        if not self.reader.reads(self.sitting.view):
            self.reader.stop()
        self._read(self.moment.view)

    def refresh(self) -> None:
        """Also lights, on the stage, the player whom the pad is on."""
        self.hands_free.follow()
        current = self.poses.entry.current
        is_due = self.moment.view.phase is Phase.FREEZE and self._is_on_pad and not self.camera.is_pending
        if is_due and self.moment.pointed != current:
            self.show.point_at(current)
        if self.audience.value.is_touching:
            self._draft.set(
                (self.poses.entry.draft(current) if current else None, self.poses.is_mirror(Role.DESK))
            )
        super().refresh()

    def set_paused(self, paused: bool) -> None:
        """Pauses or goes on. A line that a pause cuts off is read again from its start."""
        super().set_paused(paused)
        self.reader.stop()
        self._read(self.moment.view)
        self.camera.watch()
        self.seating.follow_guests()

    def standing_text(self, player: PlayerId) -> str:
        """Adds which animal is behind. The last round's result waits for the podium."""
        shown = self.models.shown
        row = next((each for each in shown.players if each.id == player), None)
        if row is None or (self.sitting.standing.finished and not self.is_over):
            return ""
        place = place_text({each.id: each.place for each in shown.players}, player)
        need = {
            Animal.RABBIT: tr("You need your rabbit"),
            Animal.MOOSE: tr("You need your moose"),
            None: tr("You need both animals"),
        }[row.lane.slower]
        return " · ".join(filter(None, [place, "" if self.is_over else need]))

    def tie_text(self, player: PlayerId) -> str:
        return tie_text(self.sitting.view, player)

    def result(self, player: PlayerId) -> Prompt:
        return self._rounds.end(self.models.shown) if player == HOST else super().result(player)

    @property
    def is_lingering(self) -> bool:
        return self._extras.value.is_on_the_race

    def stop_lingering(self) -> None:
        self._extras.leave_the_race()

    def moment_name(self) -> str | None:
        return moment_name(self.models.shown)

    def rematch(self) -> tuple[tuple[Player, ...], Setup]:
        return rematch(
            self.settings, self.household, self.sitting.own_view, self.sitting.setup, language_code()
        )

    def next_game_action(self) -> Action:
        if not self._extras.value.is_coached:
            return super().next_game_action()
        return words_action(tr("Play a real game"), partial(self.requested.emit, Request.SET_UP), REMATCH)

    def ask_viewer(self, viewer: Party) -> Prompt:
        view, shown = self.sitting.view, self.models.shown
        if self.own.wish and not self._is_on_pad:
            return self.own.ask_about_wish(viewer, self.poses.entry.drop_draft)
        if not isinstance(viewer, Role) and viewer != narrator_of(view):
            return replace(self._ask_player(viewer, shown), about=f"{view.round_number}/{view.phase}")
        prompt = self._ask_narrator(viewer, shown)
        # Poses that come in from other phones leave this as it is, and so spoil none of the narrator's taps.
        prompt = replace(prompt, about=f"{view.round_number}/{shown.round.phase}/{view.laid}/{prompt.about}")
        if viewer is Role.DESK:
            return self._on_the_desk(prompt, shown)
        if self.is_over and not self._is_on_pad and not isinstance(viewer, Role):
            result = self.result(viewer)
            return replace(
                prompt,
                title=result.title,
                pictures=result.pictures,
                note=result.note,
                tools=[undo_action(self.sitting)],
            )
        return (
            prompt
            if shown.round.phase is Phase.SCORE and not self._is_on_pad
            else replace(prompt, tools=[undo_action(self.sitting)])
        )

    @property
    def _is_on_pad(self) -> bool:
        entry = self.poses.entry
        return bool(entry.current or (entry.row and self.moment.view.phase is Phase.FREEZE))

    @property
    def _is_on_stage(self) -> bool:
        """Checks if the stage fills the desk. After "Bam!" the pad comes under it."""
        is_early = isinstance(self.moment.event, events.Bam) or self.camera.is_pending
        is_all_read = self.seats.is_hands_free and self.poses.entry.current is None
        wants_pad = self._is_on_pad and not (is_early or is_all_read)
        return self.faces_the_room and not wants_pad and not self._is_reviewing

    def _ask_narrator(self, viewer: Party, shown: Shown) -> Prompt:
        phase, rounds = shown.round.phase, self._rounds
        if self.camera.is_pending and self._is_on_pad:
            return Prompt(
                hold_text(shown) or tr("Arms down, everybody!"), go=go_action(tr("Go on"), self.show.skip)
            )
        if phase is Phase.DEAL and (call := self.seats.call):
            return Prompt(call_words(shown, call)[0], go=go_action(tr("Read on"), self._skip_roll_call))
        if self._is_on_pad:
            is_watched = viewer is Role.DESK and self.faces_the_room and not self._is_reviewing
            pad = self.poses.pad_under_the_stage() if is_watched else self.poses.pad(viewer)
            is_hidden = is_watched and self._is_on_stage
            return replace(pad, groups=[], keys=[*pad.keys, *pad.actions]) if is_hidden else pad
        if phase is Phase.DEAL and self.reader.reads(self.moment.view):
            return rounds.deal_by_the_app(shown, viewer)
        if phase is Phase.DEAL:
            is_seen = viewer is Role.DESK and self.faces_the_room
            held = self.sitting.secret(Role.STAGE if is_seen else Role.DESK if viewer == HOST else viewer)
            return rounds.deal(shown, held if isinstance(held, InHand) else None, viewer)
        if phase is Phase.BET:
            prompt = rounds.bet(shown, viewer, on_stage=self._is_on_stage)
        else:
            prompt = (
                rounds.end(shown) if phase is Phase.END and not self.is_showing else rounds.scoring(shown)
            )
        scored = self.poses.scored_poses()._replace(is_for_desk=phase is Phase.SCORE)
        is_on_phone = scored.actions and viewer is not Role.DESK and not scored.is_for_desk
        note = tr("Tap a pose to put it right.") if is_on_phone else ""
        if (
            phase is Phase.BET
            and not isinstance(viewer, Role)
            and (news := round_news(self.moment.view, viewer))
        ):
            note = in_lines(f"{news.title} · {news.note}".replace("\n", " · "), self.standings_text(), note)
        if phase is Phase.FREEZE:
            prompt = replace(prompt, go=self.poses.score_action())
        return replace(prompt, groups=[*prompt.groups, scored], note=note)

    def _on_the_desk(self, prompt: Prompt, shown: Shown) -> Prompt:
        view, phase, tools, keys = self.sitting.view, shown.round.phase, [], list(prompt.keys)
        is_between = phase in (Phase.SCORE, Phase.BET, Phase.END) and not self._is_on_pad
        if self.faces_the_room:
            hint = tr("The standings, the history and the last poses")
            tools.append(
                words_action(tr("Scores"), self._toggle_review, REVIEW_KEY, hint=hint, lit=self._is_reviewing)
            )
        if is_between and view.rounds:
            tools.append(
                words_action(
                    tr("Why?"), partial(self._open, "why"), WHY_KEY, hint=tr("Any score, card by card")
                )
            )
        if is_between and not view.is_over:
            hint = tr("Let people join, leave or change seats, or end the game")
            tools.append(
                words_action(tr("Who is here?"), partial(self._open, "regroup"), REGROUP_KEY, hint=hint)
            )
        if phase is Phase.BET and self.camera.is_doing_badly:
            hint = tr("It often misreads this room. See what would help.")
            tools.append(
                words_action(tr("Help the camera"), partial(self.requested.emit, Request.CAMERA), hint=hint)
            )
        if phase is Phase.END and self.album.photos and self.album.folder:
            tools.append(request_action(tr("Keep the pictures"), self.requested.emit, Request.KEEP_PHOTOS))
        if phase is Phase.DEAL or (phase is Phase.FREEZE and not self.poses.entry.poses):
            keys.append(words_action("", self.sitting.undo, "PgUp"))
        layout = DeskLayout.STAGE_ALONE if self._is_on_stage else DeskLayout.SHEET
        if self.faces_the_room and not self._is_reviewing and not self._is_on_stage:
            layout = DeskLayout.UNDER_THE_STAGE
        elif self._is_on_stage and is_between:
            tools += self.poses.correction_tool()
        if call := self.seats.call:
            title, words = call_words(shown, call)
            prompt = replace(prompt, status=title, spoken=in_lines(title, words))
        tools += self.hands_free.wait_action()
        status = prompt.status or whose_round(shown)
        return replace(
            prompt,
            layout=layout,
            status=status,
            spoken=prompt.spoken or event_text(shown) or status,
            tools=tools,
            keys=keys,
        )

    def _ask_player(self, player_id: PlayerId, shown: Shown) -> Prompt:
        view, go = self.sitting.view, None
        if view.phase is Phase.DEAL:
            if self.reader.is_waiting and self.reader.reads(view) and not self._has_narrators_phone:
                return self._rounds.deal_by_the_app(shown, player_id)
            return watching(tr("Put your phone down, and pose!"))
        if self.is_over:
            return self.result(player_id)
        # With no narrator, anyone may move the game on.
        is_open = any(each.topic in ("begin", "tally") for each in self.sitting.questions)
        if is_open and narrator_of(view) is None and shown.round.phase is view.phase:
            go = (
                self.poses.score_action()
                if view.phase is Phase.FREEZE
                else go_action(tr("Deal"), self.moves.go_on)
            )
        if view.phase is Phase.FREEZE and player_id in view.seating.row:
            return self._ask_for_own_pose(shown, shown.player(player_id), go)
        if shown.round.phase is Phase.BET and (news := round_news(self.moment.view, player_id)):
            return replace(
                news,
                go=go,
                note=in_lines(news.note, self.standings_text(), "" if go else self.whom_we_wait_for()),
            )
        return replace(watching() if go or self.is_showing else self.waiting(), go=go)

    def _ask_for_own_pose(self, shown: Shown, player: PlayerRow, go: Action | None) -> Prompt:
        view, own = self.sitting.view, self.own
        # With nobody to narrate there is no other pad, unless someone goes to the laptop.
        has_no_narrator = view.seating.narrator in self.sitting.stand_ins
        may_enter = (self.settings.get(OWN_POSES) or has_no_narrator) and not self.camera.is_pending
        if (pose := view.poses.get(player.id)) and player.id not in own.changing:
            prompt = self.waiting(tr("Arms down. Your pose is in."))
            return replace(
                prompt,
                go=go,
                note=own.hold_up or prompt.note,
                pictures=[Face(pose_picture(pose, player.colour, mirror=True), "")],
                tools=[
                    *(own.change_action(player.id, pose) if may_enter else ()),
                    *self.hands_free.wait_action(),
                ],
            )
        if may_enter:
            return own.pad(player)
        frozen = Face(svg(portrait, player.colour, Mood.FROZEN), "")
        return Prompt(tr("Arms down") if shown.round.photo else tr("Hold it!"), pictures=[frozen])

    def _shown_at(self, moment: Moment[View]) -> Shown:
        return shown_of(moment, self.album.photos, self._extras_at(moment.view))

    def _extras_at(self, view: View) -> Extras:
        return self._extras.value._replace(
            phoned=self.phoned, twist=twist_now(view, self.settings), **self._by_camera
        )

    def _note_camera(self) -> None:
        self._by_camera = {
            "seen": self.camera.seen,
            "call": self.seats.call,
            "countdown": self.hands_free.count,
            "wants_antlers": self.hands_free.wants_antlers,
            "is_in_a_cup": self.services.way_on is not None,
        }

    def _follow_roll_call(self) -> None:
        """The deal stops for it, and reads on by itself."""
        if self.seats.call:
            self.reader.stop()
        elif self.seats.is_hands_free and not self.sitting.can_redo:
            self.reader.is_waiting = False
        self._read(self.moment.view)
        self.camera.watch()
        self._show_extras()
        self.refresh()

    def _skip_roll_call(self) -> None:
        self.seats.give_up()
        self._follow_roll_call()

    def _play_again(self) -> None:
        if self.finale.way_on:
            self.finale.way_on.act()
        else:
            self.rematch_wanted.emit(*self.rematch())

    def _turn_to_the_seats(self) -> None:
        view = self.sitting.view
        if not (self.sitting.is_paused or self.seats.call) and (
            said := seats_speech(view, self.reader, self._extras_at(view))
        ):
            self.speaker.say(*said)
        self._show_extras()

    def _show_extras(self) -> None:
        self._note_camera()
        with self.director.batch():
            self.models.fill()

    def _read(self, view: View) -> None:
        if not (self.sitting.is_paused or self.is_showing or self.seats.call):
            self.reader.read_line(view)

    def _toggle_review(self) -> None:
        self._is_reviewing = not self._is_reviewing

    def _open(self, page: str) -> None:
        self.show.skip()
        self.page_wanted.emit(page)
