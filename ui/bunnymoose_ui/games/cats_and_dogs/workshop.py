"""The game on paper."""

from bunnymoose.art import scenery
from bunnymoose.games.cats_and_dogs.art import pets
from bunnymoose.games.cats_and_dogs.rules import CONTEST_COUNTS, USUAL_STARS, Feature, Figure
from bunnymoose_ui.games.cats_and_dogs.guide import guide
from bunnymoose_ui.games.cats_and_dogs.words import feature_name
from bunnymoose_ui.pages.workshop.editor import Offer
from bunnymoose_ui.pages.workshop.paper import Captioned, hunters_path, rules_sheet
from bunnymoose_ui.pages.workshop.printing import Sheets
from bunnymoose_ui.widgets.pictures import svg
from bunnymoose_ui.widgets.words import tr


def kit() -> list[Sheets]:
    start = tr(
        "Put the four large figures into a bag or a sock. The white ones have red collars and the black ones blue."
        " Each player takes a set of four small ones, and lays one down to predict. To play together for three"
        " stars, lay six footprints in a row before the burrow, with the hunter on the first."
    )
    figures, most = [svg(pets.figure, each.value) for each in Figure], CONTEST_COUNTS[-1]
    calls = [Captioned(svg(pets.feature_sign, each.value), feature_name(each), 2) for each in Feature]
    stars = [svg(scenery.star)] * (most * (USUAL_STARS - 1) + 1)
    return [
        rules_sheet("cats-and-dogs", guide().steps, [(tr("To begin"), start), *guide().rules]),
        Sheets([*figures, *calls], 62, 62),
        hunters_path(2 * USUAL_STARS, *figures * most, *stars),
    ]


def offer() -> Offer:
    return Offer(kit=kit)
