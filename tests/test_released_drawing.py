"""The release's table, which the game no longer draws, still draws for programs written against it."""

from spoons_desktop.view.table.seats import Sitter
from spoons_desktop.view.table.view import TableView

from spoons_desktop.play.game import Game
from spoons_desktop.play.story import Story


def test_the_released_table_view_follows_a_match_to_its_end(rig):
    setup, canvas = rig.setup(["bot:sharp"] * 4, word="S", deck="fast"), rig.shell.canvas
    game, view, story, shown = Game(setup), TableView(), Story(setup), set()
    sitters = [Sitter(player.name, player.colour, player.control) for player in setup.players]
    while not game.match.over:
        events = game.poll(game.match.now + 120)
        story.follow(events)
        view.follow(events)
        canvas.written = []
        canvas.begin()
        view.draw(canvas, game.match, story, sitters)
        shown |= {line.text for line in canvas.written}
    assert {"Round 1", "Take a spoon!", "first spoon", "Out"} <= shown
