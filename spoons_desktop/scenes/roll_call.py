"""The roll call: when it is not certain whose a device is, its holder picks their own face."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import STEERING, Click, Device, Input, Nav, Stroke
from spoons_desktop.guests.guest import Guest
from spoons_desktop.play.players import PAD
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import MAX_SEATS
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.needs import Screen
from spoons_desktop.scenes.pace import Pace
from spoons_desktop.scenes.scene import Scene
from spoons_desktop.session.reception import Outcome
from spoons_desktop.ui import decor
from spoons_desktop.view.art import backdrops, guest_cards, signs
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around
from spoons_desktop.view.render.palette import GOLD, MINT

_FORGOTTEN = 20_000  # After so many milliseconds with no press, it closes by itself.
_FLOOR, _QUESTION, _HELP = 628, around((WIDTH / 2, 180), 1500, 92), around((WIDTH / 2, 720), 1500, 110)
_UNPLACED, _PROMPT = around((WIDTH / 2, 850), 360, 80), 32
_NOTICE = around((WIDTH / 2, 990), 1500, 92)
_STEPS = {Nav.LEFT: -1, Nav.RIGHT: 1, Button.KEEP: -1, Button.PASS: 1}


class RollCall(Scene[Screen]):
    """Each device has a marker. It starts on nobody, so that trying the buttons takes nobody's seat."""

    def __init__(self, shell: Screen, route: routes.RollCall) -> None:
        super().__init__(shell)
        self.called: list[Guest] = []
        self.markers: dict[Device, int | None] = {}  # the card that each is on. The last is for a newcomer.
        self._joins = route.joins
        self._missing: set[Guest] = set()
        self._pressed_at = shell.now
        self._add_marker(route.device)

    @property
    def pace(self) -> Pace:
        return Pace.STILL

    def notice_spot(self) -> FRect | None:
        return _NOTICE

    def update(self, inputs: Sequence[Input]) -> None:
        shell = self.shell
        for given in inputs:
            if isinstance(given, Stroke) and given.is_key and given.nav is Nav.BACK:
                self.markers.clear()
            elif isinstance(given, Stroke):
                self._pressed_at = shell.now
                self._take_stroke(given)
            elif isinstance(given, Click) and self.markers:
                hit = (index for index, card in enumerate(self._cards()) if card.collidepoint(given.at))
                self._choose(next(iter(self.markers)), next(hit, None))
        here = (device for device in self.markers if shell.reader.present(device))
        self.markers = {device: self.markers[device] for device in here}
        if not shell.leaving and (not self.markers or shell.now - self._pressed_at >= _FORGOTTEN):
            shell.back()

    def aloud(self) -> list[str]:
        names = [*map(self.name_of, self.called), self.words("roll.new")]
        return [self.words("roll.question"), *(names[at] for at in self.markers.values() if at is not None)]

    def draw(self, canvas: Canvas) -> None:
        words = self.words
        backdrops.draw_hall(canvas, _FLOOR)
        decor.draw_banner(canvas, words("roll.title"))
        canvas.paragraph(words("roll.question"), _QUESTION, 36, GOLD)
        for index, card in enumerate(self._cards()):
            marked = [device for device, place in self.markers.items() if place == index]
            shown = self, index, tuple(card), tuple(marked), len(self._missing)
            canvas.group(shown, partial(self._draw_card, canvas, index, card, marked))
        keys = next((device for device in self.markers if device.control != PAD), None)
        left, right = self.shell.reader.glyphs(keys)[:2] if keys else ("@dpad:left", "@dpad:right")
        unplaced = [device for device, place in self.markers.items() if place is None]
        canvas.paragraph(words("roll.how" if unplaced else "roll.confirm"), _HELP, 44)
        if unplaced:
            canvas.panel(_UNPLACED)
            for glyph, x in ((left, _UNPLACED.left + 90), (right, _UNPLACED.right - 90)):
                signs.keycap(canvas, glyph, (x, _UNPLACED.centery), 60, GOLD)

    def _cards(self) -> list[FRect]:
        return guest_cards.places(len(self.called) + 1)

    def _draw_card(self, canvas: Canvas, index: int, card: FRect, marked: list[Device]) -> None:
        if marked:
            canvas.box(card.inflate(16, 16), MINT, 28)
        if index < len(self.called):
            guest = self.called[index]
            mood = Mood.KEEN if marked else Mood.ASLEEP if guest in self._missing else Mood.JOY
            note = guest_cards.draw_card(canvas, card, self.name_of(guest), guest.colour, 0, mood)
            if guest not in self._missing:
                guest_cards.draw_note(canvas, note, self.words("roll.here"))
        else:
            canvas.panel(card)
            note = FRect(card.x + 8, card.bottom - 58, card.width - 16, 56)
            chair = svg.drawing(canvas.scale, "room/spare-chair", card.height - 130)
            canvas.put(chair, (card.centerx, card.centery - 52))
            canvas.text(self.words("roll.new"), (card.centerx, note.top - 24), 34, room=card.width - 24)
        if marked:
            glyph, label = self.shell.reader.glyph(marked[0], Button.GRAB), self.words("roll.me")
            left = max(note.left, note.centerx - signs.prompt_width(glyph, label, _PROMPT) / 2)
            signs.prompt(canvas, glyph, label, (left, note.centery), _PROMPT, GOLD, note.width)

    def _add_marker(self, device: Device) -> None:
        candidates = self.shell.reception.candidates(device, self._joins)
        self.called += [guest for guest in candidates if guest not in self.called]
        del self.called[MAX_SEATS:]  # No more fit on the screen. Those with seats come first.
        self._missing = {guest for guest in self.called if guest in (*self._missing, *candidates)}
        self.markers[device] = None

    def _take_stroke(self, stroke: Stroke) -> None:
        whole_pad = Device(PAD, stroke.pad)
        if whole_pad in self.markers:  # Its D-pad and stick move its marker, as they would in any menu.
            if stroke.nav in (Nav.LEFT, Nav.RIGHT):
                self._move(whole_pad, _STEPS[stroke.nav])
            elif stroke.device == whole_pad and stroke.button in (Button.GRAB, Button.PASS):
                self._choose(whole_pad, self.markers[whole_pad])
        elif (device := stroke.device) is None:
            return
        elif device not in self.markers:
            self._hear_another(stroke, device)
        elif stroke.button in (Button.KEEP, Button.PASS):
            self._move(device, _STEPS[stroke.button])
        elif stroke.button is Button.GRAB:
            self._choose(device, self.markers[device])

    def _hear_another(self, stroke: Stroke, device: Device) -> None:
        reception = self.shell.reception
        if stroke.nav in STEERING and not reception.awaits(device):
            return
        outcome = reception.press(device, stroke.button, self._joins)
        if outcome is Outcome.UNCERTAIN:
            self._add_marker(device)
        self._note(outcome, device)

    def _move(self, device: Device, step: int) -> None:
        stops = [index for index, guest in enumerate(self.called) if guest in self._missing]
        stops.append(len(self.called))
        place = self.markers[device]
        if place in stops:
            self.markers[device] = stops[(stops.index(place) + step) % len(stops)]
        else:
            self.markers[device] = stops[0 if step > 0 else -1]
        self.shell.speaker.play("move")

    def _choose(self, device: Device, place: int | None) -> None:
        reception = self.shell.reception
        if place is None or (place < len(self.called) and self.called[place] not in self._missing):
            self.shell.speaker.play("refuse")
            return
        del self.markers[device]
        is_new = place == len(self.called)
        self._note(reception.join(device) if is_new else reception.claim(self.called[place], device), device)

    def _note(self, outcome: Outcome, device: Device) -> None:
        """Takes every marker off a guest who has just been found."""
        self.welcome(outcome, device)
        if (guest := self.shell.guests.owner(device)) in self._missing:
            self._missing.remove(guest)
            found = self.called.index(guest)
            self.markers = {other: None if at == found else at for other, at in self.markers.items()}
