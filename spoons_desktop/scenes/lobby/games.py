"""The choice of game, with a picture and one line for each."""

from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Input, Stroke
from spoons_desktop.play.hats import HATS
from spoons_desktop.play.players import COLOURS
from spoons_desktop.rules.modes.catalogue import BY_NAME, mode_of
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.rules.options import TWISTS
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.needs import Preferences
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.series.catalogue import CHOICES, SERIES, for_choice
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.art import backdrops, cast, poses, scenery, signs
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around, spread
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, MINT, STEEL, VIOLET, Colour

_FLOOR, _ROW, _WIDEST, _GAP, _SHRINKS = 944, FRect(30, 160, 1860, 760), 620, 28, 36
_ROOMS = "dining", "picnic", "galley", "sushi", "space"  # behind each game's picture
_WORDS, _BEND, _EDGE, _CROWD = 250, 32, 14, 5


def picture_of(game: str) -> str:
    """Returns the name of the drawing that stands for one of the lobby's games."""
    return (BY_NAME.get(game) or SERIES[game]).picture


class Games(MenuScene[Preferences]):
    def __init__(self, shell: Preferences) -> None:
        super().__init__(shell)
        self.menu.focus = shell.evening.rules.choice

    def items(self) -> list[Item]:
        width, items = min(_WIDEST, _ROW.width / len(CHOICES)), []
        for index, game in enumerate(CHOICES):
            x = WIDTH / 2 + width * (index - (len(CHOICES) - 1) / 2)
            card = around((x, _ROW.centery), width - _GAP, _ROW.height)
            paint = partial(self._paint, index, game)
            spoken = f"{self.words(f'mode.{game}')}. {self.words(f'lobby.about.{game}')}"
            items.append(
                Item(game, card, action=partial(self._choose, game), style="", paint=paint, spoken=spoken)
            )
        return [*items, self.back_item()]

    def take(self, given: Input) -> None:
        """A Grab takes the game that is lit and sits its guest down, as it does on the title screen."""
        if self.greet_pad(given):
            return
        if isinstance(given, Stroke) and given.device and given.is_plain_grab:
            if self.menu.focus in CHOICES:
                self.shell.evening.rules.choose(self.menu.focus)
            self.shell.go(routes.Lobby(sit_down=(given.device,)))
        else:
            super().take(given)

    def draw(self, canvas: Canvas) -> None:
        backdrops.draw_hall(canvas, _FLOOR)
        self.draw_heading(canvas, self.words("games.title"))
        self.menu.draw(canvas)

    def _choose(self, game: str) -> None:
        self.shell.evening.rules.choose(game)
        self.shell.go(routes.Page.LOBBY)

    def _paint(self, index: int, game: str, canvas: Canvas, card: FRect, _: Colour) -> None:
        lit = self.menu.focus == game
        card = card if lit else card.inflate(-_SHRINKS, -_SHRINKS)
        canvas.group((self, game, lit), partial(self._draw_card, canvas, index, game, card, lit))

    def _draw_card(self, canvas: Canvas, index: int, game: str, card: FRect, lit: bool) -> None:
        scene = FRect(card.x + _EDGE, card.y + _EDGE, card.width - 2 * _EDGE, card.height - _WORDS - _EDGE)
        canvas.box(
            card, VIOLET if lit else canvas.palette.panel, _BEND, MINT if lit else canvas.palette.line, 6
        )
        scenery.draw_postcard(canvas, _ROOMS[index % len(_ROOMS)], scene, dim=not lit)
        size, rules = scene.width * 0.36, self.shell.evening.rules.for_choice(game)
        spells = mode_of(rules).scoring is Scoring.LETTERS
        moods = (Mood.SMUG, Mood.SAD) if spells else (Mood.JOY, Mood.JOY)
        for side, mood in zip((-1, 1), moods, strict=True):
            waist = scene.centerx + side * scene.width * 0.3, scene.bottom - 6
            colour = (2 * index + (side > 0)) % COLOURS
            poses.draw_standing(canvas, colour, waist, size, 0, mood if lit else Mood.CALM)
        emblem = svg.drawing(canvas.scale, picture_of(game), size * 1.05, STEEL)
        canvas.put(emblem, (scene.centerx, scene.bottom - size * 0.75))
        self._draw_badges(canvas, game, around((scene.centerx, scene.y + 76), scene.width - 40, 112))
        canvas.text(self.words(f"mode.{game}"), (card.centerx, scene.bottom + 62), 76, GOLD, room=scene.width)
        line = FRect(scene.x + 8, scene.bottom + 112, scene.width - 16, _WORDS - 130)
        canvas.paragraph(self.words(f"lobby.about.{game}"), line, 40, CREAM)

    def _draw_badges(self, canvas: Canvas, game: str, row: FRect) -> None:
        """Shows what the game is made of: its rooms, the word that it spells, or some of its twists."""
        rules, series = self.shell.evening.rules.for_choice(game), for_choice(game)
        spots = [
            around((row.centerx + row.width / 3 * k, row.centery), row.width / 3 - 20, 100)
            for k in (-1, 0, 1)
        ]
        if series.chooses_rooms:
            for room, spot in zip(_ROOMS[-3:], spots, strict=True):
                canvas.box(spot.inflate(12, 12), CREAM, 12, DARK, 3)
                scenery.draw_postcard(canvas, room, spot)
        elif series.lists_guests:
            for index, x in spread(range(_CROWD), row.centerx, row.width / _CROWD):
                guest = cast.head(canvas.scale, 8 + index, row.height, Mood.JOY, hat=HATS[index])
                canvas.put(guest, (x, row.centery + 22 * (index % 2)))
        elif mode_of(rules).scoring is Scoring.LETTERS:
            pitch = min(76, row.width / len(rules.word))
            left = row.centerx - pitch * len(rules.word) / 2
            signs.word_tiles(canvas, rules.word, len(rules.word) // 2, (left, row.centery), pitch)
        else:
            for twist, spot in zip(TWISTS[1:], spots, strict=False):
                canvas.box(around(spot.center, 104, 104), VIOLET, 52, CREAM, 4)
                canvas.put(svg.drawing(canvas.scale, f"twists/{twist}", 76, STEEL), spot.center)
