"""The rules on one screen."""

from pygame import FRect

from spoons_desktop.rules.cards import cards as named_cards
from spoons_desktop.rules.modes.party import FOUR, LAST_ROUND, SPOON
from spoons_desktop.rules.options import Options, Timings
from spoons_desktop.scenes.kit.needs import Preferences
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.ui.menu import Item
from spoons_desktop.view import signs
from spoons_desktop.view.art import cards, marks, props
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import GOLD, SEATS
from spoons_desktop.view.pen import turned

_STEPS = (("rules.step1", "rules.text1"), ("rules.step2", "rules.text2"))
_LAST_STEP = {"classic": ("rules.step3", "rules.text3"), "party": ("rules.score", "rules.score_text")}
_NOTES = {"classic": ("fumble", "pick", "sly"), "party": ("locks", "twists", "finish")}


class RulesCard(MenuScene[Preferences]):
    def __init__(self, shell: Preferences, options: Options | None = None) -> None:
        """`options` are those of the match being played. Without one, the card explains the next."""
        super().__init__(shell)
        self._options = options or shell.house_rules.current

    def items(self) -> list[Item]:
        return [self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        words, scale = self.words, canvas.scale
        mode, timings = self._options.mode, Timings()
        numbers = {
            "four": FOUR,
            "spoon": SPOON,
            "times": LAST_ROUND,
            "rounds": self._options.rounds,
            "fumble": words.seconds(timings.fumble_lock, 1),
            "idle": words.seconds(timings.idle_lock, 1),
        }
        self.draw_heading(canvas, words("rules.party_title" if mode == "party" else "rules.title"))
        for step, (title, text) in enumerate((*_STEPS, _LAST_STEP[mode])):
            sheet = around((960 + 610 * (step - 1), 420), 580, 540)
            canvas.panel(sheet)
            canvas.text(words(title), (sheet.centerx, 208), 44, GOLD, room=540)
            canvas.paragraph(words(text, **numbers), FRect(sheet.x + 30, 470, 520, 200), 32)
        for index, card in enumerate(named_cards("7C 7H 7D 2S")):
            picture = cards.face(scale, words, card, 150, dull=index == 3)
            canvas.put(turned(picture, 6 * (index == 3)), (164 + 124 * index, 360))
        canvas.put(marks.badge(scale, "right", 38, SEATS[0]), (590, 294))
        canvas.put(props.plate(scale, 100), (900, 360))
        canvas.put(turned(props.spoon(scale, 140), 20), (900, 360))
        canvas.put(turned(props.hand(scale * 0.8, SEATS[1], False), -90), (1080, 366))
        if mode == "party":
            canvas.text(f"+{FOUR}   +{SPOON}   0", (1570, 360), 96, GOLD, room=520)
        else:
            signs.word_tiles(canvas, "SPOONS", 2, (1570 - 3 * 80, 360), 80)
        canvas.panel(FRect(60, 712, 1800, 226))
        for index, key in enumerate(_NOTES[mode]):
            x = 960 + 596 * (index - 1)
            canvas.text(words(f"rules.{key}"), (x, 756), 34, GOLD, room=540)
            canvas.paragraph(words(f"rules.{key}_text", **numbers), around((x, 854), 540, 144), 28)
        self.menu.draw(canvas)
