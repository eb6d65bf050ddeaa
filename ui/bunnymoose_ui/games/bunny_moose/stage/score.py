"""The scoring: one pose at a time, large, with its cards flying to the hand or the face that earned them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from bunnymoose.art import scenery
from bunnymoose.art.palette import INK, INNER_EAR, MINUS_BURST, PAPER, PLUS_DISC
from bunnymoose.games.bunny_moose.pieces.cards import Card, HandCard
from bunnymoose.games.bunny_moose.pieces.poses import Animal, Pose, Side
from bunnymoose.games.bunny_moose.rules import events
from bunnymoose.games.bunny_moose.rules.scoring import Score, is_best, sides_matched, times_matched
from bunnymoose.games.bunny_moose.show.rows import PlayerRow, Shown
from bunnymoose.staging import acting, durations
from bunnymoose.staging.sprites import Box, Motion, Sprite
from bunnymoose_ui.games.bunny_moose.messages import event_text
from bunnymoose_ui.games.bunny_moose.pictures import CardPicture, pose_picture
from bunnymoose_ui.games.bunny_moose.stage.faces import face, face_picture, name_tag
from bunnymoose_ui.games.bunny_moose.stage.freeze import statues
from bunnymoose_ui.games.bunny_moose.stage.gags import giant_acorn, is_a_disaster
from bunnymoose_ui.games.bunny_moose.stage.piles import card_id, in_one_row, pile_picture
from bunnymoose_ui.games.bunny_moose.stage.seen import nameless_row
from bunnymoose_ui.games.bunny_moose.stage.thin_race import thin_race
from bunnymoose_ui.games.bunny_moose.stage.why import Case, working
from bunnymoose_ui.games.bunny_moose.words import call_text, caption, explanation, signed
from bunnymoose_ui.play.album import framed
from bunnymoose_ui.stage.characters import alive
from bunnymoose_ui.stage.label import Label, Paragraph
from bunnymoose_ui.widgets.pictures import Panel, svg
from bunnymoose_ui.widgets.theme import GLOW
from bunnymoose_ui.widgets.words import tr

_TOP, _FOOT = 0.17, 0.725
_LARGEST_CARD, _CHIN_CARD = 0.23, 0.15
_CAPTION, _MOST_CAPTIONED, _NARROWEST_CAPTIONED = 0.044, 2, 0.21
# The cards set off once the pose has landed, and all within this time.
_FIRST_CARD, _ALL_CARDS = 0.3 / durations.SPEED, 0.6 / durations.SPEED


def score_layout(shown: Shown, area: Box) -> Iterator[Sprite]:
    event = shown.round.event
    if isinstance(event, events.Explained):
        yield from _explanation(event.card, area)
    elif isinstance(event, events.Matched):
        yield from _all_alike(shown, area)
    elif isinstance(event, events.Counted | events.BestShown):
        yield from _one_pose(shown, event, area)
    else:
        for pile, box in in_one_row(shown, area):
            yield Sprite(card_id(pile), pile_picture(pile), box, 6, Motion.FLIP)
        yield from statues(shown, area)


def _one_pose(shown: Shown, event: events.Counted | events.BestShown, area: Box) -> Iterator[Sprite]:
    side, wing = min(0.54, 0.39 * area.w), 0.19 * area.w
    pose = Box.around(area.cx, _TOP + 0.27, side)
    left, right = (Box(x, _TOP, wing, _FOOT - _TOP) for x in (area.x, area.right - wing))
    yield from _cards(shown, event, area, pose, Box(left.right, _TOP, right.x - left.right, left.h))
    if isinstance(event, events.BestShown):
        picture = pose_picture(event.pose, None, mirror=True)
        yield Sprite("best pose", picture, pose, 20, Motion.POP, track=acting.bouncing(0.4 * side, 0))
        words = Paragraph(tr("The best pose"), 0.06, heavy=True, panel=Panel(GLOW, 0.03))
        yield Sprite("best title", words, left.band(left.cy - 0.12, 0.24), 20, Motion.POP)
        yield from _sum(event.pose, event.score, right, has_star=True)
        if not shown.players:
            yield from nameless_row(shown.round.extras.seen or (), area.band(0.74, 0.21), shown.table)
    else:
        first, *others = shown.movers()
        yield alive(Sprite(("face", first.id), face_picture(first, posed=True), pose, 20, Motion.POP))
        yield _name_and_working(shown, first, event, area)
        yield from _company(shown, first, others, left)
        if isinstance(event, events.Called):
            is_little = all(shown.player(each).lane.is_little for each in event.players)
            has_star = is_best(event.score.points, shown.table)
            yield from _sum(event.pose, event.score, right, has_star=has_star, is_little=is_little)
            yield from giant_acorn(pose, first.id) if is_a_disaster(event, first) else ()
    yield from thin_race(shown, area) if shown.players else ()


def _name_and_working(shown: Shown, player: PlayerRow, event: events.Counted, area: Box) -> Sprite:
    """Makes the one line of words. Once the score is called it says why, unless one card shows that."""
    text, matches = player.name, sum(times_matched(each, event.pose) for each in shown.table)
    if isinstance(event, events.Called) and not (matches == 1 and event.score.points):
        text = tr("{names}: {call}").format(names=text, call=working(Case(event.pose, None, shown.table)))
    box = Box.around(area.cx, _FOOT + 0.027, min(area.w, 0.2 + 0.024 * len(text)), 0.052)
    return name_tag(replace(player, name=text), box, Motion.SNAP)


def _cards(
    shown: Shown, event: events.Counted | events.BestShown, area: Box, pose: Box, room: Box
) -> Iterator[Sprite]:
    """Lays out the piles, and a copy of each card that counts: beside a hand, or else under the chin."""
    earned: dict[Side | None, list[tuple[Card, Box]]] = {Side.LEFT: [], Side.RIGHT: [], None: []}
    for pile, box in in_one_row(shown, area):
        earners = _earned_by(pile.card, event.pose) if pile.card else []
        yield Sprite(card_id(pile), pile_picture(pile), box, 6, opacity=1 if earners else 0.35)
        if pile.card:
            for each in earners:
                earned[each].append((pile.card, box))
    reach = pose.x - room.x + 0.005
    zones = {
        Side.LEFT: room._replace(w=reach),
        Side.RIGHT: Box(room.right - reach, room.y, reach, room.h),
        None: pose.grown(-0.01, 0).band(_FOOT - _CHIN_CARD, _CHIN_CARD),
    }
    flights = [
        (by, at, card, origin, box)
        for by, cards in earned.items()
        for at, ((card, origin), box) in enumerate(zip(cards, _packed(len(cards), zones[by]), strict=True))
    ]
    for order, (by, at, card, origin, box) in enumerate(flights):
        delay = _FIRST_CARD + _ALL_CARDS * order / max(2, len(flights) - 1)
        key = "earned", by, at, event.pose
        if by and len(earned[by]) <= _MOST_CAPTIONED and box.w > _NARROWEST_CAPTIONED:
            box = box.moved(0, _CAPTION * (at - len(earned[by]) / 2))
            words = Label(caption(card), heavy=True, panel=Panel(PAPER, 0.012, 0.003))
            tag = box.band(box.bottom - 0.004, _CAPTION)
            yield Sprite(("caption", key), words, tag, 23, Motion.POP, delay=delay + durations.GLIDE / 2)
        yield Sprite(key, CardPicture(card, False), box, 22, Motion.GLIDE, origin, delay)


def _earned_by(card: Card, pose: Pose) -> Sequence[Side | None]:
    return sides_matched(card, pose) if isinstance(card, HandCard) else [None] * times_matched(card, pose)


def _packed(count: int, zone: Box, largest: float = _LARGEST_CARD) -> list[Box]:
    """Fits so many squares into the middle of a zone, as large as they go."""
    if not count:
        return []
    pitch, across = max(
        (min(largest, zone.w / each, zone.h / ceil(count / each)), -each) for each in range(1, count + 1)
    )
    across, down = -across, ceil(count / -across)
    return [
        Box.around(
            zone.cx + (at % across - (across - 1) / 2) * pitch,
            zone.cy + (at // across - (down - 1) / 2) * pitch,
            pitch - 0.008,
        )
        for at in range(count)
    ]


def _company(shown: Shown, first: PlayerRow, others: Sequence[PlayerRow], wing: Box) -> Iterator[Sprite]:
    """Lays out the real faces, the look-alikes and a narrator who moves with them."""
    portraits = {each.player: each.portrait for each in shown.round.extras.seen or () if each.portrait}
    if shown.round.photo and first.id not in portraits:
        height = wing.w / shown.round.photo.aspect + 0.02 if others else wing.h
        yield from framed(shown.round.photo, wing._replace(h=height))
        wing = wing.band(wing.y + height, wing.h - height)
    people = [first, *others] if first.id in portraits else others
    for player, place in zip(people, _packed(len(people), wing, 0.3), strict=True):
        if photo := portraits.get(player.id):
            yield Sprite(("portrait frame", player.id), Panel(PAPER, 0.01), place, 14)
            yield Sprite(("portrait", player.id), photo.turned(True), place.grown(-0.006), 15)
        else:
            # The narrator has the bet's star too.
            starred = replace(player, is_backed=player.is_backed or player.seat is None)
            yield from face(starred, face_picture(player, posed=True), place, Motion.POP)


def _sum(pose: Pose, score: Score, wing: Box, *, has_star: bool, is_little: bool = False) -> Iterator[Sprite]:
    fill, ink = (MINUS_BURST, PAPER) if score.points < 0 else (PLUS_DISC if score.points else PAPER, INK)
    side = min(0.25, wing.w - 0.02)
    disc = Box(wing.cx - side / 2, wing.y + 0.145, side, side)
    number = Label(
        signed(score.points),
        0.56 * disc.h,
        ink,
        True,
        panel=Panel(fill, 1, 0.006),
    )
    call = Paragraph(call_text(score, is_little=is_little), 0.048, heavy=True, panel=Panel(PAPER, 0.03))
    yield Sprite("sum", number, disc, 20, Motion.POP)
    yield Sprite(
        "call", call, wing.band(disc.bottom + 0.006, wing.bottom - disc.bottom - 0.006), 20, Motion.POP
    )
    if has_star:
        yield Sprite(
            "best", svg(scenery.star), Box.around(disc.right - 0.046, disc.y + 0.03, 0.1), 21, Motion.POP
        )
    if pose.tongue:
        text = (
            tr("A tongue makes it a moose!")
            if score.animal is Animal.MOOSE
            else tr("A tongue makes it a rabbit!")
        )
        swap = Paragraph(text, 0.038, heavy=True, panel=Panel(INNER_EAR, 0.03))
        yield Sprite("swap", swap, wing.grown(-0.002, 0).band(wing.y - 0.005, 0.145), 20, Motion.POP)


def _all_alike(shown: Shown, area: Box) -> Iterator[Sprite]:
    teams = shown.movers()
    yield Sprite(
        "call", Paragraph(event_text(shown), 0.056, heavy=True, panel=Panel(PAPER)), area.band(0.05, 0.13), 20
    )
    for team, place in zip(reversed(teams), area.band(0.22, 0.52).columns(len(teams), 0.5), strict=True):
        yield from face(team, face_picture(team, posed=True), place, Motion.POP)
    yield from thin_race(shown, area)


def _explanation(card: Card, area: Box) -> Iterator[Sprite]:
    yield Sprite("tricky", CardPicture(card, True), Box.around(area.cx, 0.39, 0.6), 6, Motion.FLIP)
    words = Paragraph(explanation(card), 0.062, heavy=True, panel=Panel(PAPER))
    yield Sprite("explanation", words, area.band(0.75, 0.2), 6)
