"""A live match: the game, who holds each seat, and where its record goes."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from spoons_desktop.controls.inputs import Device
from spoons_desktop.play.game import Game
from spoons_desktop.play.players import BOTS, HALF_PAD, PAD, Setup
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import Command
from spoons_desktop.rules.options import Options
from spoons_desktop.scenes.kit.party import Party
from spoons_desktop.scenes.kit.shell import Shell
from spoons_desktop.scenes.kit.stage import Stage
from spoons_desktop.storage.recorder import Recorder
from spoons_desktop.storage.records import opening

_STAND_IN = "bot"
_COMPANY = 3  # bots for somebody who plays alone


class Session:
    def __init__(self, shell: Shell, game: Game, past: Sequence[ev.Event] = ()) -> None:
        """The party's guests must be the game's players. With a `past`, nobody is seated yet."""
        self._shell = shell
        self.game = game
        self.guests = list(shell.party.guests)
        self.stage = Stage(shell, game.setup)
        self.stage.follow(game.match, past, aloud=False)
        self.started = False
        self.paused = False
        self.resumed = bool(past)
        self.pads_in_order = False  # waiting seats take pads as they appear, with no press
        self.recorders: list[Recorder] = []
        self._lent = {e.seat for e in past if isinstance(e, ev.Handover) and e.control in BOTS}
        self._early: list[ev.Event] = []  # seats that changed hands before the record began
        self._devices: dict[int, Device] = {}
        self.stage.devices = self._devices
        for event in past:
            if isinstance(event, ev.Handover):
                game.hand_over(event.seat, event.control)
        for seat, guest in enumerate(self.guests):
            known = guest.device.pad is not None or guest.device.control not in (PAD, HALF_PAD)
            if known and not (past or guest.is_bot):
                self._seat(seat, guest.device)

    @classmethod
    def of_party(cls, shell: Shell, practice: bool = False) -> "Session":
        """Whoever starts a match with nobody seated is seated, and nobody plays alone."""
        party = shell.party
        if not party.people():
            party.join(shell.actor)
        for _ in range(_COMPANY if len(party.guests) == 1 else 0):
            party.join(Device("bot"))
        shell.settings.table = party.chairs()
        shell.save()
        return cls.rematch(shell, shell.settings.rules, practice)

    @classmethod
    def rematch(cls, shell: Shell, options: Options, practice: bool = False) -> "Session":
        return cls(shell, Game(shell.party.setup(shell.words, options, shell.next_seed(), practice)))

    @classmethod
    def of_setup(cls, shell: Shell, setup: Setup) -> "Session":
        shell.party = Party()
        shell.party.adopt(setup)
        session = cls(shell, Game(setup))
        session.pads_in_order = True
        session.count_heads()
        return session

    @classmethod
    def of_record(cls, shell: Shell, path: Path) -> "Session":
        checked, recorder = shell.records.take_up(path)
        shell.party.adopt(checked.setup)
        session = cls(shell, Game(checked.setup, checked.match), checked.events)
        session.recorders.append(recorder)
        return session

    def count_heads(self) -> None:
        """Frees the seats whose pads have gone."""
        reader = self._shell.reader
        for seat, device in list(self._devices.items()):
            if not reader.present(device):
                del self._devices[seat]
        if self.pads_in_order and not self.started:
            used = {device.pad for device in self._devices.values()}
            free = [pad.id for pad in reader.pads.values() if pad.ready and pad.id not in used]
            for seat, pad in zip(self.missing(), free, strict=False):
                self.give(seat, Device(PAD, pad))

    def vacant(self) -> list[int]:
        """People's seats with nobody at them, including those that a bot is minding."""
        return [
            seat for seat, guest in enumerate(self.guests) if not guest.is_bot and seat not in self._devices
        ]

    def missing(self) -> list[int]:
        """The vacant seats that play must wait for."""
        still_in = self.game.match.still_in()
        return [seat for seat in self.vacant() if seat in still_in and seat not in self.game.bots]

    def minded(self) -> list[int]:
        """The vacant seats that a bot is playing."""
        return [
            seat for seat in self.vacant() if seat in self.game.match.still_in() and seat in self.game.bots
        ]

    def seat_for(self, device: Device) -> int | None:
        """The vacant seat that a free device takes: its own if that is known, else the likeliest."""
        vacant, missing = self.vacant(), self.missing()
        own = [seat for seat in vacant if self.guests[seat].device == device]
        alike = [seat for seat in vacant if self.game.controls[seat] == device.control]
        waiting = [seat for seat in alike if seat in missing]
        return next(iter(own + waiting + missing + self.minded() + alike), None)

    def is_free(self, device: Device) -> bool:
        return device not in self._devices.values()

    def give(self, seat: int, device: Device) -> None:
        self._seat(seat, device)
        for guest in self.guests:
            if guest.device == device:  # its last owner will be asked for another at the rematch
                guest.device = Device(PAD)
        self.guests[seat].device = device
        self._hand_over(seat, device.control)

    def lend(self, seat: int) -> None:
        self._lent.add(seat)
        self._hand_over(seat, _STAND_IN)

    def start(self) -> None:
        shell, game = self._shell, self.game
        self.started = True
        if self.resumed:
            self._emit(game.restart())
            return
        if not game.setup.terms.practice:
            self.recorders.append(shell.records.begin(game.setup))
            if shell.wishes.record:
                self.recorders.append(Recorder(shell.wishes.record, shell.notices.tell, opening(game.setup)))
                shell.wishes.record = None
        self._emit([*self._early, *game.poll(0)])

    def advance(self, ms: int, commands: Sequence[Command]) -> None:
        self._emit(self.game.poll(self.game.match.now + ms, commands))

    def hurry(self, steps: int) -> None:
        events: list[ev.Event] = []
        while steps and not self.game.match.over:
            events += self.game.step()
            steps -= 1
        self._emit(events, aloud=False)

    def pause(self) -> None:
        if self.started and not self.paused:
            self.paused = True
            self._emit(self.game.pause())

    def resume(self, chosen: bool) -> None:
        self.paused = False
        self._emit(self.game.resume(chosen))

    def close(self) -> None:
        for recorder in self.recorders:
            recorder.close()
        self._shell.records.release()

    def _seat(self, seat: int, device: Device) -> None:
        self._devices[seat] = device
        if device.pad is not None:
            self._shell.reader.twins.trust(device.pad)

    def _hand_over(self, seat: int, control: str) -> None:
        self._emit(self.game.hand_over(seat, control))

    def _emit(self, events: Sequence[ev.Event], aloud: bool = True) -> None:
        if not (self.started or self.resumed):
            self._early += events
            return
        for recorder in self.recorders if events else ():
            recorder.write(events)
        self.stage.follow(self.game.match, events, aloud)
        if events and isinstance(win := events[-1], ev.Win):
            self.guests[win.seat].wins += 1
            setup = self.game.setup
            # What a bot did in somebody's seat does not go down to their name.
            players = tuple(
                replace(p, named=p.named and seat not in self._lent) for seat, p in enumerate(setup.players)
            )
            self._shell.statistics.add(replace(setup, players=players), self.stage.story)
