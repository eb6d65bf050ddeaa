"""Keeps the screensaver away during a game, in which nobody may touch the mouse for half an hour."""

from threading import Event, Thread


def _hold(release: Event) -> None:
    # It is slow to import, which on this thread holds nothing up.
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        release.wait()


class ScreensaverBlock:
    """Makes its request on a thread, because a desktop may be slow to answer it."""

    def __init__(self) -> None:
        self._release: Event | None = None

    def set_wanted(self, wanted: bool) -> None:
        if wanted and self._release is None:
            self._release = Event()
            Thread(target=_hold, args=(self._release,), name="awake", daemon=True).start()
        elif not wanted and self._release:
            self._release.set()
            self._release = None
