"""Phones for the tests: a bare line that notes every byte, and a page in a real browser. Both stay on loopback."""

import asyncio
import json
import os
import time
from http.client import HTTPConnection
from itertools import count
from math import inf

import aiohttp
import psutil
from PySide6.QtWidgets import QApplication

from bunnymoose.phones.networks import LOOPBACK

_TAPS = count()

# What is left of small phones' screens beside the browser's bars, upright and on their sides.
SMALL_SCREENS = ((375, 553), (320, 568), (320, 454), (667, 331), (568, 260))
_PARTS = ".group button, h1, :is(#picture, #stress, #menu, #entry):not([hidden])"
_USUAL_SCREEN = {"width": 360, "height": 640}

# The page's clock moves only when a test says so, and its wall clock runs backwards.
_TEST_CLOCK = """
    window.testClock = 0;
    performance.now = () => testClock;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.fingerClock ?? testClock });
    Date.now = () => 2e12 - testClock;
"""
_COUNT_PRESSES = """
    window.presses = window.buzzes = 0;
    navigator.vibrate = () => ++buzzes;
    for (const [owner, name] of [[WebSocket.prototype, "send"], [window, "fetch"]]) {
        const real = owner[name];
        owner[name] = function (...given) {
            presses += JSON.stringify(given).includes("press");
            return real.apply(this, given);
        };
    }
"""
SOCKET_FAULTS = {
    "hangs": "window.WebSocket = class { send() {} close() {} }",
    "fails": "window.WebSocket = class extends WebSocket { constructor(url) { super(url + '-not-here') } }",
    "is missing": "delete window.WebSocket",
}
# Names whatever is cut, covered or too small for a finger.
_OUT_OF_REACH = """selector => [...document.querySelectorAll(selector)]
    .filter(each => {
        const box = each.getBoundingClientRect();
        const edges = [[box.x + box.width / 2, box.top + 2], [box.x + box.width / 2, box.bottom - 2],
            [box.left + 2, box.y + box.height / 2], [box.right - 2, box.y + box.height / 2]];
        const isWhole = edges.every(([x, y]) => each.contains(document.elementFromPoint(x, y)));
        return !isWhole || (each.matches("button") && Math.min(box.width, box.height) < 36);
    })
    .map(each => each.ariaLabel || each.id)"""


def listening():
    return [each.laddr for each in psutil.Process().net_connections() if each.status == psutil.CONN_LISTEN]


def bring_up_to_date(hub):
    """Does at once what takes a frame or two. A change that nobody was told of still reaches no phone."""
    for prompter in filter(None, (hub.evening.presenter, hub.evening.cup, hub.evening.lobby)):
        prompter._catch_up()
    hub.refresh(inf)


def switch_on(room, port=0):
    hub = room.app.devices.hub
    hub.connection.start((LOOPBACK, port))
    return hub


def say_yes(room):
    """Answers a phone that asks for a seat, if one does. It counts as no input."""
    bring_up_to_date(room.app.devices.hub)
    if "asks to play" in room.notices:
        room.button("Yes").click()


def until(condition, *lines):
    """Lets the app and these lines get on, until the condition holds."""
    for _ in range(3000):
        QApplication.processEvents()
        for line in lines:
            line.read()
        if found := condition():
            return found
        time.sleep(0.003)
    raise AssertionError("it never came to that")


class Line:
    def __init__(self, link, key=None, **options):
        self._loop = asyncio.new_event_loop()
        self.received, self.art, self.screen, self.key, self.pongs = [], {}, None, key, 0
        self._session = self.run(self._open())
        self.socket = None
        try:
            self.socket = self.run(self._session.ws_connect(link + "line", **options))
        except aiohttp.ClientError:
            self.close()
            raise
        self.send({"hello": key})

    async def _open(self):
        return aiohttp.ClientSession()

    def run(self, awaitable):
        async def wait():
            return await awaitable

        return self._loop.run_until_complete(wait())

    def send(self, message):
        self.run(self.socket.send_str(message if isinstance(message, str) else json.dumps(message)))

    def read(self):
        while not self.socket.closed:
            try:
                frame = self.run(self.socket.receive(timeout=0.001))
            except TimeoutError:
                return
            if frame.type is aiohttp.WSMsgType.TEXT:
                self.received.append(frame.data)
                message = json.loads(frame.data)
                self.art |= message["art"]
                self.key, self.screen = message.get("key", self.key), message.get("screen", self.screen)
                self.pongs += "pong" in message

    @property
    def buttons(self):
        groups = self.screen["groups"] if self.screen else []
        return {
            button["spoken"]: button for group in groups for button in group["buttons"] if button["enabled"]
        }

    def menu(self, *spoken):
        until(lambda: self.screen["menu"], self)
        self.deliver({"press": self.screen["menu"]["id"], "tap": str(next(_TAPS))})
        self.tap(*spoken)

    def message_for(self, spoken):
        until(lambda: spoken in self.buttons, self)
        return {"press": self.buttons[spoken]["id"], "tap": str(next(_TAPS))}

    def deliver(self, *messages):
        """Returns once the app has acted on them, and sent what follows from that."""
        pongs = self.pongs
        for message in (*messages, {"ping": True}):
            self.send(message)
        until(lambda: self.pongs > pongs, self)
        for _ in range(10):
            QApplication.processEvents()
            time.sleep(0.004)
            self.read()

    def tap(self, *spoken):
        for each in spoken:
            self.deliver(self.message_for(each))

    def type(self, text):
        until(lambda: self.screen["entry"], self)
        self.deliver({"press": self.screen["entry"]["button"]["id"], "tap": str(next(_TAPS)), "text": text})

    def join(self, name):
        """Comes in as a new guest, with the first character that is free."""
        self.type(name)
        self.sees("Pick your character")
        self.tap(next(iter(self.buttons)))
        until(lambda: self.screen["menu"], self)
        return self

    def sees(self, title):
        until(lambda: title in self.screen["title"], self)

    def close(self):
        if not self._loop.is_closed():
            if self.socket:
                self.run(self.socket.close())
            self.run(self._session.close())
            self.run(asyncio.sleep(0))
            self._loop.close()


class PolledLine:
    """A bare line over plain HTTP. Each method gives the status of its request."""

    def __init__(self, server, **headers):
        self._port, self._headers, self._turns = server.port, headers, count()
        self.path = server.link.removeprefix(server.origin) + "polled"
        self.status = self.ask("POST")
        if self.status == 200:
            self.path += "/" + self.answer["secret"]

    def ask(self, method, body=None, query=""):
        connection = HTTPConnection(LOOPBACK, self._port, timeout=20)
        try:
            connection.request(method, self.path + query, body, self._headers)
            response = connection.getresponse()
            self.answer = json.loads(response.read() or "null")
            return response.status
        finally:
            connection.close()

    def poll(self):
        return self.ask("GET", query=f"?turn={next(self._turns)}")


class BrowserPhone:
    def __init__(self, browser, link, *, has_real_clock=False, socket=None):
        self.context = browser.new_context(viewport=_USUAL_SCREEN, is_mobile=True, has_touch=True)
        self.page = self.context.new_page()
        self._has_real_clock = has_real_clock
        for script in (_COUNT_PRESSES, None if has_real_clock else _TEST_CLOCK, SOCKET_FAULTS.get(socket)):
            if script:
                self.page.add_init_script(script)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", self._note_error)
        self.page.goto(link)
        self._measured = set()

    def _note_error(self, line):
        """A line that drops is no fault of the page's, and nor is an old link."""
        is_of_the_line = "WebSocket" in line.text or "/polled" in line.location["url"]
        if line.type == "error" and not is_of_the_line and not line.location["url"].endswith("/"):
            self.errors.append(line.text)

    def text(self, part):
        return self.page.text_content(f"#{part}")

    def visible_text(self):
        return self.page.inner_text("body")

    def offers(self):
        return [spoken for spoken, _ in self.places()]

    @property
    def presses(self):
        """How many taps the page has sent to the app."""
        return self.page.evaluate("presses")

    def sees(self, part, text):
        until(lambda: text in self.text(part))

    def wait(self, milliseconds):
        if self._has_real_clock:
            time.sleep(milliseconds / 1000)
        else:
            self.page.evaluate(f"testClock += {milliseconds}")

    def places(self):
        """Gets the words and the centre of each button that is on offer."""
        return self.page.evaluate(
            """[...document.querySelectorAll(".group button:enabled")].map(each => {
                const box = each.getBoundingClientRect();
                return [each.ariaLabel, [box.x + box.width / 2, box.y + box.height / 2]];
            })"""
        )

    def place_of(self, spoken):
        return until(lambda: next((place for words, place in self.places() if words == spoken), None))

    def under(self, place):
        return self.page.evaluate(
            "([x, y]) => document.elementFromPoint(x, y).closest('button')?.ariaLabel", list(place)
        )

    def touch(self, place, *, after):
        """Taps a point of the screen, `after` so many milliseconds."""
        self.wait(after)
        self.page.touchscreen.tap(*place)
        for _ in range(10):
            QApplication.processEvents()
            time.sleep(0.004)

    def tap(self, spoken):
        """Like a person, it first takes a moment to look, and tries again if the screen changed just then."""
        presses = self.presses
        until(lambda: self.touch(self.place_of(spoken), after=600) or self.presses > presses)

    def join(self, name):
        """Comes in as a new guest, with the first character that is free."""
        self.sees("title", "Who are you?")
        self.page.fill("#typed", name)
        self.check_fit("who")
        self.page.press("#typed", "Enter")
        self.sees("title", "Pick your character")
        self.check_fit("character")
        self.tap(self.offers()[0])
        self.sees("name", name)
        return self

    def menu(self, *spoken):
        self.wait(600)
        self.page.tap("#menu")
        self.sees("title", "Menu")
        self.check_fit("menu")
        for each in spoken:
            self.tap(each)

    def check_fit(self, name, parts=_PARTS):
        """Checks that these parts are whole on each small screen. A screen like one before it is passed over."""
        if (shape := (name, self.page.locator(".group button").count())) in self._measured:
            return
        self._measured.add(shape)
        for width, height in SMALL_SCREENS:
            self.page.set_viewport_size({"width": width, "height": height})
            self.picture(f"{name}-{width}x{height}")
            assert self.page.evaluate(_OUT_OF_REACH, parts) == [], (name, width, height)
        self.page.set_viewport_size(_USUAL_SCREEN)

    def picture(self, name):
        """For looking at, when PHONE_PICTURES names a folder."""
        if folder := os.environ.get("PHONE_PICTURES"):
            self.page.screenshot(path=f"{folder}/{name}.png")
