"""Picks the layout for what the models show."""

from collections.abc import Callable, Iterable, Iterator

from bunnymoose.games.bunny_moose.rules import events
from bunnymoose.games.bunny_moose.rules.state import Phase
from bunnymoose.games.bunny_moose.show.rows import Shown
from bunnymoose.games.bunny_moose.show.scenes import Dashed, Opening, Taught
from bunnymoose.staging.sprites import Box, Sprite, safe_area
from bunnymoose_ui.games.bunny_moose.stage.backdrops import backdrops
from bunnymoose_ui.games.bunny_moose.stage.bet import bet_layout
from bunnymoose_ui.games.bunny_moose.stage.dash import dash_layout
from bunnymoose_ui.games.bunny_moose.stage.deal import deal_layout
from bunnymoose_ui.games.bunny_moose.stage.faces import with_change_marks
from bunnymoose_ui.games.bunny_moose.stage.freeze import freeze_layout
from bunnymoose_ui.games.bunny_moose.stage.opening import opening_layout
from bunnymoose_ui.games.bunny_moose.stage.podium import podium_layout
from bunnymoose_ui.games.bunny_moose.stage.reactions import with_reactions
from bunnymoose_ui.games.bunny_moose.stage.roll_call import roll_call_layout
from bunnymoose_ui.games.bunny_moose.stage.score import score_layout
from bunnymoose_ui.play.antler_invitation import antlers_for_another

_Layout = Callable[[Shown, Box], Iterable[Sprite]]
_LAYOUTS: dict[Phase, _Layout] = {
    Phase.BET: bet_layout,
    Phase.DEAL: deal_layout,
    Phase.FREEZE: freeze_layout,
    Phase.SCORE: score_layout,
    Phase.END: podium_layout,
}


def layout(shown: Shown, aspect: float) -> Iterator[Sprite]:
    area, event, extras = safe_area(aspect), shown.round.event, shown.round.extras
    phase = Phase.BET if isinstance(event, events.Backed) else shown.round.phase
    call = extras.call if phase in (Phase.BET, Phase.DEAL) else None
    is_taught = isinstance(event, Taught) and not call
    yield from backdrops(shown, Phase.DEAL if call else phase, aspect, is_taught=is_taught)
    if call:
        yield from roll_call_layout(shown, call, area)
    elif isinstance(event, Opening):
        yield from opening_layout(shown, event, area)
    elif isinstance(event, Dashed):
        yield from dash_layout(shown, event, area)
    else:
        yield from with_change_marks(shown, with_reactions(shown, _LAYOUTS[phase](shown, area)))
    if extras.wants_antlers and phase is Phase.END:
        yield from antlers_for_another(area, is_in_a_cup=extras.is_in_a_cup)
