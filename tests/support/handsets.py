"""Phones with no socket, for tests that take thousands of taps. They speak to the hub as its server would."""

from itertools import count

from tests.support.phones import bring_up_to_date, switch_on

_NUMBERS = count(10_000)
# What a guest would not tap in order to get on.
ASIDES = {
    *("Undo", "Change it", "Change the plan", "Vote for another game", "The awards", "Flip", "Not me"),
    *("Hint", "Skip", "How to play"),
}


class Handsets:
    """Switches a room's phones on, and takes what is sent to them."""

    def __init__(self, room):
        self.hub, self._open = switch_on(room), {}
        self.hub.server.send = lambda line, message, art: self._open[line].receive(message)

    def connect(self, handset):
        handset.room, handset.line = self, next(_NUMBERS)
        self._open[handset.line] = handset
        handset.send({"hello": handset.key})
        return handset

    def join(self, *names):
        """Lets in new guests."""
        handsets = [self.connect(Handset()) for _ in names]
        for handset, name in zip(handsets, names, strict=True):
            handset.type(name)
            handset.tap(next(iter(handset.buttons)))
        return handsets


class Handset:
    def __init__(self):
        self.room = self.line = self.key = None
        self.screens, self.late_taps = [], 0

    def receive(self, message):
        self.key = message.get("key", self.key)
        self.screens += [message["screen"]] if "screen" in message else []
        self.late_taps += "late" in message

    def send(self, message):
        self.room.hub.connection.heard.emit(self.line, message)

    def close(self):
        self.send(None)

    @property
    def screen(self):
        bring_up_to_date(self.room.hub)
        return self.screens[-1]

    @property
    def words(self):
        return f"{self.screen['title']} {self.screen['note']}".replace("\xa0", " ")

    @property
    def buttons(self):
        groups = self.screen["groups"]
        return {each["spoken"]: each for group in groups for each in group["buttons"] if each["enabled"]}

    def press(self, button, **more):
        self.send({"press": button["id"], "tap": str(next(_NUMBERS)), **more})

    def tap(self, *spoken):
        for each in spoken:
            self.press(self.buttons[each])

    def menu(self, *spoken):
        self.press(self.screen["menu"])
        self.tap(*spoken)

    def type(self, text):
        self.press(self.screen["entry"]["button"], text=text)


def way_on(screen, sitting, rng):
    """Gets what a guest who wants to get on would tap, if anything."""
    buttons = [each for group in screen["groups"] for each in group["buttons"] if each["enabled"]]
    offers = [each for each in buttons if each["spoken"] not in ASIDES]
    main = [each["spoken"] for each in offers if each["main"]]
    others = [each["spoken"] for each in offers if not each["main"]]
    if without := [each for each in (*main, *others) if each.startswith("Go on without")]:
        return without[0]
    if sitting and sitting.game.name == "jack-rabbit" and screen["turn"] and not sitting.standing.finished:
        seen, wanted = sitting.view.seen, len(sitting.view.face_up)
        known = [at for card in (wanted, None) for at, each in enumerate(seen, 1) if each == card]
        return f"Card {known[0]}" if known and f"Card {known[0]}" in others else next(iter(main), None)
    if main and "Back a player" not in screen["title"]:
        return main[0]
    return rng.choice(others) if others and screen["turn"] else None
