"""What the host chooses: the mode, on big cards, and the rest on a board."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from spoons_desktop.play.advice import company, wait_worth_avoiding
from spoons_desktop.play.presets import preset_of
from spoons_desktop.rules.modes.catalogue import BY_NAME, mode_of
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.rules.options import MODES
from spoons_desktop.scenes.kit import table_rules
from spoons_desktop.scenes.kit.needs import Preferences
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.scenes.lobby.layout import board_rect, mode_rect
from spoons_desktop.ui.menu import Action, Item
from spoons_desktop.view.art import marks, signs
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas, around
from spoons_desktop.view.render.ink import CREAM, DARK, GOLD, MINT, STEEL, VIOLET, Colour, mix

_INSET, _START, _ROW, _PITCH = 24, 108, 60, 71
_MOST_ROWS = 8  # at that height
_WITH_PHONES = 76.0, 48.0, 53.0  # the same three, on the short board
_BEND, _OUTLINE, _DISC, _PICTURE, _TICK = 28, 5, 124, 96, 56
_HINT_HEIGHT, _HINT_BELOW = 44, 4
_BESIDE_PICTURE, _TITLE, _LENGTH = 164, 56, 34
_ROOMY = 700  # a card this wide describes its mode


def board_items(shell: Preferences, start: Callable[..., None], add_bot: Action, back: Action) -> list[Item]:
    words, rules = shell.words, shell.evening.rules.current
    seats, people = table_rules.head_count(shell)
    bots = company(seats, people, rules.mode)
    rows: list[tuple[str, str, Action]] = [
        ("bot", words("lobby.no_room" if shell.party.full else "lobby.add_bot"), add_bot)
    ]
    mode = mode_of(rules)
    if mode.has_rounds or mode.has_twists or mode.has_teams:
        rows.append(("options", words("lobby.party"), partial(shell.open, Page.PARTY_OPTIONS)))
    if seats > 1 and bots:
        rows.append(("just_us", words("lobby.just_us"), partial(start, just_us=True)))
    if mode.scoring is Scoring.LETTERS:
        preset = words("lobby.preset", name=words(f"preset.{preset_of(rules)}"))
        rows.append(("preset", preset, partial(table_rules.step_preset, shell, 1)))
        rows.append(("word", words("lobby.word", word=rules.word), partial(table_rules.step_word, shell, 1)))
    rows += [
        ("house", words("lobby.house"), partial(shell.open, Page.HOUSE_RULES)),
        ("practice", words("lobby.practice"), partial(start, practice=True)),
        ("test", words("lobby.test"), partial(shell.open, Page.GRAB_TEST)),
        ("controls", words("controls.title"), partial(shell.open, Page.CONTROLS)),
        ("back", words("menu.back"), back),
    ]
    area = board_rect(shell.phones.is_open).inflate(-2 * _INSET, -2 * _INSET)
    top, height, pitch = _WITH_PHONES if shell.phones.is_open else (_START, _ROW, _PITCH)
    squeeze = min(1, _MOST_ROWS / len(rows))
    height, pitch = height * squeeze, pitch * squeeze
    label = words("lobby.start_alone" if seats == 1 else "lobby.start_two" if bots else "lobby.start")
    paint = partial(_paint_start, label)
    items = [Item("start", FRect(area.topleft, (area.width, top)), "", start, "main", paint=paint)]
    for row, (key, label, action) in enumerate(rows):
        rect = FRect(area.x, area.y + top + pitch - height + 3 + row * pitch, area.width, height)
        items.append(Item(key, rect, label, action, "row", 28))
    return items


def mode_items(shell: Preferences, focus: str = "") -> list[Item]:
    choose, paint = partial(table_rules.change_rules, shell), partial(_paint_mode, shell)
    return [
        Item(
            mode,
            mode_rect(mode),
            "",
            partial(choose, mode=mode),
            "",
            paint=partial(paint, mode, mode == focus),
        )
        for mode in MODES
    ]


def draw_mode_hint(canvas: Canvas, on_a_card: bool) -> None:
    """How the keyboard reaches the cards, and then how it chooses one."""
    words, cards = canvas.words, mode_rect(MODES[0]).union(mode_rect(MODES[-1]))
    hint = (
        (words("key.enter"), words("lobby.pick_mode"))
        if on_a_card
        else ("@arrow:up", words("lobby.to_modes"))
    )
    width = signs.prompt_width(*hint, SMALLEST_TEXT) + _INSET
    chip = around((cards.centerx, cards.bottom + _HINT_BELOW), width, _HINT_HEIGHT)
    canvas.box(chip, DARK, _INSET / 2)
    signs.prompt(canvas, *hint, (chip.x + _INSET / 2, chip.centery), SMALLEST_TEXT)


def _draw_card(canvas: Canvas, rect: FRect, mode: str, chosen: bool, focused: bool) -> Colour:
    """Yellow is the focus, as everywhere, and a tick is the choice. Returns the colour to write in."""
    face = GOLD if focused else mix(VIOLET, DARK, 0.3) if chosen else canvas.ink.track
    canvas.box(rect, face, _BEND, DARK if focused else MINT if chosen else canvas.ink.line, _OUTLINE)
    disc = around((rect.x + _BESIDE_PICTURE / 2, rect.centery), _DISC, _DISC)
    canvas.box(disc, DARK, _DISC / 2)
    canvas.put(svg.drawing(canvas.scale, BY_NAME[mode].picture, _PICTURE, STEEL), disc.center)
    if chosen:
        canvas.put(marks.badge(canvas.scale, "tick", _TICK, MINT), (disc.x + _INSET / 2, disc.y + _INSET / 2))
    return DARK if focused else CREAM if chosen else canvas.ink.soft


def _draw_briefly(canvas: Canvas, rect: FRect, mode: str, minutes: int, ink: Colour) -> None:
    words, left = canvas.words, rect.x + _BESIDE_PICTURE
    room = rect.right - _INSET - left
    canvas.text(words(f"mode.{mode}"), (left, rect.centery - _LENGTH), _TITLE, ink, "left", room)
    canvas.text(
        words("lobby.length", minutes=minutes), (left, rect.centery + _LENGTH), _LENGTH, ink, "left", room
    )


def _paint_start(label: str, canvas: Canvas, face: FRect, ink: Colour) -> None:
    canvas.paragraph(label, face.inflate(-_INSET, -8), _TITLE, ink)


def _paint_mode(shell: Preferences, mode: str, focused: bool, canvas: Canvas, rect: FRect, _: Colour) -> None:
    words, rules = shell.words, shell.evening.rules.current
    heads, teams = table_rules.head_count(shell), table_rules.team_count(shell)

    def draw() -> None:
        ink = _draw_card(canvas, rect, mode, mode == rules.mode, focused)
        accent = DARK if focused else CREAM
        left, right = rect.x + _BESIDE_PICTURE, rect.right - _INSET
        if rect.width < _ROOMY:
            _draw_briefly(canvas, rect, mode, table_rules.likely_lengths(shell)[mode], ink)
            return
        title = canvas.text(words(f"mode.{mode}"), (left, rect.y + 44), _TITLE, ink, "left")
        length = words("lobby.length", minutes=table_rules.likely_lengths(shell)[mode])
        canvas.text(length, (right, rect.y + 48), _LENGTH, accent, "right", right - title.right - 60)
        wait = wait_worth_avoiding(*heads, rules) if mode_of(rules).scoring is Scoring.LETTERS else None
        about = words(f"lobby.about.{mode}")
        if wait and BY_NAME[mode].scoring is Scoring.POINTS:  # in which nobody goes out
            about, ink = words("lobby.suggest", minutes=wait, party=words(f"mode.{mode}")), accent
            canvas.put(
                svg.drawing(canvas.scale, "props/star", 44, CREAM if focused else GOLD),
                (title.right + 30, title.centery),
            )
        elif mode == rules.mode and BY_NAME[mode].has_rounds:
            sides = teams or words("options.no_teams")
            about += " " + words("lobby.summary", rounds=rules.rounds, twists=len(rules.twists), teams=sides)
        elif mode == rules.mode and preset_of(rules) not in ("classic", "custom"):
            about = words(f"preset.{preset_of(rules)}.about")
        canvas.paragraph(about, FRect(left, rect.y + 80, right - left, 78), SMALLEST_TEXT + 4, ink, "left")

    canvas.group((mode, focused, rules, heads, teams), draw)
