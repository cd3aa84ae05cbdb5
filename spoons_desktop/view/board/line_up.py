"""Draws everybody at the foot of the verdict, best first, each with a face, a score and a time."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.i18n import line_breaks
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.results.standings import Standings
from spoons_desktop.play.results.story import Finish
from spoons_desktop.rules.match import Match
from spoons_desktop.view.art import cast, dishes, props
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board import beats, score
from spoons_desktop.view.board.calls import TEAM_PITCH, draw_teams
from spoons_desktop.view.board.pull_times import pull_time
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.render import ease, fonts, svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.palette import CREAM, GOLD, RED, ROSE, SEATS, VIOLET, Colour

_WIDEST, _ROOMY = 340, 230  # widths of a player's column. A roomy one shows their name.
_OVERTAKING = 380  # milliseconds
_TAG = 50


def draw_line_up(
    canvas: Canvas, area: FRect, match: Match, finish: Finish, sitters: Sequence[Sitter]
) -> None:
    party, standings = score.for_points(match), score.standings(match, finish)
    seats = [seat for seat in match.round.line.places if seat not in match.left]
    since = match.now - finish.decided - beats.points_land(match)
    before, after = (_ranked(seats, match, each) for each in (finish.before, finish.after))
    moved = ease.smooth(canvas.progress(since, _OVERTAKING))
    pitch = min(_WIDEST, area.width / max(1, len(seats)))
    leaders = standings.leaders() if party else set()
    first = len(canvas.written or ())
    for seat in reversed(after):
        place = before.index(seat) + (after.index(seat) - before.index(seat)) * moved
        x = area.centerx + (place - (len(seats) - 1) / 2) * pitch
        column = around((x, area.centery), pitch, area.height)
        figure = standings.points[seat] if party else match.letters[seat]
        state = figure, seat in leaders, canvas.progress(since + beats.POINTS_FLY, beats.POINTS_FLY)
        draw = partial(_draw_player, canvas, column, match, finish, seat, sitters[seat], *state)
        canvas.group((finish.decided, finish.late, seat, column.x, *state), draw)
    if canvas.written and 0 < moved < 1:  # they pass one another
        del canvas.written[first:]
    if party and finish.gains and score.new_leaders(match, finish):
        line = _lead_line(canvas.words, finish, sitters)
        tag = FRect(area.x, area.top - _TAG * 0.7, fonts.width(line, 34) + _TAG, _TAG)
        tag.centerx = area.centerx - (len(seats) - 1) / 2 * pitch  # over the first of them
        tag.clamp_ip(area.inflate(0, 2 * _TAG))
        canvas.box(tag, VIOLET, _TAG / 2, GOLD, 3)
        canvas.text(line, tag.center, 34)
    if means := standings.team_means():
        tag = FRect(0, area.top - _TAG * 0.7, TEAM_PITCH * len(means) + _TAG / 2, _TAG)
        tag.right = area.right
        canvas.box(tag, canvas.palette.panel, _TAG / 2, GOLD, 3)
        draw_teams(canvas, tag.center, means)


def warm_cache(canvas: Canvas, area: FRect, match: Match, sitters: Sequence[Sitter]) -> Iterator[object]:
    """Makes each player's card, both as a winner and as a loser, one card at each step."""
    seats = [seat for seat in match.round.line.places if seat not in match.left]
    for seat in seats:
        column = around(area.center, min(_WIDEST, area.width / len(seats)), area.height)
        for lost in (False, True):
            yield _draw_card(canvas, column, sitters[seat].colour, lost)


def star_of(finish: Finish) -> int | None:
    """Returns the seat that is on the stage with its four, whose points are shown there instead."""
    seats = finish.sneakers or [grab.seat for grab in finish.grabs]
    return seats[0] if seats and not finish.stolen else None


def _ranked(seats: list[int], match: Match, standings: Standings) -> list[int]:
    if not score.for_points(match):
        return sorted(seats, key=lambda seat: match.letters[seat])
    means, teams = standings.team_means(), standings.teams
    sides = {seat: (-means.get(teams[seat], 0), teams[seat]) if teams else (0, 0) for seat in seats}
    return sorted(seats, key=lambda seat: (sides[seat], -standings.points[seat]))


def _lead_line(words: Words, finish: Finish, sitters: Sequence[Sitter]) -> str:
    teams, everyone = finish.after.teams, finish.after.leaders()
    names = {words(f"team.{teams[seat]}") if teams else sitters[seat].name for seat in everyone}
    if len(names) > 1:
        return words("finish.level")
    return words("finish.team_leads" if teams else "finish.leads", name=names.pop())


def _draw_card(canvas: Canvas, column: FRect, colour: int, lost: bool) -> FRect:
    """Draws a player's card with their face on it, and returns its area."""
    x, top = column.centerx, column.top
    face, size = ((x - 50, top + 102), 128) if column.width >= _ROOMY else ((x, top + 88), 112)
    card = FRect(column.x + 4, top + 26, column.width - 8, column.height - 32)
    canvas.box(card, canvas.palette.track, 18, SEATS[colour], 4)
    cast.draw_character(canvas, colour, face, size, 0, Mood.SAD if lost else Mood.JOY, with_body=False)
    return card


def _draw_player(
    canvas: Canvas,
    column: FRect,
    match: Match,
    finish: Finish,
    seat: int,
    sitter: Sitter,
    figure: int,
    leading: bool,
    popped: float,
) -> None:
    """`popped` is how far the points gained have risen."""
    roomy, lost, scale = column.width >= _ROOMY, seat in finish.losers, canvas.scale
    x, top = column.centerx, column.top
    at, size = ((x + 56, top + 106), 70) if roomy else ((x, top + 158), 52)
    card = _draw_card(canvas, column, sitter.colour, lost)
    if finish.after.in_dishes:
        dishes.draw_score(canvas, figure, at, size * 0.8, GOLD if leading else CREAM, size * 1.6)
    elif score.for_points(match):
        gain = score.gain(match, finish, seat) if seat != star_of(finish) else 0
        if gain > 0 and not roomy:
            at = at[0] - 18, at[1]
        canvas.text(str(figure), at, size, GOLD if leading else CREAM, room=size * 1.2, outlined=True)
        if popped and gain:
            dx, dy = (0, -28) if roomy else (52, 18)
            rising = at[0] + dx, at[1] + dy - 20 * ease.overshoot(popped)
            canvas.text(f"+{gain}", rising, 36 if roomy else 30, GOLD)
    else:  # how far they have spelt
        word = match.terms.options.word
        spelt = word[:figure] if roomy and figure < 4 else word[:figure][-1:]
        tile = around(at, max(size * 0.9, min(96, fonts.width(spelt, size * 0.7) + 16)), size)
        canvas.box(tile, RED if figure else canvas.palette.well, 10, CREAM if figure else None, 3)
        canvas.text(spelt, at, size * 0.7, room=tile.width - 10)
    if match.terms.teams:
        emblem = svg.drawing(scale, f"teams/{match.terms.teams[seat]}", 36)
        canvas.put(emblem, (card.left + 20, card.top + 20))
    elif leading:
        canvas.put(props.rosette(scale, 58), (card.left + 22, card.top + 8))
    y = top + (166 if roomy else 204)
    if roomy:
        canvas.text(sitter.name, (x, y), 30, SEATS[sitter.colour], room=column.width - 16)
        y += 34
    text, colour, note = _time(canvas.words, finish, seat)
    unbreakable = len(line_breaks.phrases(text, canvas.words.language)) < 2
    if roomy or unbreakable or fonts.width(text, 26) < column.width - 18:
        canvas.text(text, (x, y), 30, colour, room=column.width - 18)
    else:
        canvas.paragraph(text, around((x, y + 16), column.width - 18, 66), 26, colour)
    if note and (lead := finish.leads.get(seat)) and fonts.width(note, 26) > column.width - 18:
        canvas.put(svg.drawing(scale, "props/heart", 30), (x - 36, y + 31))
        canvas.text(canvas.words.seconds(lead, 1), (x - 16, y + 31), 26, canvas.palette.soft, "left")
    elif note:
        canvas.text(note, (x, y + 31), 26, canvas.palette.soft, room=column.width - 18)


def _time(words: Words, finish: Finish, seat: int) -> tuple[str, Colour, str]:
    """Returns the text and the colour for the time of the seat's grab, and any note to go under it."""
    lost = seat in finish.losers
    grab = next((grab for grab in (*finish.grabs, finish.late) if grab and grab.seat == seat), None)
    if finish.fumbled and (lost or grab is None):
        return words("table.fumble") if lost else "", ROSE, ""
    if finish.duel and finish.tug:
        text, note = pull_time(words, finish, seat)
        return text, ROSE if lost else CREAM, words("finish.lot") if finish.dead_heat else note
    if grab is None:
        return words("table.locked" if seat in finish.locked else "finish.none"), ROSE, ""
    if grab is finish.grabs[0] and not finish.stolen:
        return words("finish.first"), GOLD, ""
    if finish.duel:
        return words("finish.none"), ROSE, ""
    text = words.seconds(grab.after, 3 if finish.margin is not None and finish.margin < 10 else 2)
    note = words("finish.lot") if finish.dead_heat and grab in (finish.late, finish.grabs[-1]) else ""
    if lead := finish.leads.get(seat):
        note = words("finish.lead", lead=words.seconds(lead, 1))
    return text, ROSE if lost else CREAM, note
