"""Twelve phones, in a process of their own. It prints the time of each tap, on the clock that all processes share.

`LINK taps` plays with them all. With `LINK pests`, one stalls and one floods.
"""

import asyncio
import json
import sys
import time
from contextlib import suppress
from random import Random
from typing import Any

import aiohttp
from aiohttp import web

PHONES = 12
REST_SECONDS = 0.45


class Handset:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket = socket
        self.buttons: list[Any] = []

    async def listen(self) -> None:
        await self.socket.send_json({"hello": None})
        async for frame in self.socket:
            if screen := json.loads(frame.data).get("screen"):
                buttons = (each for group in screen["groups"] for each in group["buttons"])
                self.buttons = [each for each in buttons if each["enabled"] and screen["turn"]]

    async def tap(self, button: Any) -> None:
        await self.socket.send_json({"press": button["id"], "tap": str(time.monotonic())})


async def _flood(session: aiohttp.ClientSession, link: str) -> None:
    """It comes back a second after each refusal, as the real page does."""
    while True:
        with suppress(aiohttp.ClientError, ConnectionError):
            async with session.ws_connect(link) as socket:
                await socket.send_json({"hello": None})
                for _ in range(100_000):
                    await socket.send_json({"press": "x" * 900, "tap": "1"})
                    await asyncio.sleep(0)
        await asyncio.sleep(1)


async def _play(link: str, *, has_pests: bool) -> None:
    rng = Random(1)
    async with aiohttp.ClientSession() as session, asyncio.TaskGroup() as tasks:
        phones = [Handset(await session.ws_connect(link)) for _ in range(PHONES - has_pests)]
        listeners = [tasks.create_task(phone.listen()) for phone in phones]
        await asyncio.sleep(1)
        if has_pests:
            listeners[0].cancel()
            await _flood(session, link)
        while True:
            await asyncio.sleep(REST_SECONDS)
            if asked := [phone for phone in phones if phone.buttons]:
                phone = rng.choice(asked)
                print(time.monotonic(), flush=True)
                await phone.tap(rng.choice(phone.buttons))


async def _serve_echo() -> None:
    async def echo(request: web.BaseRequest) -> web.StreamResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        async for frame in socket:
            await socket.send_str(frame.data)
        return socket

    server = await asyncio.get_running_loop().create_server(web.Server(echo), "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


async def time_echoes(port: int, count: int) -> list[float]:
    times = []
    async with aiohttp.ClientSession() as session, session.ws_connect(f"http://127.0.0.1:{port}/") as socket:
        for _ in range(count):
            await asyncio.sleep(0.01)
            start = time.perf_counter()
            await socket.send_str("x" * 60)
            await socket.receive()
            times.append(1000 * (time.perf_counter() - start))
    return times


if __name__ == "__main__":
    asyncio.run(
        _serve_echo()
        if sys.argv[1] == "echo"
        else _play(sys.argv[1] + "line", has_pests=sys.argv[2] == "pests")
    )
