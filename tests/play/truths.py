"""What each award claims, written out again apart from the code that gives it."""

from statistics import median

from spoons_desktop.play.awards import Award
from spoons_desktop.play.story import Story

COUNTED = {
    "sneakiest": "unnoticed",
    "butterfingers": "fumbles",
    "collector": "fours",
    "poltergeist": "rattles",
    "drummer": "bangs",
    "conveyor": "passes",
    "magpie": "keeps",
}


def assert_true(given: list[Award], story: Story) -> None:
    everyone = story.figures
    reactions = [figures.reactions for figures in everyone if figures.reactions]
    for award, own in zip(given, everyone, strict=True):
        match award.kind:
            case "fastest":
                assert award.value == min(own.reactions) == min(map(min, reactions))
            case "dreamer":
                assert award.value == max(own.reactions) == max(map(max, reactions))
            case "steady":
                assert award.value == round(median(own.reactions)) == min(round(median(r)) for r in reactions)
            case "escape":
                assert award.value == own.escape == min(f.escape for f in everyone if f.escape is not None)
            case "cool" | "silverware":
                assert award.value == own.spoons > 0
                assert (own.fumbles == 0) == (award.kind == "cool")
            case "flash":
                assert award.value == min(own.reactions)
            case "whisker":
                assert award.value == own.escape
            case "square":
                assert award.value == own.fours > 0
            case "stayer":
                assert award.value == (own.out_in or len(story.finishes))
            case "sport":
                assert award.value == own.passes
            case kind:
                counts = [getattr(figures, COUNTED[kind]) for figures in everyone]
                assert award.value == getattr(own, COUNTED[kind]) == max(counts) > 0
