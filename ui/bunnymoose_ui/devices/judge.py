"""Has the camera's newest frame read on another thread, and tells the feed."""

from concurrent.futures import Future, ThreadPoolExecutor
from math import inf
from time import monotonic

from PIL import Image
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QImage

from bunnymoose.errors import Problem
from bunnymoose.judge.late_watcher import LateWatcher
from bunnymoose.judge.readings import Reading
from bunnymoose.staging.durations import FRAME
from bunnymoose.storage.preferences import READS_POSES
from bunnymoose.storage.settings import Settings
from bunnymoose_ui.devices.camera import Camera, Frame
from bunnymoose_ui.devices.camera_feed import CameraFeed, Interest
from bunnymoose_ui.widgets.words import problem_text, tr

# A reading that takes this long has stuck. The first one also loads the models.
STUCK_SECONDS, LOADING_SECONDS = 5.0, 30.0
# After this many readings in a row that each take this long, the characters are too far behind the players.
SLOW_READINGS, SLOW_SECONDS = 5, 1.0
# More readings than this would only warm the laptop.
_GAP_SECONDS = {Interest.NONE: inf, Interest.SEATS: 0.25, Interest.POSES: 0.09}
_PREVIEW_WIDTH = 640

Result = tuple[Reading, QImage]


class Judge(QObject):
    """Is on while the camera is, if the host wants poses read. After a failure it waits to be switched again."""

    # What to tell the host.
    failed = Signal(str)
    _done = Signal(object)

    def __init__(self, camera: Camera, camera_feed: CameraFeed, settings: Settings) -> None:
        super().__init__(camera)
        self._camera, self._camera_feed, self._settings = camera, camera_feed, settings
        self._watcher = LateWatcher()
        self._thread = ThreadPoolExecutor(1, "judge")
        self._job: Future[Result | None] | None = None
        # The frame that was the newest when the feed was asked to freeze, and the job that reads it.
        self._frozen_frame: Frame | None = None
        self._frozen_job: Future[Result | None] | None = None
        self._frame_time = self._started = 0.0
        self._slow_readings, self._has_read = 0, False
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._report_lag)
        # Qt keeps Python's lock while it decodes a frame. So the stage first shows the last reading.
        self._breath = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._breath.timeout.connect(self._go_on)
        self._done.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        camera.switched.connect(self._switch)
        camera.framed.connect(self._go_on)
        camera_feed.wanted.connect(self._read_while_wanted)
        settings.watch(READS_POSES, lambda _: self._switch())

    def close(self) -> None:
        self._stop()
        self._thread.shutdown(cancel_futures=True)

    def _switch(self) -> None:
        self._stop()
        self._camera_feed.switch(self._camera.is_on and self._settings.get(READS_POSES))

    def _stop(self) -> None:
        self._patience.stop()
        self._job, self._frozen_frame, self._slow_readings = None, None, 0
        self._camera_feed.switch(False)

    def _read_while_wanted(self) -> None:
        if self._camera_feed.is_freezing and self._frozen_frame is None:
            self._frozen_frame = self._camera.frame()
        self._go_on()

    def _go_on(self) -> None:
        feed = self._camera_feed
        if self._job or not feed.is_on:
            return
        if feed.is_freezing and self._frozen_frame:
            self._frozen_job = self._start(self._frozen_frame, is_thorough=True)
        elif feed.is_freezing:
            self._report_frozen(None)
        elif not self._breath.isActive() and monotonic() - self._started >= _GAP_SECONDS[feed.interest]:
            frame = self._camera.frame()
            if frame and frame.time > self._frame_time:
                self._start(frame, is_thorough=False)

    def _start(self, frame: Frame, *, is_thorough: bool) -> Future[Result | None]:
        self._frame_time, self._started = frame.time, monotonic()
        self._patience.start(round(1000 * (STUCK_SECONDS if self._has_read else LOADING_SECONDS)))
        job = self._job = self._thread.submit(self._read, frame, is_thorough)
        job.add_done_callback(self._done.emit)
        return job

    def _read(self, frame: Frame, is_thorough: bool) -> Result | None:
        if (image := frame.picture()) is None:
            return None
        image.convertTo(QImage.Format.Format_RGB32)
        picture = Image.frombytes(
            "RGB", (image.width(), image.height()), image.constBits(), "raw", "BGRX", image.bytesPerLine()
        )
        return self._watcher.read(picture, frame.time, is_thorough=is_thorough), image.scaledToWidth(
            _PREVIEW_WIDTH
        )

    def _finish(self, job: Future[Result | None]) -> None:
        if job is not self._job:
            return
        self._job = None
        self._patience.stop()
        if error := job.exception():
            cause = problem_text(error) if isinstance(error, Problem) else f"{type(error).__name__}: {error}"
            self._give_up(tr("The camera cannot read poses ({cause}).").format(cause=cause))
            return
        self._slow_readings = self._slow_readings + 1 if monotonic() - self._started > SLOW_SECONDS else 0
        if self._slow_readings >= SLOW_READINGS:
            self._report_lag()
            return
        self._has_read = True
        self._breath.start(round(1000 * FRAME))
        if job is self._frozen_job:
            self._report_frozen(job.result())
        elif result := job.result():
            self._camera_feed.report(*result)
        self._go_on()

    def _report_frozen(self, result: Result | None) -> None:
        """With no frame of that moment, an older one must not count."""
        self._frozen_frame = self._frozen_job = None
        self._camera_feed.report(*(result or (Reading(time=monotonic()), QImage())), is_frozen=True)

    def _report_lag(self) -> None:
        self._give_up(tr("This computer is too busy for the camera to read poses."))

    def _give_up(self, text: str) -> None:
        self._stop()
        self.failed.emit(text)
