"""Sound through Qt Multimedia itself."""

import os
import subprocess
import sys
import time
from array import array

import pytest

from bunnymoose.sounds import Effect, effect_clip, voice_clip
from tests.support.puppet import Puppet
from tools.bench.sound_server import SINK, sound_server

needs_pulseaudio = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="it needs PulseAudio"),
]

RATE = 8000
READ_FRANTICALLY = (
    "from bunnymoose.preferences import *; host.settings.set(APP_READS, True); host.settings.set(PACE, 3)"
)


def test_with_no_audio_device_the_app_reads_on(tmp_path):
    with Puppet(tmp_path, os.environ | {"PULSE_SERVER": f"unix:{tmp_path / 'nothing'}"}) as app:
        app.do(READ_FRANTICALLY)
        app.press("1", "Return", "1")
        app.wait_for(laid=2, notices=[])


@pytest.fixture
def environment():
    with sound_server() as variables:
        assert variables
        yield os.environ | variables


def record(environment, action, seconds):
    """For how many seconds, from the first sound to the last, the device was heard."""
    command = [
        "parec",
        "-d",
        f"{SINK}.monitor",
        "--format=s16le",
        "--channels=1",
        f"--rate={RATE}",
        "--latency-msec=20",
    ]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as recorder:
        recorder.stdout.read(RATE // 2)
        action()
        samples = array("h", recorder.stdout.read(2 * RATE * seconds))
        recorder.terminate()
    loud = [at for at, sample in enumerate(samples) if abs(sample) > 150]
    return (loud[-1] - loud[0]) / RATE if loud else 0


class TestWithADevice:
    pytestmark = needs_pulseaudio

    def test_the_voice_the_effects_and_the_tune_reach_the_device_and_the_mute_stops_them(
        self, environment, tmp_path
    ):
        call = "The last rabbit catches up 1"
        with Puppet(tmp_path, environment) as app:

            def heard(statement):
                return record(environment, lambda: app.do(statement), 3)

            app.do("from bunnymoose.sounds import Effect; host.speaker.prepare_effects(Effect)")
            assert heard("pass") == 0
            assert heard("from bunnymoose.sounds import Effect; host.speaker.play(Effect.BAM)") > 0.1
            whole = voice_clip(call).seconds
            assert heard(f"host.speaker.say({call!r})") == pytest.approx(whole, rel=0.12)
            assert heard(f"host.speaker.say({call!r}, speed=1.3)") == pytest.approx(whole / 1.3, rel=0.12)
            assert heard("host.speaker.set_tune(1)") > 1.5
            app.press("F6")
            time.sleep(1)
            assert heard(f"host.speaker.say({call!r})") == 0

    def test_sounds_overlap_and_hushing_cuts_only_the_speech(self, environment, tmp_path):
        say = "host.speaker.say('The last rabbit catches up 1')"
        play = "from bunnymoose.sounds import Effect; host.speaker.play(Effect.FANFARE)"
        with Puppet(tmp_path, environment) as app:

            def heard(*statements):
                return record(environment, lambda: [app.do(each) for each in statements], 5)

            alone = heard(play)
            assert effect_clip(Effect.FANFARE).seconds / 2 < alone
            assert heard(say, "host.speaker.hush()") < alone / 4
            assert heard(say, play, "host.speaker.hush()") == pytest.approx(alone, rel=0.2)
            # More at once than there are channels: the newest still sound, and none waits its turn.
            assert alone * 0.8 < heard(*[play] * 20) < alone * 1.6

    def test_the_game_goes_on_when_the_device_goes_and_is_heard_when_it_returns(self, environment, tmp_path):
        def pactl(*words):
            subprocess.run(["pactl", *words], env=environment, check=True, capture_output=True)

        with Puppet(tmp_path, environment) as app:
            app.do(READ_FRANTICALLY)
            app.press("1", "Return", "1")
            app.wait_for(laid=1)
            pactl("unload-module", "module-null-sink")
            app.wait_for(laid=3, notices=[])
            pactl("load-module", "module-null-sink", f"sink_name={SINK}")
            app.do("host.speaker.set_tune(1)")
            assert record(environment, lambda: None, 3) > 1
