"""How the party game sounds. The clock sets the pace, so no beat but the last holds the show."""

from bunnymoose.engine.sitting import Beat
from bunnymoose.games.antler_match.party.kinds import Kind
from bunnymoose.games.antler_match.party.rules import Began, Marked, PartyView, Phase, standing
from bunnymoose.staging import durations
from bunnymoose.staging.sounds import Effect
from bunnymoose_ui.games.antler_match.party_words import call, is_hunter_pointed_out
from bunnymoose_ui.play.ending import final_cue
from bunnymoose_ui.play.playback import Cue

_POSE_EFFECTS = {
    Kind.SNAP: Effect.CARD,
    Kind.ROBIN_SAYS: Effect.SWISH,
    Kind.ECHO: Effect.BEAT,
    Kind.WANTED: Effect.SNEAK,
}
_ANSWER_EFFECTS = {
    Kind.SNAP: Effect.BAM,
    Kind.ROBIN_SAYS: Effect.YES,
    Kind.ECHO: Effect.YES,
    Kind.WANTED: Effect.BAM,
}
EFFECTS = (
    *{*_POSE_EFFECTS.values(), *_ANSWER_EFFECTS.values()},
    *(Effect.HANDS_UP, Effect.COUNT, Effect.POOF, Effect.POSE, Effect.TICK, Effect.DRUMROLL, Effect.FANFARE),
)
# The hunter cannot quite do the robin's voice.
_HUNTER_SPEED = 0.8
_TUNE = 0.35


def cue(beat: Beat[PartyView]) -> Cue:
    view = beat.view
    speech, effect, speed = [call(view)], None, 1.0
    match beat.event:
        case Began(Phase.END):
            return final_cue(view.players, standing(view))
        case Began(Phase.TITLE):
            effect = Effect.HANDS_UP
        case Began(Phase.SHOW):
            speech, effect = speech * (view.step == 0), Effect.COUNT
        case Began(Phase.READY):
            pass
        case Began(Phase.POSE):
            effect = _POSE_EFFECTS[view.kind]
            if view.kind is Kind.ECHO:
                speech = []
            elif view.kind is Kind.ROBIN_SAYS and view.challenge.steps[view.step].is_hunter:
                speed = 1 if is_hunter_pointed_out(view) else _HUNTER_SPEED
        case Began(Phase.ANSWER):
            # Once a round is under way, nobody needs telling.
            speech, effect = speech * (view.turn <= 1), _ANSWER_EFFECTS[view.kind]
        case Marked(player):
            is_person = any(each.id == player and not each.bot for each in view.players)
            speech, effect = [], Effect.POSE if is_person else None
        case _:
            speech = []
    # Echo's beat must be heard.
    tune = 0 if view.kind is Kind.ECHO and view.is_under_way else _TUNE
    # Computer players own up one after another, so that no frame has all of their moves.
    wait = 2 * durations.FRAME if view.phase is Phase.ANSWER else 0
    return Cue(speech=speech, effects=[effect] if effect else [], tune=tune, speed=speed, bot_wait=wait)
