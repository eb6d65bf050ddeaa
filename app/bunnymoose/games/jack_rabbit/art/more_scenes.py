"""The egg, the rainy day and the cake. The shell, the sky and the cake itself each tell the order without a word."""

from bunnymoose.art.bodies import bunny, moose
from bunnymoose.art.palette import ANTLER, BERRY, BUSH, GOLD, INNER_EAR, PAPER, SKY, WHITE
from bunnymoose.art.shapes import box, cloud, oval
from bunnymoose.art.svg import flat, outlined, pair, part, place, stroke, tube
from bunnymoose.games.jack_rabbit.art.props import CARROT, GRASS, HAPPY, WOOD, actor, scene, sun

_SHELL, _STRAW, _WATER, _SPONGE = "#FFF9EC", "#E3B25A", "#4FA8E8", "#E8AE5C"
_SURPRISED = ("eyes-wide", "gasp")
_CRACK = "M-30 0L-18-10L-8 2L4-10L14 2L30-6"


def _nest(*inside: str) -> str:
    twigs = stroke("M-36 8l20 6M-6 16l22-4M22 8l16-4M-24 22l18 2", "#8F5F3B", 2.4)
    return place(*inside, outlined("M-48 0Q0 10 48 0C46 38-46 38-48 0Z", _STRAW), twigs, x=136, y=152)


def _chick(y: float, *, flaps: bool) -> str:
    wings = pair(place(outlined(oval(0, 0, 15, 8), GOLD), x=29, y=4, turn=-40)) if flaps else ""
    face = place(part("cheeks"), part("eyes"), y=-5, scale=0.62) + outlined("M-7 2H7L0 12Z", CARROT)
    return place(wings, tube("M0-26l-4-7M0-26l5-7", GOLD, 2, 1.6), outlined(oval(0, 0, 27), GOLD), face, y=y)


def egg_lies() -> str:
    egg = outlined("M0-62C24-62 32-28 30-10C28 22-28 22-30-10C-32-28-24-62 0-62Z", _SHELL)
    spots = flat(oval(-10, -36, 4) + oval(12, -22, 5) + oval(-12, -10, 3), "#D9C9A8")
    return scene(SKY, GRASS, _nest(egg, spots), actor(bunny(hands=((-44, 86), (58, 56))), 46, 110, 0.56))


def egg_cracks() -> str:
    lower = place(outlined(_CRACK + "C32 44-32 44-30 0Z", _SHELL), y=-20)
    lid = place(outlined(_CRACK + "C26-40-26-40-30 0Z", _SHELL), x=3, y=-56, turn=12, scale=0.9)
    return scene(
        "#FFE9A8",
        GRASS,
        _nest(_chick(-34, flaps=False), lower, lid),
        stroke("M96 84l-9-7M176 84l9-7M136 54V42", ANTLER, 4),
        actor(bunny(hands=((-30, 36), (30, 36)), face=_SURPRISED), 46, 110, 0.56),
    )


def chick_hops() -> str:
    half = outlined(_CRACK + "C32 36-32 36-30 0Z", _SHELL)
    legs = stroke("M-9 24V40l-7 4M9 24V40l7 4", CARROT, 3.4)
    return scene(
        "#FFD9E2",
        GRASS,
        place(half, x=110, y=172, scale=0.6, turn=-20) + place(half, x=170, y=174, scale=0.6, turn=24),
        place(legs, _chick(0, flaps=True), x=138, y=92, scale=1.2, turn=8),
        actor(bunny(hands=((-60, 4), (56, 4)), face=HAPPY, stride=14), 48, 110, 0.56),
    )


def _umbrella(x: float, y: float, turn: float = 0) -> str:
    top = outlined("M-52 0C-50-50 50-50 52 0Q39-12 26 0Q13-12 0 0Q-13-12-26 0Q-39-12-52 0Z", BERRY)
    return place(tube("M0-6V66", WOOD, 3, 1.6), top, x=x, y=y, turn=turn)


def cloud_comes() -> str:
    grey = outlined(cloud(124, 50, 54, 22, 9), "#8E97A8")
    looking = moose(hands=((-44, 86), (70, -8)), face=_SURPRISED)
    return scene(SKY, GRASS, sun(56, 36, 14), grey, actor(looking, 72, 122, 0.54), horizon=160)


def rain_falls() -> str:
    drops = "".join(f"M{x} {y}l-4 13" for x in (22, 40, 168, 186) for y in range(20 + x % 26, 150, 30))
    sheltering = actor(moose(hands=((-44, 86), (60, 62))), 92, 122, 0.54)
    return scene(
        "#7C879C", "#7FA868", stroke(drops, "#D6EEFF", 3.4), _umbrella(112, 72, -12), sheltering, horizon=160
    )


def puddle_splashes() -> str:
    drop = outlined("M0-13C10 2 7 9 0 9C-7 9-10 2 0-13Z", _WATER)
    spray = pair(place(drop, x=56, y=-24, turn=-130) + place(drop, x=76, y=-2, turn=-110, scale=0.8))
    jumping = moose(hands=((-66, 4), (66, 4)), face=HAPPY, stride=34)
    water = outlined(oval(100, 172, 70, 15), _WATER) + stroke("M62 172h22M112 176h26", WHITE, 3)
    return scene("#CBD8E4", GRASS, water, place(spray, x=100, y=152), actor(jumping, 100, 84, 0.62))


def rainbow_shines() -> str:
    arcs = (
        tube(f"M{100 - radius} 150a{radius} {radius + 36} 0 0 1 {2 * radius} 0", colour, 9, 1)
        for radius, colour in zip((88, 78, 68, 58), (BERRY, GOLD, BUSH, _WATER), strict=True)
    )
    return scene("#A8DDF5", GRASS, *arcs, sun(174, 26, 10), actor(moose(face=HAPPY), 100, 126, 0.5))


def _kitchen(wall: str, cook: str, *things: str) -> str:
    table = outlined(box(2, 150, 196, 14), WOOD)
    return scene(wall, "#E6BC8E", actor(cook, 52, 100, 0.66), table, *things, horizon=164)


def _cake(*, is_iced: bool) -> str:
    icing = outlined("M-36-24V-40Q0-50 36-40V-24q-9 12-18 0q-9 12-18 0q-9 12-18 0q-9 12-18 0Z", INNER_EAR)
    return (
        outlined(box(-36, -40, 72, 40, 5), _SPONGE)
        + (icing if is_iced else "")
        + outlined(box(-46, -3, 92, 7, 3), WHITE)
    )


def cake_is_mixed() -> str:
    bowl = outlined(oval(0, -38, 38, 9), PAPER) + tube("M-2-38L-38-66", WOOD, 5, 2)
    bowl += outlined("M-38-38Q0-22 38-38C38 12-38 12-38-38Z", "#5C8FE0")
    return _kitchen(
        "#FFF0C2",
        bunny(hands=((-44, 80), (66, -12))),
        place(bowl, x=130, y=150),
        outlined(oval(182, 140, 8, 10), WHITE),
    )


def cake_bakes() -> str:
    oven = outlined(box(96, 62, 94, 116, 8), "#9FB4C7") + outlined(box(106, 96, 74, 66, 6), "#F2803C")
    knobs = outlined("".join(oval(x, 79, 6) for x in (118, 143, 168)), WHITE)
    steam = stroke("M124 54q-7-7 0-14t0-14M160 54q-7-7 0-14t0-14", WHITE, 4)
    inside = place(_cake(is_iced=False), x=143, y=152, scale=0.7)
    return scene(
        "#D9C8F5",
        "#E6BC8E",
        oven,
        knobs,
        inside,
        steam,
        actor(bunny(face=_SURPRISED), 48, 108, 0.58),
        horizon=164,
    )


def cake_is_iced() -> str:
    bag = place(outlined("M0 0L-14-40Q0-52 14-40Z", WHITE), x=128, y=96, turn=-40)
    return _kitchen(
        "#C9F2C0", bunny(hands=((-44, 80), (76, -30))), place(_cake(is_iced=True), x=140, y=147), bag
    )


def candles_burn() -> str:
    candle = tube("M0 0V-22", SKY, 5, 1.6) + outlined("M0-46C9-32 6-27 0-27C-6-27-9-32 0-46Z", GOLD)
    candles = (place(candle, x=x, y=104) for x in (118, 140, 162))
    glow = flat(oval(140, 74, 46), GOLD, 0.3)
    blowing = bunny(face=("eyes-shut", "gasp"))
    return _kitchen("#4A548F", blowing, glow, place(_cake(is_iced=True), x=140, y=147), *candles)


def cake_is_eaten() -> str:
    crumbs = outlined(
        "".join(oval(x, y, 3.4) for x, y in ((122, 139), (140, 138), (152, 140), (166, 138))), _SPONGE
    )
    plate = outlined(box(94, 144, 92, 7, 3), WHITE)
    slice_held = place(
        outlined("M-16 10V-8L18-14V10Z", _SPONGE), outlined("M-16-8L18-14V-4L-16 0Z", INNER_EAR), x=92, y=106
    )
    full = bunny(hands=((-30, 70), (56, 24)), face=HAPPY)
    return _kitchen("#FFC999", full, plate, crumbs, slice_held)
