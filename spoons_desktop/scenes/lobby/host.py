"""What the host chooses: the game at the top, and a row of buttons along the foot."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from spoons_desktop.play.advice import company
from spoons_desktop.play.presets import preset_of
from spoons_desktop.rules.modes.catalogue import mode_of
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.rules.options import MIN_SEATS
from spoons_desktop.scenes.lobby import table_rules
from spoons_desktop.scenes.lobby.games import picture_of
from spoons_desktop.scenes.lobby.layout import ABOUT, BACK, CODE, GAME, START, button_rects
from spoons_desktop.scenes.needs import Preferences
from spoons_desktop.scenes.phone_card import phone_item
from spoons_desktop.scenes.routes import Page
from spoons_desktop.series.catalogue import for_choice
from spoons_desktop.ui.menu import Action, Item, on_or_off
from spoons_desktop.view.art import marks
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.palette import DARK, MINT, STEEL, VIOLET, Colour

_BEND, _OUTLINE, _PICTURE, _TICK, _POINTER = 32, 5, 76, 48, 40
_TITLE, _LABEL, _ABOUT, _INSET, _CHANGE = 52, 34, 36, 24, 190


def board_items(shell: Preferences, start: Callable[..., None], add_bot: Action, back: Action) -> list[Item]:
    """Returns Start, and then the row of buttons beside it from the left."""
    words, seats = shell.words, table_rules.head_count(shell)
    pair = seats == MIN_SEATS
    children, bot, phones, options, *duel = button_rects(
        (1.3, 1, 1.1, 0.8, 0.7) if pair else (1.25, 1.1, 1, 0.8)
    )
    label = "lobby.start_alone" if shell.guests.people() and company(seats) else "lobby.start"
    if for_choice(shell.evening.rules.choice).lists_guests:
        label = "banquet.list"
    tick = _paint_tick if table_rules.with_children(shell) else None
    adding = "lobby.no_room" if shell.guests.full else "lobby.add_bot"
    phone = phone_item(shell, phones, CODE)
    if shell.phones.is_open:  # the code can be clicked, and its button stays in the row
        row = [Item("phones", phones, words("lobby.phones"), phone.action, "calm", _LABEL)]
        phone.key, phone.stop = "code", False
    else:
        row, phone.style = [], "calm"
    return [
        Item("start", START, "", start, "go", paint=partial(_paint_start, words(label)), spoken=words(label)),
        Item("back", BACK, "", back, "calm", paint=_paint_back, spoken=words("menu.back")),
        Item(
            "children",
            children,
            words("children.title"),
            partial(shell.open, Page.CHILDREN),
            "calm",
            _LABEL,
            paint=tick,
            spoken=f"{words('children.title')}, {on_or_off(words, bool(tick))}",
        ),
        Item("bot", bot, words(adding), add_bot, "calm", _LABEL),
        *row,
        phone,
        Item(
            "table", options, words("lobby.options"), partial(shell.open, Page.TABLE_OPTIONS), "calm", _LABEL
        ),
        *(_duel_item(shell, rect) for rect in duel),
    ]


def _duel_item(shell: Preferences, rect: FRect) -> Item:
    """Returns the switch that a table of two is offered."""
    on = shell.evening.rules.current.duel
    flip = partial(table_rules.change_rules, shell, duel=not on)
    label = shell.words("house.duel")
    spoken = f"{label}, {on_or_off(shell.words, on)}"
    return Item("duel", rect, label, flip, "calm", _LABEL, paint=_paint_tick if on else None, spoken=spoken)


def game_item(shell: Preferences) -> Item:
    """Returns the sign that names the chosen game, and leads to choosing another."""
    game = shell.evening.rules.choice
    paint, spoken = (
        partial(_paint_game, game),
        f"{shell.words(f'mode.{game}')}, {shell.words('lobby.change')}",
    )
    return Item("game", GAME, action=partial(shell.open, Page.GAMES), style="", paint=paint, spoken=spoken)


def draw_about(canvas: Canvas, shell: Preferences) -> None:
    """Draws a line about the chosen game, and how long it takes."""
    words, rules = shell.words, shell.evening.rules.current
    about = words(f"lobby.about.{shell.evening.rules.choice}")
    if mode_of(rules).scoring is Scoring.LETTERS and preset_of(rules, words) not in ("classic", "custom"):
        about = words(f"preset.{preset_of(rules, words)}.about")
    line = words("lobby.length", about=about, minutes=table_rules.likely_minutes(shell))
    if for_choice(shell.evening.rules.choice).lists_guests:
        line = words("banquet.in_the_lobby")
    canvas.text(line, ABOUT.center, _ABOUT, room=ABOUT.width, outlined=True)


def _paint_start(label: str, canvas: Canvas, face: FRect, ink: Colour) -> None:
    canvas.paragraph(label, face.inflate(-2 * _INSET, -8), _TITLE + 8, ink)


def _paint_back(canvas: Canvas, face: FRect, ink: Colour) -> None:
    canvas.put(marks.pointer(canvas.scale, "left", _POINTER, ink), face.center)


def _paint_tick(canvas: Canvas, face: FRect, _: Colour) -> None:
    canvas.put(marks.badge(canvas.scale, "tick", _TICK, MINT), (face.left + 14, face.top + 6))


def _paint_game(game: str, canvas: Canvas, sign: FRect, _: Colour) -> None:
    def draw() -> None:
        canvas.box(sign, VIOLET, _BEND, DARK, _OUTLINE)
        picture = svg.drawing(canvas.scale, picture_of(game), _PICTURE, STEEL)
        canvas.put(picture, (sign.x + _INSET + _PICTURE / 2, sign.centery))
        change = FRect(sign.right - _CHANGE - _INSET, sign.centery - 28, _CHANGE, 56)
        name = FRect(sign.x + _INSET + _PICTURE, sign.y, change.x - sign.x - _INSET - _PICTURE, sign.height)
        canvas.text(canvas.words(f"mode.{game}"), name.center, _TITLE + 8, room=name.width - _INSET)
        canvas.box(change, canvas.palette.panel, 28)
        canvas.text(canvas.words("lobby.change"), change.center, 30, room=change.width - _INSET)

    canvas.group(("game", game), draw)
