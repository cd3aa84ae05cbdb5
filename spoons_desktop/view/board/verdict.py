"""The end of a round, on the table: a sentence, each player's time, and the letter or the points."""

from collections.abc import Sequence

from pygame import Surface

from spoons_desktop.play import verdicts
from spoons_desktop.play.story import Finish
from spoons_desktop.rules.match import Match
from spoons_desktop.view.art import cards, marks, props
from spoons_desktop.view.board import beats, score
from spoons_desktop.view.board.calls import draw_sign, draw_teams
from spoons_desktop.view.board.layout import Layout, SeatBox
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.render import ease, fonts
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ink import CREAM, DARK, GOLD, RED, VIOLET, Colour
from spoons_desktop.view.render.pen import stretched, turned
from spoons_desktop.words import Words

_BANNER = 1440, 190
_TAGS_APPEAR, _POP = 300, 220
_FOUR_CARD = 76


def verdict_line(words: Words, finish: Finish, sitters: Sequence[Sitter]) -> str:
    return verdicts.verdict(words, finish, [sitter.name for sitter in sitters])


def draw_verdict(
    canvas: Canvas, layout: Layout, match: Match, finish: Finish, sitters: Sequence[Sitter]
) -> None:
    age = match.now - finish.decided - beats.table_returns(match)
    order = [grab.seat for grab in finish.grabs if grab.seat not in finish.losers] + finish.losers
    for place, seat in enumerate(order):
        share = canvas.progress(age - _TAGS_APPEAR * place / len(order) * (not canvas.still), _POP)
        if share > 0:
            _draw_time(canvas, layout.seats[seat], finish, seat, ease.overshoot(share))
    leaders = score.new_leaders(match, finish) if score.for_points(match) and finish.gains else set()
    since = age - (beats.points_land(match) - beats.table_returns(match) if leaders else 0)
    sheet = around(layout.middle.center, *_BANNER).move(
        0, -26 * (1 - ease.overshoot(canvas.progress(since, _POP)))
    )
    draw_sign(canvas, sheet, VIOLET if leaders else canvas.ink.panel, 44, GOLD)
    line, low = verdict_line(canvas.words, finish, sitters), sheet.centery + 44
    if leaders:
        news = canvas.text(
            _lead_line(canvas.words, finish, sitters), (sheet.centerx, low - 80), 72, GOLD, room=1160
        )
        for x, tilt in ((news.left - 70, -15), (news.right + 70, 15)):
            canvas.put(props.crown(canvas.scale, 96, tilt), (x, news.centery))
        canvas.text(line, (sheet.centerx, low + 6), 40, room=sheet.width - 60)
    elif finish.four:
        _draw_four(canvas, (sheet.centerx, low - 90), match, finish, sitters)
        canvas.text(line, (sheet.centerx, low), 60, GOLD, room=sheet.width - 60)
    else:
        canvas.paragraph(line, sheet.inflate(-60, -20), 56, GOLD)
    if means := score.standings(match, finish).team_means():
        tab = around((sheet.centerx, sheet.bottom + 20), 136 * len(means) + 30, 54)
        canvas.box(tab, canvas.ink.panel, 27, GOLD, 3)
        draw_teams(canvas, tab.center, means)
    _draw_gains(canvas, layout, match, finish)


def _lead_line(words: Words, finish: Finish, sitters: Sequence[Sitter]) -> str:
    teams, everyone = finish.after.teams, finish.after.leaders()
    names = {words(f"team.{teams[seat]}") if teams else sitters[seat].name for seat in everyone}
    if len(names) > 1:
        return words("finish.level")
    return words("finish.team_leads" if teams else "finish.leads", name=names.pop())


def _draw_four(
    canvas: Canvas, at: tuple[float, float], match: Match, finish: Finish, sitters: Sequence[Sitter]
) -> None:
    words, by_suit = canvas.words, match.round.plan.by_suit
    line = verdicts.who_had_the_four(words, finish, [sitter.name for sitter in sitters])
    written = canvas.text(line, (at[0] - 130, at[1]), 42, room=1100)
    for index, card in enumerate(finish.four):
        picture = cards.face(canvas.scale, words, card, _FOUR_CARD, by_suit=by_suit)
        canvas.put(turned(picture, (index - 1.5) * 4), (written.right + 58 + 58 * index, at[1] + 2))


def _draw_time(canvas: Canvas, box: SeatBox, finish: Finish, seat: int, share: float) -> None:
    words, lost = canvas.words, seat in finish.losers
    grab = next((grab for grab in (*finish.grabs, finish.late) if grab and grab.seat == seat), None)
    colour: Colour = RED if lost else CREAM
    note = ""
    if grab is None or (finish.fumbled and lost):
        text = words(
            "table.fumble" if finish.fumbled else "table.locked" if seat in finish.locked else "finish.none"
        )
    elif grab is finish.grabs[0]:
        text, colour = words("finish.first"), GOLD
    else:
        text = words.seconds(grab.after, 3 if finish.margin is not None and finish.margin < 10 else 2)
        lead, tossed = finish.leads.get(seat), finish.dead_heat and grab in (finish.late, finish.grabs[-1])
        note = (
            words("finish.lead", lead=words.seconds(lead, 1))
            if lead
            else words("finish.lot")
            if tossed
            else ""
        )
    size = round(box.text * 1.3)
    x, y = box.spot[0], box.spot[1] - box.inward * (8 + 30 * (1 - share))
    tag = around((x, y), min(box.panel.width - 12, fonts.width(text, size) + size * 1.1), size * 1.6)
    draw_sign(canvas, tag, colour, tag.height / 2)
    canvas.text(text, tag.center, size, CREAM if lost else DARK, room=tag.width - 20)
    if note:
        canvas.text(
            note, (x, y + box.inward * (tag.height / 2 + 20) + 6), 26, room=box.panel.width - 8, outlined=True
        )


def _draw_gains(canvas: Canvas, layout: Layout, match: Match, finish: Finish) -> None:
    age = match.now - finish.decided - beats.points_land(match)
    share = canvas.progress(age + (0 if canvas.still else beats.POINTS_FLY), beats.POINTS_FLY)
    for box, gain in zip(layout.seats, finish.gains, strict=False):
        if gain and share > 0:
            radius = round(box.text * (1.6 if gain > min(filter(None, finish.gains)) else 1.3))
            # Beside the score, and off the tray: the hands are what everyone looks at now.
            x = box.status.right - radius * 0.9
            y = box.status.centery - (box.text * 0.6 if box.stacked and box.top else 0)
            y = min(max(y, canvas.bounds.top + radius), canvas.bounds.bottom - radius)
            at = ease.between(layout.middle.center, (x, y), ease.smooth(share))
            canvas.cover(around(at, 2 * radius, 2 * radius))
            canvas.put(props.burst(canvas.scale, radius, GOLD), at)
            canvas.text(f"+{gain}", at, max(26, round(radius * 0.85)), DARK)


def stamp(canvas: Canvas, text: str, height: float) -> Surface:
    return turned(marks.stamp(canvas.scale, text, round(height)), -6)


def draw_stamp(canvas: Canvas, at: tuple[float, float], height: float, match: Match, finish: Finish) -> None:
    """The loser's letter and then, if it was their last, the word for being out."""
    if not finish.letters:
        return
    age, text, lands = match.now - finish.decided, finish.letters[-1], beats.letter_lands(match)
    out_lands = lands + beats.OUT_AFTER_LETTER
    if out := finish.letters == match.terms.options.word and age >= out_lands - beats.STAMP_FALLS:
        text, lands = canvas.words("table.out_stamp"), out_lands
    if (share := canvas.progress(age - lands + beats.STAMP_FALLS, beats.STAMP_FALLS)) > 0:
        zoom = 1 + 0.7 * (1 - share * share)
        canvas.put(stretched(stamp(canvas, text, height * (0.62 if out else 0.9)), zoom, zoom), at)
