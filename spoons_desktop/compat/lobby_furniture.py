"""The places and the furniture of the second release's lobby."""

from pygame import FRect

from spoons_desktop.party.guests import Party
from spoons_desktop.play.players import HALF_PAD, MOUSE, PAD, ZONES
from spoons_desktop.scenes.kit.needs import Screen
from spoons_desktop.scenes.lobby import advice, furniture, guests, layout
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.ink import WOOD

BOARD, SHORT_BOARD = FRect(1556, 16, 344, 728), FRect(1556, 16, 344, 548)
CORNER, ADD_PHONES = FRect(1556, 764, 344, 300), FRect(1556, 984, 226, 82)
DOOR = FRect(236, 892, 1296, 172)
BUNTING = 176
DEVICES = (*ZONES, PAD, HALF_PAD, MOUSE)
HOSTS_KEYS = ("@arrow:up", "@arrow:down")


def board_rect(with_phones: bool) -> FRect:
    return SHORT_BOARD if with_phones else BOARD


def device_rect(control: str) -> FRect:
    """Every device joins at the spare chair. This is its place in an empty lobby."""
    del control
    return layout.arrange(Party()).spares[0].figure


def draw_board(canvas: Canvas, board: FRect = BOARD) -> None:
    canvas.panel(board, WOOD)


def lay_the_table(canvas: Canvas, room: layout.Chairs) -> None:
    for place in (*room.places.values(), *room.spares) if len(room.tables) == 1 else ():
        canvas.put(svg.drawing(canvas.scale, "room/setting", 104), (place.x, place.edge + 184))


def draw_door(canvas: Canvas, shell: Screen) -> None:
    for spare in layout.arrange(shell.party).spares:
        guests.draw_spare(canvas, spare, advice.ways_to_join(shell, lambda _: True))


def draw_corner(canvas: Canvas, advice: str) -> None:
    furniture.draw_advice_line(canvas, advice)
