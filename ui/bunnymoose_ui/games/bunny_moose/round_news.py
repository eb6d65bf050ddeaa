"""What a phone tells its owner between rounds: what they scored, and why."""

from bunnymoose.engine.players import PlayerId
from bunnymoose.games.bunny_moose.pieces.poses import BUSH
from bunnymoose.games.bunny_moose.rules.scoring import times_matched
from bunnymoose.games.bunny_moose.rules.views import View
from bunnymoose_ui.games.bunny_moose.pictures import pose_picture
from bunnymoose_ui.games.bunny_moose.stage.why import Case, bush_call, working
from bunnymoose_ui.games.bunny_moose.words import call_text, card_text
from bunnymoose_ui.play.prompt import Prompt
from bunnymoose_ui.widgets.pictures import Face
from bunnymoose_ui.widgets.words import in_lines, tr


def round_news(view: View, player: PlayerId) -> Prompt | None:
    """Tells of the last round, if the player was in it. Its title is the score, and its note the reason."""
    last = view.rounds[-1] if view.rounds else None
    poser = last.backed if last and player == last.seating.narrator else player
    if last is None or poser is None or poser not in last.poses:
        return None
    pose, title = last.poses[poser], call_text(last.scores[poser])
    if poser != player:
        title = tr("You backed {name}: {call}").format(name=view.as_posed.name_on_turn(poser), call=title)
    if last.scores[poser].points < 0 and view.help_for(player).is_little:
        title = tr("You stay where you are.")
    matched = " · ".join(card_text(card) for card in last.table if times_matched(card, pose))
    why = in_lines(matched, working(Case(pose, None, last.table)))
    picture = pose_picture(pose, view.player(poser).colour, mirror=True)
    return Prompt(title, pictures=[Face(picture, "")], note=bush_call() if pose == BUSH else why)


def tie_text(view: View, player: PlayerId) -> str:
    """Explains a place that was lost on the front figure."""
    lanes = {lane.player: lane for lane in view.trail.lanes}
    own = lanes.get(player)
    for lane in lanes.values():
        if own and lane.rear == own.rear and lane.front > own.front:
            text = tr("Your slower animal is level with {name}’s, whose other animal is further ahead.")
            return text.format(name=view.player(lane.player).name)
    return ""
