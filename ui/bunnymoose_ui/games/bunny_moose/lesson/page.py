"""The desk during the lesson, which runs by itself."""

from collections.abc import Iterator
from functools import partial
from typing import Self

from bunnymoose.art.palette import FOREST, PAPER
from bunnymoose.art.scenery import table
from bunnymoose.staging import durations
from bunnymoose.staging.sprites import Sprite
from bunnymoose_ui.devices.sound.speaker import Speaker
from bunnymoose_ui.games.bunny_moose.lesson.script import lesson
from bunnymoose_ui.games.bunny_moose.lesson.stage import lesson_backdrop, point_layout
from bunnymoose_ui.pages.page import Page
from bunnymoose_ui.stage.director import Director
from bunnymoose_ui.stage.view import StageView
from bunnymoose_ui.widgets.afterwards import Afterwards
from bunnymoose_ui.widgets.clock import Timer
from bunnymoose_ui.widgets.controls import Button, Headline, across, announce, down, fill_with
from bunnymoose_ui.widgets.keys import ESCAPE
from bunnymoose_ui.widgets.models import ValueModel
from bunnymoose_ui.widgets.requests import Request
from bunnymoose_ui.widgets.words import tr


class LessonPage(Page):
    """Reads the lesson's points one after another. The keys step through them."""

    def __init__(self, speaker: Speaker) -> None:
        super().__init__()
        self._speaker = speaker
        self.points, self._at = lesson(), ValueModel(self, 0)
        self.director = Director(self, self._layout, self._at)
        self.timer = Timer(self, lambda: self.next.click())
        self._hands_rest = Timer(self, self._prepare_the_next)
        # Decoding the speech would slow the frame in which the picture changes.
        self._reading = Afterwards(self, lambda: self._speaker.say(self.points[self.at].text), 1)
        self.stage = StageView()
        self.stage.set_director(self.director)
        self.back = Button(tr("Back"), lambda: self._turn_to(self.at - 1), "Left PgUp Backspace")
        self.next = Button(tr("Next"), lambda: self._turn_to(self.at + 1), "Space Right PgDown")
        self.play = self.request_button(tr("Try it now"), Request.TRY_IT_NOW, "T Return", main=True)
        self._status = Headline(19, colour=PAPER)
        leave = Button(tr("Skip the lesson"), self.left.emit, ESCAPE)
        fill_with(self, FOREST)
        strip = across(leave, self.back, self.next, (self._status, 1), self.play, margin=8)
        self.setLayout(down((self.stage, 1), strip, gap=0))
        self._turn_to(0)

    @property
    def at(self) -> int:
        return self._at.value

    def set_tv_aspect(self, aspect: float | None) -> None:
        self.stage.set_still(aspect is not None)

    def set_paused(self, paused: bool) -> None:
        super().set_paused(paused)
        if paused:
            self.retire()
        else:
            self._turn_to(self.at)

    def take_over(self, old: Self) -> None:
        self._turn_to(old.at)

    def retire(self) -> None:
        self.timer.stop()
        self._hands_rest.stop()
        self._reading.stop()
        self._speaker.hush()

    def _turn_to(self, at: int) -> None:
        point = self.points[at]
        self.back.setEnabled(at > 0)
        self.next.setEnabled(at < len(self.points) - 1)
        self._status.setText(
            tr("Everybody, join in! {number} of {count}").format(number=at + 1, count=len(self.points))
        )
        self._at.set(at)
        if self.next.isEnabled():
            self.director.foreseen.emit(partial(point_layout, self.points, at + 1))
        self._speaker.hush()
        self._reading.ask()
        announce(self, point.text)
        self.timer.start(point.seconds)
        self._hands_rest.start(2 * durations.HANDS)

    def _prepare_the_next(self) -> None:
        self._speaker.prepare(point.text for point in self.points[self.at + 1 :][:1])

    def _layout(self, aspect: float) -> Iterator[Sprite]:
        yield lesson_backdrop(table, aspect)
        yield from point_layout(self.points, self.at, aspect)
