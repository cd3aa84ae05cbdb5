"""Draws the end of a round: who had the four, who has no spoon, a joke, and how everybody stands."""

from collections.abc import Iterator, Sequence

from pygame import Surface

from spoons_desktop.i18n.words import Words
from spoons_desktop.play.results import verdicts
from spoons_desktop.play.results.story import Finish, Story
from spoons_desktop.rules.cards import Card, grouped
from spoons_desktop.rules.match import Match
from spoons_desktop.view.art import cast, marks, props
from spoons_desktop.view.board import beats, score, spotlight
from spoons_desktop.view.board.deliveries import Flight
from spoons_desktop.view.board.hands import face_of
from spoons_desktop.view.board.jokes import LINES, joke
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.board.line_up import draw_line_up, star_of
from spoons_desktop.view.board.look import look_of
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.board.sneak_replay import draw_replay
from spoons_desktop.view.board.spotlight import LOSER_X, WINNER_X, Set
from spoons_desktop.view.board.stagings.catalogue import staging_of
from spoons_desktop.view.board.stagings.staging import Actor, Spot, Staging
from spoons_desktop.view.render import ease, fonts
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD
from spoons_desktop.view.render.pen import stretched, turned

STAMP = 170  # the height of the loser's stamp on the stage
_POP, _LINE_SHOWS = 220, 380  # milliseconds
_CARD, _LINE, _HEADLINE = 132, 60, (880, 124)
_WINNERS_HEADLINE = around((WINNER_X - 20, _HEADLINE[1] / 2 + 4), *_HEADLINE)
_LOSERS_HEADLINE = around((LOSER_X, _HEADLINE[1] / 2 + 4), *_HEADLINE)
_GAG, _GAG_MIDDLE, _BROW = 180, -40, 34  # in a character's units: a gag sits so far above the eyes
_APART, _PAIRED = 210, 0.82  # how far two losers stand from their spot, and their greatest size
_GAIN_X, _LAST_STAMP_X = 150, 1790  # These keep the points and the stamp on the screen.


def verdict_line(words: Words, finish: Finish, sitters: Sequence[Sitter]) -> str:
    return verdicts.verdict(words, finish, [sitter.name for sitter in sitters])


def draw_verdict(
    canvas: Canvas,
    layout: Layout,
    match: Match,
    story: Story,
    sitters: Sequence[Sitter],
    with_line_up: bool,
    joking: bool,
) -> None:
    """Draws the verdict on the whole screen."""
    set_, words = spotlight.take_the_stage(canvas, layout.footer, match.terms.options.room), canvas.words
    finish = story.current
    age = match.now - finish.decided - beats.table_returns(match)
    if age < 0 and finish.sneakers:
        draw_replay(canvas, set_, match, finish, sitters)
        return
    assert finish.loser is not None
    staging = staging_of(match, story)(canvas, set_, match, story, age)
    staging.draw_lights()
    if finish.stolen:
        look_of(canvas, layout, match).draw_thief(set_)
    elif finish.grabs:
        _draw_star(staging, sitters)
    else:
        canvas.put(props.spoon(canvas.scale, set_.size, 15), (staging.star.x, set_.edge - set_.size * 0.6))
    for seat, loser in _losers(staging, sitters).items():
        _draw_loser(staging, loser)
        hand, height = _hand_of(match, finish, seat), _CARD * 0.86 * loser.size / set_.size
        _draw_hand(canvas, (loser.face[0], set_.edge), match, hand, height)
    draw_stamp(canvas, (min(staging.loser.x + 400, _LAST_STAMP_X), set_.edge - 100), STAMP, match, finish)
    _draw_headlines(canvas, match, finish, sitters)
    if joking and staging.age >= _LINE_SHOWS:
        _draw_line(canvas, (WIDTH / 2, set_.edge + 68), joke_line(words, staging, sitters))
    if with_line_up:
        draw_line_up(canvas, set_.strip, match, finish, sitters)


def warm_cache(
    canvas: Canvas, layout: Layout, match: Match, story: Story, sitters: Sequence[Sitter]
) -> Iterator[object]:
    """Makes the staging's largest pictures, one at each step."""
    staging, scale = staging_of(match, story)(canvas, Set(layout.footer), match, story, 0), canvas.scale
    staging.draw_lights()
    yield None
    if (seat := star_of(story.current)) is not None:
        star = _actor(staging.set, staging.star, sitters[seat])
        yield cast.hatted_head(canvas, star.colour, star.size, staging.star_mood, 0, True)
        staging.draw_star(star)
        yield None
    for loser in _losers(staging, sitters).values():
        for mood in staging.loser_moods:
            yield cast.head(scale, loser.colour, loser.size, mood, 0, True, "", False)
        _draw_loser(staging, loser)
        yield None
    _draw_headlines(canvas, match, story.current, sitters)
    yield None


def joke_line(words: Words, staging: Staging, sitters: Sequence[Sitter]) -> str:
    """Returns the staging's own line, or else a fresh feud, or else the gag's line. No child is teased."""
    if not staging.name and staging.story.feud_is_news:
        return verdicts.feud(words, staging.story.current, [sitter.name for sitter in sitters])
    number, seat = staging.story.verdict_number, staging.subject()
    assert seat is not None
    key = f"staging.{staging.name}.{number % LINES}" if staging.name else joke(number).key
    if staging.teases and staging.match.terms.options.pictures:  # Picture cards mean children.
        key = "staging.cheer"
    return words(key, name=sitters[seat].name, **staging.line_values())


def _draw_line(canvas: Canvas, at: ease.Point, line: str) -> None:
    """Draws the joke on a dark band, since the cloth under it may have a pattern."""
    band = around(at, min(WIDTH - 40, fonts.width(line, _LINE) + 80), 80)
    canvas.box(band, canvas.palette.panel, band.height / 2, CREAM, 3)
    canvas.text(line, at, _LINE, room=band.width - 60)


def _unopposed(finish: Finish) -> bool:
    """Whether the only spoon went to the first four. The verdict then names the winner, over their head."""
    excused = finish.fumbled or finish.no_show or finish.dead_heat or finish.loser in finish.locked
    raced = finish.tug or (finish.duel and finish.late)
    return len(finish.grabs) == 1 and not (excused or raced or finish.stolen)


def _actor(set_: Set, spot: Spot, sitter: Sitter) -> Actor:
    size = round(set_.size * spot.share)
    return Actor(sitter.colour, set_.face(spot.x, size), size)


def _losers(staging: Staging, sitters: Sequence[Sitter]) -> dict[int, Actor]:
    """Returns the losers by seat. Two stand side by side, and the one who came closest is on the left."""
    finish, spots = staging.story.current, [staging.loser]
    if len(finish.losers) > 1:
        spots = [Spot(staging.loser.x + side * _APART, min(staging.loser.share, _PAIRED)) for side in (-1, 1)]
    seats = sorted(finish.losers, key=lambda seat: seat != finish.loser)
    return {seat: _actor(staging.set, spot, sitters[seat]) for seat, spot in zip(seats, spots, strict=False)}


def _draw_headlines(canvas: Canvas, match: Match, finish: Finish, sitters: Sequence[Sitter]) -> None:
    """Says what happened: to the winner on the left, and to the loser on the right."""
    assert finish.loser is not None
    words, sneak, left = canvas.words, match.round.scramble.sneak, _WINNERS_HEADLINE
    verdict = verdict_line(words, finish, sitters)
    if sneak and finish.sneakers:
        key = "finish.got_away" if finish.got_away else "finish.caught"
        line = words(key, name=sitters[finish.sneakers[0]].name)
        canvas.text(line, (left.centerx, 46), 56, GOLD, room=left.width, outlined=True)
        seen = words("finish.noticed", count=len(sneak.noticed), rivals=len(sneak.rivals))
        canvas.text(seen, (left.centerx, 102), 32, outlined=True)
    elif finish.grabs or finish.stolen:
        line = verdicts.who_had_the_four(words, finish, [each.name for each in sitters])
        canvas.paragraph(verdict if _unopposed(finish) else line, left, 56, GOLD, outlined=True)
    no_spoon = words("finish.no_spoon", name=sitters[finish.loser].name)
    canvas.paragraph(no_spoon if _unopposed(finish) else verdict, _LOSERS_HEADLINE, 56, outlined=True)


def _draw_star(staging: Staging, sitters: Sequence[Sitter]) -> None:
    """Draws the player who had the four, with their cards and the points that they won."""
    canvas, set_, match, finish = staging.canvas, staging.set, staging.match, staging.story.current
    seat, x = star_of(finish), staging.star.x
    assert seat is not None
    staging.draw_star(_actor(set_, staging.star, sitters[seat]))
    _draw_hand(canvas, (x, set_.edge), match, _hand_of(match, finish, seat), _CARD * staging.star.share)
    if gain := score.gain(match, finish, seat):
        rising = 40 * (1 - ease.overshoot(staging.during(0, _POP)))
        at = max(_GAIN_X, x - 410), set_.edge - 380 + set_.footer / 2 + rising
        canvas.put(props.burst(canvas.scale, 124, GOLD), at)
        canvas.text(f"+{gain}", at, 92, DARK)


def _draw_loser(staging: Staging, loser: Actor) -> None:
    head, gag = staging.draw_loser(loser), joke(staging.story.verdict_number)
    rest = head.face[0], head.face[1] + (cast.CAST[head.colour].eyes[1] - _BROW + _GAG_MIDDLE) * head.unit
    foot = loser.face[0], staging.set.edge
    gag.delivery(Flight(staging.canvas, gag.picture, gag.garnish, _GAG * head.unit, rest, foot, staging.age))


def _hand_of(match: Match, finish: Finish, seat: int) -> Sequence[Card]:
    """Returns the four that the seat went for the spoon with, face-up card and all, or else its hand."""
    if finish.four and seat == finish.grabs[0].seat:
        return finish.four
    if finish.duel and seat == finish.duel.reacher:
        return finish.duel.four
    return match.round.line.places[seat].hand


def _draw_hand(canvas: Canvas, foot: ease.Point, match: Match, hand: Sequence[Card], height: float) -> None:
    for index, slot in enumerate(grouped(tuple(hand), match.round.plan.by_suit)):
        fan = index - (len(hand) - 1) / 2
        picture = face_of(canvas, match, hand[slot], round(height))
        at = foot[0] + fan * height * 0.7, foot[1] - height * 0.42 + 3 * fan * fan
        canvas.put(turned(picture, fan * 6), at)


def stamp(canvas: Canvas, text: str, height: float) -> Surface:
    return turned(marks.stamp(canvas.scale, text, round(height)), -6)


def draw_stamp(canvas: Canvas, at: tuple[float, float], height: float, match: Match, finish: Finish) -> None:
    """Stamps the loser's letter and then, if it was their last, the word for being out."""
    if not finish.letters:
        return
    age, text, lands = match.now - finish.decided, finish.letters[-1], beats.letter_lands(match)
    out_lands = lands + beats.OUT_AFTER_LETTER
    if out := finish.letters == match.terms.options.word and age >= out_lands - beats.STAMP_FALLS:
        text, lands = canvas.words("table.out_stamp"), out_lands
    if (share := canvas.progress(age - lands + beats.STAMP_FALLS, beats.STAMP_FALLS)) > 0:
        zoom = 1 + 0.7 * (1 - share * share)
        picture = stamp(canvas, text, height * (0.62 if out else 0.9))
        half = picture.width / canvas.scale / 2  # A long word must stay on the screen.
        canvas.put(stretched(picture, zoom, zoom), (min(max(at[0], half), WIDTH - half), at[1]))
