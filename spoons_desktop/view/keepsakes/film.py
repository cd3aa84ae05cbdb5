"""Draws a stretch of a recorded match, frame by frame, as the room's screen showed it. It needs no window."""

from collections.abc import Iterator, Sequence

from pygame import Surface

from spoons_desktop.i18n.words import Words
from spoons_desktop.play.names import shown_name
from spoons_desktop.play.playback import Playback
from spoons_desktop.play.players import PHONE
from spoons_desktop.play.record.check import Checked
from spoons_desktop.play.results.story import Story
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.board.view import TableView
from spoons_desktop.view.duel import tug
from spoons_desktop.view.duel.view import DuelView
from spoons_desktop.view.render import cache, fonts
from spoons_desktop.view.render.canvas import Canvas

SIZE = 768, 432


def frames(checked: Checked, times: Sequence[int], words: Words) -> Iterator[Surface]:
    """Yields the screen at each of the match's `times`. Every frame is painted on the same surface."""
    fonts.start(words.language)
    words.can_draw = fonts.can_draw
    cache.reset(SIZE)
    canvas, surface = Canvas(SIZE, words), Surface(SIZE, depth=32)
    playback, story, table, duel = Playback(checked), Story(checked.setup), TableView(0), DuelView()
    table.live = False
    for t in times:
        events, match = playback.play_to(t), playback.match
        story.follow(events)
        table.follow(events)
        sitters = _sitters(story, words)
        cache.collect()
        canvas.begin()
        canvas.set_hats({player.colour: player.hat for player in story.roster.players})
        table.draw(canvas, match, story, sitters)
        if match.round.duel:
            duel.draw(tug.Scene(canvas, table.layout(canvas, match), match, story.current, sitters))
        canvas.painter.paint(surface, canvas.current_backdrop(), canvas.layers)
        yield surface


def _sitters(story: Story, words: Words) -> list[Sitter]:
    """A hand on a phone stays hidden, except in a challenge, where every hand is on the screen."""
    return [
        Sitter(
            shown_name(words, player),
            player.colour,
            player.control,
            caption="",
            private=player.control == PHONE and not story.setup.terms.challenge,
        )
        for player in story.roster.players
    ]
