"""One score, card by card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bunnymoose.art.palette import INK, MINUS_BURST, PAPER, PLUS_DISC
from bunnymoose.engine.players import Colour
from bunnymoose.games.bunny_moose.entry.pose_entry import Draft
from bunnymoose.games.bunny_moose.pieces.cards import AnimalCard, Card, HandCard, Hunter, Reverse, TongueCard
from bunnymoose.games.bunny_moose.pieces.poses import Animal, Kind, Pose, Side
from bunnymoose.games.bunny_moose.rules.scoring import score, times_matched
from bunnymoose.staging import durations
from bunnymoose.staging.sprites import Box, Motion, Sprite
from bunnymoose_ui.games.bunny_moose.pad import draft_picture
from bunnymoose_ui.games.bunny_moose.pictures import CardPicture, pose_picture
from bunnymoose_ui.games.bunny_moose.words import call_text, caption, signed, value_text
from bunnymoose_ui.stage.label import Label, Paragraph
from bunnymoose_ui.widgets.pictures import Panel
from bunnymoose_ui.widgets.theme import GLOW
from bunnymoose_ui.widgets.words import tr, voiced

_REVERSE = "#D9C8F5"


class Case(NamedTuple):
    """A pose against a table. `hands` are those that made it, if it is a bush and they are known."""

    pose: Pose
    colour: Colour | None
    table: Sequence[Card]
    hands: Draft | None = None


def bush_call() -> str:
    return voiced("An ear and an antler make only a bush.")


def reason(card: Card, pose: Pose) -> str:
    """Says why the card counts for this pose, or does not."""
    times = times_matched(card, pose)
    if pose.animal is None:
        return tr("A bush matches nothing")
    match card:
        case HandCard(side=None) if times:
            return tr("One hand fits") if times == 1 else tr("Both hands fit")
        case HandCard(side=side) if times:
            return tr("The left hand fits") if side is Side.LEFT else tr("The right hand fits")
        case HandCard(side=side) if times_matched(card, Pose(pose.right, pose.left)):
            return tr("Needs the left hand") if side is Side.LEFT else tr("Needs the right hand")
        case HandCard():
            return _lacking(card, pose)
        case TongueCard():
            return tr("Tongue out") if times else tr("Needs a tongue")
        case AnimalCard(animal) if not times:
            return tr("Needs a moose") if animal is Animal.MOOSE else tr("Needs a rabbit")
        case AnimalCard() if pose.tongue:
            return tr("Tongue: a moose") if pose.animal is Animal.MOOSE else tr("Tongue: a rabbit")
        case AnimalCard():
            return tr("Antlers: a moose") if pose.animal is Animal.MOOSE else tr("Ears: a rabbit")
        case Reverse():
            return tr("Flips the sign")
        case Hunter():
            return tr("Worth nothing")


def _lacking(card: HandCard, pose: Pose) -> str:
    """Says what the card wants of the hand that comes nearest to it."""
    hands = (pose.left, pose.right) if card.side is None else (pose.hand(card.side),)
    lacks = [card.traits - hand.traits for hand in hands if hand and hand.kind is card.kind]
    if not lacks:
        return tr("Needs an antler") if card.kind is Kind.ANTLER else tr("Needs an ear")
    return tr("Needs “{traits}”").format(traits=caption(replace(card, traits=min(lacks, key=len))))


def working(case: Case) -> str:
    """Tells the sum a step at a time, such as "+2 −1 = +1, doubled: +2, flipped: −2", or why there is none."""
    matched = sorted(
        (card for card in case.table for _ in range(times_matched(card, case.pose))), key=_term_order
    )
    if not matched:
        return tr("No card matches") if case.pose.animal else tr("A bush ignores every card")
    values = [each.value for each in matched if not isinstance(each, Reverse | Hunter)]
    points = [each for each in values if isinstance(each, int)]
    if not points:
        return tr("No points to double") if values else tr("No points to flip")
    total, times = sum(points), 2 ** (len(values) - len(points))
    steps = [" ".join([*map(value_text, points), "=", signed(total)]) if len(points) > 1 else signed(total)]
    if times > 1:
        text = tr("doubled: {sum}") if times == 2 else tr("times {times}: {sum}")
        steps.append(text.format(times=times, sum=signed(total * times)))
    if flips := len(matched) - len(values):
        text = tr("flipped: {sum}") if flips % 2 else tr("flipped and back: {sum}")
        steps.append(text.format(sum=signed(score(case.pose, case.table).points)))
    return ", ".join(steps)


def why_layout(case: Case, area: Box) -> Iterator[Sprite]:
    """Lays out a score card by card, below the banner."""
    width = min(0.46, 0.27 * area.w)
    left = Box(area.x, 0.165, width, 0.665)
    yield Sprite("why sheet", Panel(PAPER), left, 1)
    picture = pose_picture(case.pose, case.colour, mirror=True)
    if case.hands and case.colour:
        yield Sprite(
            "why bush", picture, Box.around(left.cx, 0.62, 0.13), 3, Motion.POP, delay=durations.GLANCE
        )
        picture = draft_picture(case.hands, case.colour, mirror=True)
    yield Sprite(
        "why pose",
        picture,
        Box.around(left.cx, 0.38 if case.hands else 0.42, min(width - 0.02, 0.4 if case.hands else 1)),
        2,
    )
    call = Paragraph(call_text(score(case.pose, case.table)), 0.056, heavy=True)
    yield Sprite("why call", call, left.grown(-0.015).band(0.68, 0.14), 2)

    cards = Box(left.right + 0.015, left.y, area.right - left.right - 0.015, left.h)
    per_row = len(case.table) if len(case.table) <= 3 else -(-len(case.table) // 2)
    rows = -(-len(case.table) // per_row)
    for at, card in enumerate(case.table):
        row, column = divmod(at, per_row)
        cell = cards.band(cards.y + row * cards.h / rows, cards.h / rows).columns(per_row)[column]
        side = min(cell.w - 0.03, cell.h - 0.1, 0.42)
        box = Box.around(cell.cx, cell.cy - 0.047, side)
        times = times_matched(card, case.pose)
        yield Sprite(("why card", at), CardPicture(card, side > 0.255), box, 6, opacity=1 if times else 0.55)
        if times:
            place = Box.around(box.cx + 0.28 * side, box.y + 0.03, _chip_width(card, times), 0.06)
            place = place.moved(min(0.0, cell.right - place.right), 0)
            yield Sprite(
                ("why chip", at), _chip(card, times), place, 8, Motion.POP, delay=(1 + at) * durations.STAGGER
            )
        words = Paragraph(reason(card, case.pose), 0.038, GLOW if times else PAPER, heavy=bool(times))
        yield Sprite(("why words", at), words, cell.grown(-0.004).band(box.bottom + 0.004, 0.088), 6)
    text = tr("Make two antlers, or two ears.") if case.hands else working(case)
    yield Sprite("working", Label(text, 0.066, INK, heavy=True, panel=Panel(PAPER)), area.band(0.85, 0.1), 6)


def _term_order(card: Card) -> int:
    """Ranks a card in the sum: points are added first, then doubled, then reversed."""
    return 2 if isinstance(card, Reverse | Hunter) else int(isinstance(card.value, str))


def _chip_width(card: Card, times: int) -> float:
    return 0.17 if isinstance(card, Reverse) else 0.06 * (1 + times) - 0.01


def _chip(card: Card, times: int) -> Label:
    if isinstance(card, Reverse | Hunter):
        text, fill = tr("flip"), _REVERSE
    else:
        text = " ".join([value_text(card.value)] * times)
        fill = GLOW if isinstance(card.value, str) else PLUS_DISC if card.value > 0 else MINUS_BURST
    return Label(text, 0.046, PAPER if fill == MINUS_BURST else INK, heavy=True, panel=Panel(fill, 0.03))
