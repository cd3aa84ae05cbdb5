"""Who won a match, in words and on a banner."""

from collections.abc import Sequence

from spoons_desktop.i18n.words import Words
from spoons_desktop.play.names import shown_name
from spoons_desktop.play.players import Setup
from spoons_desktop.play.results.story import Story
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.palette import GOLD
from spoons_desktop.view.results.scoreboards import a_few

SUBTITLE = around((960, 168), 980, 60)
_HEADLINE, _HEADLINE_AT, _HOW, _CALL = 104, 80, 30, 40
_DROP, _LANDS = 160, 500  # the banner drops this far, in this many milliseconds
_MOST_NAMED = 3
_WON_THE_CUP_BY = {"points": "cup.by_dishes", "playoff": "cup.by_playoff", "last": "results.by.last"}


def headline(words: Words, table: Setup, seats: Sequence[int], of_the_cup: bool) -> str:
    """Returns the line that says who won, given the winning seats."""
    if teams := table.terms.teams:
        names = [words(f"team.{team}") for team in dict.fromkeys(teams[seat] for seat in seats)]
    else:
        names = [shown_name(words, table.players[seat]) for seat in seats]
    if len(names) > 1:
        return words("results.shared", names=a_few(words, names, _MOST_NAMED))
    if of_the_cup:
        return words("cup.wins.team" if teams else "cup.wins", name=names[0])
    return words("results.team_wins", team=names[0]) if teams else words("results.wins", name=names[0])


def draw_banner(canvas: Canvas, story: Story, age: int, call: str = "") -> None:
    """Draws who won above the podium. Under it goes `call`, or else how the match was won."""
    assert story.win is not None
    words, room = canvas.words, SUBTITLE.width
    y = _HEADLINE_AT - _DROP * (1 - ease.overshoot(canvas.progress(age, _LANDS)))
    who = headline(words, story.setup, story.winners, story.champion is not None)
    canvas.text(who, (SUBTITLE.centerx, y), _HEADLINE, GOLD, room=room - 40, outlined=True)
    by = story.win.by
    how = words(_WON_THE_CUP_BY[by] if story.in_dishes else f"results.by.{by}")
    line, size = (call, _CALL) if call else (how, _HOW)
    canvas.text(line, SUBTITLE.center, size, room=room, outlined=True)
