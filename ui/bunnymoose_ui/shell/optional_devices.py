"""The phones and the camera. Neither is loaded until it is wanted, and every game is whole without them."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from bunnymoose.engine.players import PlayerId
from bunnymoose.storage.preferences import PHONES_ON
from bunnymoose.storage.settings import Settings
from bunnymoose_ui.shell import registry
from bunnymoose_ui.widgets.notices import Notices
from bunnymoose_ui.widgets.words import tr


class OptionalDevices(QObject):
    """Makes each device when it is first asked for, and reports its troubles."""

    # The camera has been switched, or a phone has come or gone.
    changed = Signal()

    def __init__(
        self, notices: Notices, settings: Settings, evening: Callable[[], "registry.Evening"]
    ) -> None:
        super().__init__(notices)
        self._notices, self._settings, self._evening = notices, settings, evening
        self._hub: registry.PhoneHub | None = None
        self._camera: registry.Camera | None = None
        self._judge: registry.Judge | None = None

    @cached_property
    def camera_feed(self) -> "registry.CameraFeed":
        return registry.CameraFeed(self)

    @property
    def hub(self) -> "registry.PhoneHub":
        if self._hub is None:
            self._hub = registry.PhoneHub(self._evening())
            self._hub.changed.connect(self.changed)
        return self._hub

    @property
    def camera(self) -> "registry.Camera":
        """Gets the camera. Raises ImportError on a computer that lacks a library for it."""
        if self._camera is None:
            self._camera = registry.Camera(self, self._settings)
            self._camera.switched.connect(self._camera_changed)
            self._camera.failed.connect(self._report_camera_trouble)
            self._judge = registry.Judge(self._camera, self.camera_feed, self._settings)
            self._judge.failed.connect(self._report_judge_trouble)
        return self._camera

    @property
    def phoned(self) -> set[PlayerId]:
        """Gets the seats whose phones are listening."""
        return self._hub.awake_seats if self._hub else set()

    @property
    def is_camera_on(self) -> bool:
        return self._camera is not None and self._camera.is_on

    def can_load_camera(self) -> bool:
        """Checks if the camera's libraries load, and tells the user if not."""
        try:
            return self.camera is not None
        except ImportError as error:
            text = tr("This computer lacks a library that the camera needs ({cause}).")
            self._report_camera_trouble(text.format(cause=error))
            return False

    def resume_phones(self) -> None:
        """Switches the phones on if they were on last time."""
        if self._settings.get(PHONES_ON) and not self.hub.link:
            self.hub.connection.try_to_start()

    def restart_phones(self) -> None:
        """Has the phones join afresh, as the settings now have it."""
        if self._hub:
            self._hub.stop()
        self.resume_phones()

    def game_changed(self) -> None:
        """Is called when a game opens or is left."""
        if self._hub:
            self._hub.game_changed()

    def take_picture(self) -> QImage | None:
        return self._camera.take() if self._camera else None

    def _report_camera_trouble(self, cause: str) -> None:
        self._notices.post(
            "camera", tr("{cause} Hold your poses, and enter them as usual.").format(cause=cause)
        )

    def _report_judge_trouble(self, cause: str) -> None:
        self._notices.post("camera", tr("{cause} Enter them on the pad, from the photo.").format(cause=cause))

    def close(self) -> None:
        if self._judge:
            self._judge.close()
        if self._hub:
            self._hub.stop()
        if self._camera:
            self._camera.switch_off()

    def _camera_changed(self) -> None:
        self._notices.withdraw("camera")
        self.changed.emit()
