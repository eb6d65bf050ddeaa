"""Real windows and keys on Weston, with two outputs, a French keyboard and no XWayland."""

import sys
import tempfile
import time
from pathlib import Path

import pytest

from tests.support.puppet import Puppet
from tests.support.x_server import display, running

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="it needs Weston")]

WIDTH, HEIGHT = 1280, 720
# X11's codes for the keys that QWERTY calls 1, W, O, [, E and Q.
ONE, W, OH, CIRCUMFLEX, E, Q = map(str, (10, 25, 32, 34, 26, 24))


def output(x11, number):
    """Gives the X window in which Weston shows that output."""
    for _ in range(100):
        for window in x11("xdotool", "search", "--sync", "--class", "weston").split():
            if f"screen{number}" in x11("xdotool", "getwindowname", window):
                return window
        time.sleep(0.1)
    raise AssertionError("Weston has no such output")


@pytest.fixture
def weston(tmp_path):
    """Gives the X server that Weston runs in, and the app on Weston."""
    with display("2700x900") as x11, tempfile.TemporaryDirectory() as sockets:
        x11("setxkbmap", "fr")
        environment = x11.environment | {"XDG_RUNTIME_DIR": sockets, "LC_ALL": "C.UTF-8"}
        options = [
            "--backend=x11-backend.so",
            "--use-pixman",
            "--no-config",
            "--socket=ours",
            "--output-count=2",
        ]
        with running(["weston", *options, f"--width={WIDTH}", f"--height={HEIGHT}"], env=environment):
            output(x11, 1)
            while not Path(sockets, "ours").exists():
                time.sleep(0.1)
            x11("xdotool", "windowactivate", "--sync", output(x11, 0))
            own = {key: value for key, value in environment.items() if key != "DISPLAY"}
            with Puppet(tmp_path, own | {"WAYLAND_DISPLAY": "ours", "QT_QPA_PLATFORM": "wayland"}) as app:
                app.wait_for(stage="screen1", desk="screen0")
                # The keyboard passes from window to window as they open.
                time.sleep(1)
                yield x11, app


def test_the_desk_has_the_keys_from_the_launch_and_after_the_screens_are_numbered_or_swapped(weston):
    x11, app = weston
    app.wait_for(has_keys=True)
    x11("xdotool", "key", ONE)
    app.wait_for(page="MainSetup")
    x11("xdotool", "key", W, OH, CIRCUMFLEX, E)
    app.wait_for(typed="zoê")
    x11("xdotool", "key", "F9")
    app.wait_for(badges={"screen0": "1", "screen1": "2"})
    app.wait_for(badges={}, has_keys=True, desk="screen0")
    x11("xdotool", "key", W)
    app.wait_for(typed="zoêz")
    x11("xdotool", "key", "F8")
    app.wait_for(stage="screen0", desk="screen1", has_keys=True)


@pytest.mark.parametrize("unplugged", [0, 1])
def test_the_whole_desk_is_on_the_screen_that_is_left(weston, unplugged):
    x11, app = weston
    x11("xdotool", "windowactivate", "--sync", output(x11, unplugged), "key", "alt+F4")
    app.wait_for(stage=None, desk=f"screen{1 - unplugged}")
    x11("xdotool", "windowactivate", "--sync", output(x11, 1 - unplugged), "sleep", "1")
    state = app.wait_for(has_keys=True, cut=[])
    # Weston's own panel takes a strip of the screen.
    assert state["size"][0] <= WIDTH and state["size"][1] <= HEIGHT - 32, state


def test_the_letters_that_were_learnt_from_the_keyboard_stay(weston):
    x11, app = weston
    app.wait_for(has_keys=True)
    x11("xdotool", "key", Q)
    app.wait_for(letters="A W")
    app.press("1", "Return", "Return")
    app.wait_for(page="PlayPage", letters="A W")
    x11("xdotool", "key", W)
    app.wait_for(letters="A Z")
