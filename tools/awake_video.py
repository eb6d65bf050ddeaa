"""Writes the silent, plain green videos that keep a phone awake. It needs PyAV: `pip install av`."""

from pathlib import Path

import av

FOLDER = Path(__file__).parents[1] / "resources/bunnymoose_resources/web"
SECONDS, SIDE, RATE = 8, 64, 48_000
GREEN = bytes.fromhex("2F5D46")


def write(name: str, video_codec: str, audio_codec: str, options: dict[str, str]) -> None:
    with av.open(
        FOLDER / name, "w", options={"movflags": "faststart"} if name.endswith("mp4") else {}
    ) as file:
        video = file.add_stream(
            video_codec, rate=1, width=SIDE, height=SIDE, pix_fmt="yuv420p", options=options
        )
        audio = file.add_stream(audio_codec, rate=RATE, layout="mono", bit_rate=8000)
        for second in range(SECONDS):
            picture = av.VideoFrame(SIDE, SIDE, "rgb24")
            picture.planes[0].update(GREEN * SIDE * SIDE)
            silence = av.AudioFrame("s16", "mono", RATE)
            silence.planes[0].update(bytes(2 * RATE))
            picture.pts, silence.pts, silence.sample_rate = second, second * RATE, RATE
            file.mux([*video.encode(picture), *audio.encode(silence)])
        file.mux([*video.encode(), *audio.encode()])


if __name__ == "__main__":
    write("awake.mp4", "libx264", "aac", {"profile": "baseline"})
    write("awake.webm", "libvpx", "libopus", {})
