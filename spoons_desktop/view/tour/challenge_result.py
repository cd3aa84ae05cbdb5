"""Draws a challenge's result: the two sides on the room's stage, with the stars between them."""

from collections.abc import Container, Sequence

from spoons_desktop.content.challenges import goals_of
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.names import shown_name
from spoons_desktop.play.results import feats
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.view.art import cast, signs, star_list
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board import spotlight
from spoons_desktop.view.board.calls import draw_sign
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around, spread
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, MINT, VIOLET
from spoons_desktop.view.render.pen import stretched

_HEADLINE, _STARS = around((WIDTH / 2, 86), 900, 112), around((WIDTH / 2 - 10, 410), 520, 450)
_ALONE, _IN_A_PAIR, _APART = 400, 310, 230
_ALSO_RAN, _ALSO_RANS_WIDTH, _TAG = 96, 560, (176, 36)
_FIRST_STAR, _EACH_STAR, _POP = 500, 450, 320


def lands_at(index: int) -> int:
    """Returns when the earned star at `index` appears, in ms after the screen opens."""
    return _FIRST_STAR + _EACH_STAR * index


def headline(words: Words, story: Story) -> str:
    lost = "tour.lost_to_all" if story.setup.terms.teams else "results.wins"
    won, rival = _outcome(story)
    return words("tour.won" if won else lost, name=shown_name(words, story.roster.players[rival]))


def _outcome(story: Story) -> tuple[bool, int]:
    """Returns whether the players won, and the seat that they beat or lost to."""
    terms = story.setup.terms
    assert terms.challenge is not None and story.win is not None
    won = min(story.winners) < terms.challenge.players
    return won, terms.challenge.rival_seat if won or terms.teams else story.win.seat


def draw(canvas: Canvas, story: Story, earned: Sequence[str], before: Container[str], age: int) -> None:
    words, terms = canvas.words, story.setup.terms
    assert terms.challenge is not None
    players, (won, rival) = list(range(terms.challenge.players)), _outcome(story)
    best = next(seat for seat in story.ranking() if seat not in players)  # the best-placed opponent
    set_ = spotlight.take_the_stage(canvas, 0, terms.options.room)
    spotlight.draw_rays(canvas, set_, spotlight.WINNER_X)
    spotlight.draw_beam(canvas, set_, spotlight.LOSER_X)
    for seats, wins in ((players, won), (list(dict.fromkeys((best, rival))), not won)):
        middle = spotlight.WINNER_X - 80 if wins else spotlight.LOSER_X + 80
        size = _ALONE if len(seats) == 1 else _IN_A_PAIR
        mood, score_colour = (Mood.JOY, GOLD) if wins else (Mood.SAD, CREAM)
        for seat, x in spread(seats, middle, _APART):
            player = story.roster.players[seat]
            name = shown_name(words, player)
            cast.draw_character(canvas, player.colour, set_.face(x, size), size, 0, mood)
            signs.name_plate(canvas, name, player.colour, (x, set_.edge + 34), 34, _APART - 6)
            if story.scoring is Scoring.POINTS:
                points = words("results.score", points=story.score(seat))
                canvas.text(points, (x, set_.edge + 100), 52, score_colour, room=_APART, outlined=True)
    others = [seat for seat in story.ranking() if seat not in (*players, best, rival)]
    _draw_also_rans(canvas, story, others, set_.edge)
    draw_sign(canvas, _HEADLINE, MINT if won else VIOLET, 44)
    canvas.text(
        headline(words, story), _HEADLINE.center, 76, DARK if won else CREAM, room=_HEADLINE.width - 60
    )
    _draw_stars(canvas, story, earned, before, age)


def _draw_also_rans(canvas: Canvas, story: Story, seats: Sequence[int], edge: float) -> None:
    pitch = min(1.3 * _ALSO_RAN, _ALSO_RANS_WIDTH / max(1, len(seats)))
    for seat, x in spread(seats, _STARS.centerx, pitch):
        canvas.put(cast.hatted_head(canvas, story.roster.players[seat].colour, _ALSO_RAN), (x, edge + 48))
        if story.scoring is Scoring.POINTS:
            canvas.text(str(story.score(seat)), (x, edge + 112), 36, CREAM, room=pitch, outlined=True)


def _draw_stars(
    canvas: Canvas, story: Story, earned: Sequence[str], before: Container[str], age: int
) -> None:
    """Draws the goals and their stars. A star from an earlier try is drawn smaller."""
    challenge, area = story.setup.terms.challenge, _STARS.inflate(-36, -30)
    goals = goals_of(canvas.words, story)
    assert challenge is not None
    if feats.FEAT not in earned and challenge.feat.count > 1:
        goals[feats.FEAT] += f" ({feats.progress(story)}/{challenge.feat.count})"
    ages = {name: _POP if canvas.still else age - lands_at(index) for index, name in enumerate(earned)}
    canvas.panel(_STARS, radius=36)
    star_list.draw(canvas, area, goals, [name for name in ages if ages[name] >= _POP], 36)
    for row, name in zip(star_list.rows(area), goals, strict=True):
        side, since = round(row.height * 0.9), ages.get(name, -1)
        centre = row.left + side / 2, row.centery
        if 0 <= since < _POP:
            zoom = 1 + 1.2 * (1 - ease.out(since / _POP))
            canvas.put(stretched(star_list.star(canvas, side, True), zoom, zoom), centre)
        elif since < 0 and name in before:
            canvas.put(star_list.star(canvas, round(side * 0.55), True), (centre[0], centre[1] + 2))
        if name in before and name not in earned:
            tag = around((row.left + side - _TAG[0] / 2, row.bottom - 16), *_TAG)  # clear of the goal's words
            canvas.box(tag, VIOLET, tag.height / 2, DARK)
            canvas.text(canvas.words("tour.won_before"), tag.center, 26, CREAM, room=tag.width - 20)
