"""Everything about the next match that the lobby does not show, with a line on whichever is lit."""

from functools import partial

from pygame import FRect

from spoons_desktop.content import rooms
from spoons_desktop.play.advice import company
from spoons_desktop.play.presets import preset_of
from spoons_desktop.rules.modes.catalogue import mode_of
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.rules.options import CARDS, PACES, Terms
from spoons_desktop.rules.twists.catalogue import twist_of_room
from spoons_desktop.scenes import openers
from spoons_desktop.scenes.lobby import table_rules
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.routes import Page
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.series.catalogue import for_choice
from spoons_desktop.series.single import Practice
from spoons_desktop.ui.menu import Action, Item, stepped
from spoons_desktop.view.art import backdrops, scenery
from spoons_desktop.view.board.coach import draw_coach
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.palette import CREAM, DARK

_FIRST_ROW, _PITCH = FRect(960, 150, 880, 74), 86
_COACH, _POSTCARD = FRect(40, 400, 860, 250), FRect(130, 170, 740, 416)


class TableOptions(MenuScene[Matches]):
    def items(self) -> list[Item]:
        shell, words, rules = self.shell, self.words, self.shell.evening.rules.current
        mode = mode_of(rules)

        def button(key: str, line: str, action: Action) -> Item:
            return Item(key, FRect(), words(line), action)

        def dial(key: str, values: tuple[str, ...]) -> Item:
            def step(by: int) -> None:
                table_rules.change_rules(shell, **{key: stepped(values, getattr(rules, key), by)})

            return Item(
                key,
                FRect(),
                words(f"table_options.{key}"),
                adjust=step,
                value=words(f"{key}.{getattr(rules, key)}"),
            )

        items = []
        if mode.has_rounds or mode.has_twists or mode.has_teams:
            items.append(button("options", "options.title", partial(shell.open, Page.PARTY_OPTIONS)))
        if mode.scoring is Scoring.LETTERS:
            for key, step, value in (
                ("preset", table_rules.step_preset, words(f"preset.{preset_of(rules, words)}")),
                ("word", table_rules.step_word, rules.word),
            ):
                items.append(
                    Item(key, FRect(), words(f"house.{key}"), adjust=partial(step, shell), value=value)
                )
        if not for_choice(shell.evening.rules.choice).chooses_rooms:
            room = scenery.name_of(words, rules.room)
            items.append(
                Item("room", FRect(), words("table_options.room"), adjust=self._step_room, value=room)
            )
        items += [
            button("house", "lobby.house", partial(shell.open, Page.HOUSE_RULES)),
            dial("cards", CARDS),
            dial("pace", PACES),
            button("practice", "lobby.practice", self._practise),
            button("test", "lobby.test", partial(shell.open, Page.GRAB_TEST)),
            button("controls", "controls.title", partial(shell.open, Page.CONTROLS)),
        ]
        for row, item in enumerate(items):
            item.rect, item.style, item.size = _FIRST_ROW.move(0, row * _PITCH), "row", 34
        return [*items, self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        backdrops.draw_menu_room(canvas)
        self.draw_heading(canvas, self.words("lobby.options"))
        here = self.menu.focused(self.items())
        assert here is not None
        lines = {
            "preset": f"preset.{preset_of(self.shell.evening.rules.current, self.words)}.about",
            "word": "house.word.about",
            "controls": "settings.about.controls",
            "back": "settings.about.back",
        }
        line = lines.get(here.key, f"table_options.{here.key}.about")
        about = self.words(line, minutes=table_rules.likely_minutes(self.shell))
        if here.key == "room":
            rules = self.shell.evening.rules.current
            canvas.box(_POSTCARD.inflate(20, 20), CREAM, 24, DARK)
            scenery.draw_postcard(canvas, rules.room, _POSTCARD)
            seats = table_rules.head_count(self.shell)
            terms = Terms(seats + company(seats), 0, rules)
            if mode_of(rules).has_twists and (twist := twist_of_room(rules.room, terms, terms.seats)):
                about = self.words(f"twist.{twist}.about")
        draw_coach(canvas, _COACH.move(0, 220 * (here.key == "room")), about, self.shell.now, size=38)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _practise(self) -> None:
        practice = Practice(self.shell)
        practice.begin()
        openers.open_first_match(self.shell, practice)

    def _step_room(self, step: int) -> None:
        known = rooms.usable(self.shell.notices.tell)
        table_rules.change_rules(self.shell, room=stepped(known, self.shell.evening.rules.current.room, step))
