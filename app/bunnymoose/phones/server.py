"""Serves the phones' page and carries their messages, on a thread of its own. It knows no game."""

import asyncio
import logging
import re
import secrets
import socket
import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from threading import Thread
from typing import Any

from aiohttp import web

from bunnymoose.phones import limits, pages
from bunnymoose.phones.limits import Allowance, Gate
from bunnymoose.phones.lines import Line, Message, PolledLine, SocketLine, new_socket

PORTS_TRIED = 20

# A phone that leaves the Wi-Fi closes nothing, and its connections would count against the limits.
_IDLE_CONNECTION_SECONDS = 30
_LIKE_A_LINK = re.compile(r"/[0-9A-Za-z]{32,}/?")
_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_NEVER_STORED = _HEADERS | {"Cache-Control": "no-store"}
_POLICY = (
    "default-src 'self'; img-src 'self' data:; media-src blob:; connect-src 'self' ws://{host};"
    " frame-ancestors 'none'"
)

# Hears a line's number with its message, or with None once it has closed. It is called on the server's thread.
Listener = Callable[[int, Message | None], object]

# Whatever strangers send is refused, and is not worth a traceback on the host's console.
_LOG = logging.Logger("phones", logging.CRITICAL)


def listen(address: str, port: int) -> socket.socket:
    """On that port or, if it is taken, on one of the next or on any. Raises OSError."""
    ports = [*range(port, min(port + PORTS_TRIED, 65536))] if port else []
    for each in ports:
        with suppress(OSError):
            return socket.create_server((address, each))
    return socket.create_server((address, 0))


class Server:
    """`names` are the addresses by which a phone may call it. The first is the one in its `link`.

    `words` may be replaced at any time.
    """

    def __init__(
        self,
        listening: socket.socket,
        names: Collection[str],
        key: str,
        listener: Listener,
        words: pages.OfflineWords | None = None,
    ) -> None:
        self.port: int = listening.getsockname()[1]
        self.origin = f"http://{next(iter(names))}:{self.port}"
        self.link = f"{self.origin}/{key}/"
        self.words = words or pages.OfflineWords()
        self._hosts = {f"{name}:{self.port}" for name in names} | (set(names) if self.port == 80 else set())
        self._key, self._listener = key, listener
        self._lines: dict[int, Line] = {}
        # By the secret that only its page knows.
        self._polled: dict[str, PolledLine] = {}
        self._numbers = count(1)
        self._requests: defaultdict[str | None, Allowance] = defaultdict(
            lambda: Allowance(limits.REQUESTS_A_SECOND)
        )
        # Windows' usual loop reports each phone that drops its connection as an error.
        self._loop = asyncio.SelectorEventLoop() if sys.platform == "win32" else asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = Thread(target=self._run, args=[listening], name="phones", daemon=True)
        self._thread.start()

    def send(self, line: int, message: Mapping[str, Any], art: Mapping[str, str]) -> None:
        """Each picture goes down a line once, and only down those whose screen has it."""

        def post() -> None:
            if line in self._lines:
                self._lines[line].post(message, art)

        self._loop.call_soon_threadsafe(post)

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self, listening: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listening))

    async def _serve(self, listening: socket.socket) -> None:
        handlers = web.Server(
            self._answer,
            access_log=None,
            logger=_LOG,
            lingering_time=0,
            keepalive_timeout=_IDLE_CONNECTION_SECONDS,
            auto_decompress=False,
        )
        self._gate = Gate(handlers)
        server = await self._loop.create_server(self._gate, sock=listening)
        await self._stopping.wait()
        server.close()
        for line in list(self._polled.values()):
            line.close()
        for transport in list(self._gate.open):
            assert isinstance(transport, asyncio.Transport)
            transport.abort()
        await handlers.shutdown(1)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        key, slash, name = request.path[1:].partition("/")
        host = request.headers.get("Host")
        if not secrets.compare_digest(key.encode(errors="replace"), self._key.encode()):
            if _LIKE_A_LINK.fullmatch(request.path) and host in self._hosts:
                return _refusal(404, pages.old_link_page(self.words))
            return _refusal(404)
        if host not in self._hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            return _refusal(403)
        if not self._requests[request.remote].spend():
            return _refusal(429)
        folder, _, secret = name.partition("/")
        if folder == "polled":
            self._gate.trust(request.transport)
            return await self._use_polled(request, secret) if secret else self._open_polled(request)
        if request.method != "GET" or request.can_read_body:
            return _refusal(405)
        self._gate.trust(request.transport)
        if not slash:
            return web.Response(status=302, headers={"Location": f"/{self._key}/"})
        if name == "line":
            return await self._open_socket(request)
        if not (found := pages.find_file(name, self.words)):
            return _refusal(404)
        body, kind = found
        policy = _POLICY.format(host=host)
        return web.Response(
            body=body, headers=_HEADERS | {"Content-Type": kind, "Content-Security-Policy": policy}
        )

    async def _open_socket(self, request: web.BaseRequest) -> web.StreamResponse:
        if len(self._lines) >= limits.PHONES:
            return _refusal(503)
        socket = new_socket()
        if not socket.can_prepare(request):
            return _refusal(400)
        number = next(self._numbers)
        line = self._lines[number] = SocketLine(partial(self._hear, number, ""))
        await line.run(socket, request)
        return socket

    def _open_polled(self, request: web.BaseRequest) -> web.Response:
        if request.method != "POST" or request.can_read_body:
            return _refusal(405)
        if len(self._lines) >= limits.PHONES:
            return _refusal(503)
        number, secret = next(self._numbers), secrets.token_hex(16)
        self._lines[number] = self._polled[secret] = PolledLine(partial(self._hear, number, secret))
        return web.json_response({"secret": secret}, headers=_NEVER_STORED)

    async def _use_polled(self, request: web.BaseRequest, secret: str) -> web.Response:
        """A line that has closed gives 410, so that the page can tell it from an old link's 404."""
        if not (line := self._polled.get(secret)):
            return _refusal(410)
        match request.method, request.can_read_body:
            case "GET", False:
                news = await line.poll(request.query.get("turn", ""))
                return _refusal(410) if news is None else web.json_response(news, headers=_NEVER_STORED)
            case "POST", _:
                if not await line.receive(request):
                    return _refusal(410)
            case "DELETE", False:
                line.close()
            case _:
                return _refusal(405)
        return web.Response(status=204, headers=_NEVER_STORED)

    def _hear(self, number: int, secret: str, message: Message | None) -> None:
        if message is None:
            del self._lines[number]
            self._polled.pop(secret, None)
        self._listener(number, message)


def _refusal(status: int, page: bytes | None = None) -> web.Response:
    response = web.Response(status=status, body=page, headers=_NEVER_STORED)
    if page:
        response.headers["Content-Type"] = pages.HTML
    response.force_close()
    return response
