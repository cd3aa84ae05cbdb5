"""The rules on one screen."""

from pygame import FRect

from spoons_desktop.rules.cards import cards as named_cards
from spoons_desktop.scenes.kit.needs import Screen
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.ui.menu import Item
from spoons_desktop.view import signs
from spoons_desktop.view.art import cards, marks, props
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import GOLD, SEATS
from spoons_desktop.view.pen import turned


class RulesCard(MenuScene[Screen]):
    def items(self) -> list[Item]:
        return [self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        words, scale = self.words, canvas.scale
        self.draw_heading(canvas, words("rules.title"))
        for step in range(3):
            sheet = around((960 + 610 * (step - 1), 420), 580, 540)
            canvas.panel(sheet)
            canvas.text(words(f"rules.step{step + 1}"), (sheet.centerx, 208), 44, GOLD, room=540)
            canvas.paragraph(words(f"rules.text{step + 1}"), FRect(sheet.x + 30, 470, 520, 200), 32)
        for index, card in enumerate(named_cards("7C 7H 7D 2S")):
            picture = cards.face(scale, words, card, 150, dull=index == 3)
            canvas.put(turned(picture, 6 * (index == 3)), (164 + 124 * index, 360))
        canvas.put(marks.badge(scale, "right", 38, SEATS[0]), (590, 294))
        canvas.put(props.plate(scale, 100), (900, 360))
        canvas.put(turned(props.spoon(scale, 140), 20), (900, 360))
        canvas.put(turned(props.hand(scale * 0.8, SEATS[1], False), -90), (1080, 366))
        signs.word_tiles(canvas, "SPOONS", 2, (1570 - 3 * 80, 360), 80)
        canvas.panel(FRect(60, 712, 1800, 226))
        for index, key in enumerate(("fumble", "pick", "sly")):
            x = 960 + 596 * (index - 1)
            canvas.text(words(f"rules.{key}"), (x, 756), 34, GOLD, room=540)
            canvas.paragraph(words(f"rules.{key}_text"), around((x, 854), 540, 144), 28)
        self.menu.draw(canvas)
