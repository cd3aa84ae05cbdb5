"""A table of people at which the only tricks are those that a test or the gallery serves."""

from dataclasses import replace

from spoons_desktop.rules.commands import Button, Command

_DEVICES = ("keys1", "mouse", "keys2", "pad", "keys3", "keys4", *["pad"] * 7)


class TrickTable:
    def __init__(self, rig, seats, names=(), lone=False, private=(), helps=(), **options):
        """With `lone`, every seat but the first is a bot's. The `private` seats are drawn as phones' are."""
        controls = ["keys1", *["bot:easy"] * (seats - 1)] if lone else _DEVICES[:seats]
        while len(rig.pads) < controls.count("pad"):
            rig.plug()
        options = {"mode": "party", "twists": (), "auto_pass": False} | options
        setup = rig.setup(controls, 3, tricks=True, tricks_known=True, **options)
        if helps:
            setup = replace(setup, terms=setup.terms.with_help(helps))
        named = [replace(p, name=name, named=True) for p, name in zip(setup.players, names, strict=False)]
        self.rig, self.session = rig, rig.start(replace(setup, players=tuple(named) or setup.players), False)
        self.match = self.session.game.match
        self.tricks._supply._next_at.clear()
        if private:
            sitters = rig.stage.sitters
            rig.stage.sitters = lambda *args: [
                each._replace(private=True, control="phone", glyphs=()) if seat in private else each
                for seat, each in enumerate(sitters(*args))
            ]

    @property
    def tricks(self):
        return self.match.round.tricks

    @property
    def layout(self):
        return self.rig.stage.view.layout(self.rig.shell.canvas, self.match)

    def go(self):
        """Waits until the count-in is over and gone from the screen."""
        self.wait(max(0, self.match.round.go_at + 700 - self.match.now))
        return self

    def wait(self, ms):
        self.session.advance(ms, [])

    def press(self, seat, button, slot=None):
        self.session.advance(1, [Command(seat, button, slot)])

    def serve(self, seat, card):
        """Puts a trick's card on the seat's saucer."""
        if self.tricks.card(seat) != card:
            self.tricks._supply.send(self.match.now, seat, card)
        for _ in range(100):
            if self.tricks.card(seat) == card:
                return
            if self.match.round.line.places[seat].face_up:
                self.press(seat, Button.PASS)
            self.wait(50)
        raise AssertionError(f"seat {seat} was never offered {card}")

    def drop(self, seat):
        """Passes the seat's pie or pinch, and lets it reach nobody."""
        self.press(seat, Button.PASS)
        for coming in self.tricks._supply._coming.values():
            coming.clear()

    def throw(self, seat, card, target):
        """Uses a pie or a pinch on any rival. It is then in the air."""
        self.serve(seat, card)
        self.tricks.aims[seat] = replace(self.tricks.aims[seat], targets=(target,))
        self.press(seat, Button.KEEP)

    def land(self, then=0):
        self.wait(self.match.terms.timings.trick_flight + then)

    def until_the_pop(self, then=0):
        self.wait(self.tricks.chilli.pops_at - self.match.now)
        while self.tricks.chilli:
            self.wait(50)
        self.wait(then)
