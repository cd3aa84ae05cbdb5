"""The ways a match starts. Each gives a live session its listeners: the stage and the scorekeeper."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.phone_source import phone_of
from spoons_desktop.party.guests import Guest
from spoons_desktop.party.keeper import Scorekeeper
from spoons_desktop.party.session import LiveSession
from spoons_desktop.play.advice import SOLO_BOTS, company
from spoons_desktop.play.game import Game
from spoons_desktop.play.players import PHONE, Setup
from spoons_desktop.problem import Problem
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.options import Options
from spoons_desktop.scenes.kit.journal import Journal
from spoons_desktop.scenes.kit.needs import Matches
from spoons_desktop.scenes.kit.stage import Stage
from spoons_desktop.storage.recorder import Recorder, make_way
from spoons_desktop.storage.records import opening

_SOLO_MATCHES_KEPT = 200


class Session(LiveSession):
    def __init__(self, shell: Matches, game: Game, past: Sequence[ev.Event] = ()) -> None:
        """With a `past`, nobody is seated yet. Without, the party's guests must be the game's players."""
        game.recall(past)
        super().__init__(shell.party, shell.reader, shell.words, game, shell.notices.answer, bool(past))
        self._shell = shell
        self.stage = Stage(shell, game.setup)
        self.stage.follow(game.match, past, aloud=False)
        self.stage.devices = self.seating
        game.behind = self._phones_behind
        self._keeper = Scorekeeper(self, shell.ledger, shell.tally, past)
        self.journal = Journal(game, past)
        self.recorders = self._keeper.recorders
        self.listeners += [self._keeper, self.journal, self.stage]

    @classmethod
    def of_party(cls, shell: Matches, practice: bool = False, just_us: bool = False) -> "Session":
        """Whoever starts a match with nobody seated is seated, and nobody plays alone."""
        party = shell.party
        guessed = None if party.people() else party.join(shell.actor)
        bots = company(len(party.guests), len(party.people()), shell.house_rules.current.mode)
        for _ in range(0 if just_us else bots):
            party.join(Device("bot"))
        for guest in party.guests:
            guest.minded = False
        session = cls.rematch(shell, shell.house_rules.current, practice)
        session.unsettled = guessed
        return session

    @classmethod
    def against_bots(cls, shell: Matches, mode: str, level: str) -> "Session":
        """At a table of its own. Whoever asked keeps the name and the help that they have at the party's."""
        known = shell.party.at(shell.actor)
        shell.set_party_aside()
        guest = shell.party.join(shell.actor)
        if guest and known:
            guest.name, guest.help, guest.colour = known.name, known.help, known.colour
        for _ in range(SOLO_BOTS):
            shell.party.join(Device(level))
        rules = shell.house_rules
        rounds = (rules.current if rules.overrides("rounds") else Options()).rounds  # so that bests compare
        session = cls.rematch(shell, replace(rules.current, mode=mode, rounds=rounds))
        session.unsettled = guest
        return session

    @classmethod
    def rematch(
        cls, shell: Matches, options: Options, practice: bool = False, giving_way: Sequence[Guest] = ()
    ) -> "Session":
        party = shell.party
        party.seat_queue(giving_way)
        while len(party.guests) < 2:
            party.join(Device("bot"))
        if all(guest.minded for guest in party.people()):  # somebody asked for it, so somebody is here
            for guest in party.guests:
                guest.minded = False
        teams = 0 if shell.playing_apart else shell.settings.teams
        game = Game(party.setup(shell.words, options, shell.next_seed(), practice, teams))
        shell.tally.remember(party)
        return cls(shell, game)

    @classmethod
    def of_setup(cls, shell: Matches, setup: Setup) -> "Session":
        shell.bring_party_back()
        shell.party.adopt(setup)
        session = cls(shell, Game(setup))
        session.pads_in_order = True
        session.count_heads()
        if len(people := shell.party.people()) == 1 and people[0].device.control != PHONE:
            session.unsettled = people[0]
        return session

    @classmethod
    def of_record(cls, shell: Matches, path: Path) -> "Session":
        checked, recorder = shell.records.take_up(path)
        if recorder.match_id in shell.settings.solo.matches:
            shell.set_party_aside()
        else:
            shell.bring_party_back()
        game = Game(checked.setup, checked.match)
        session = cls(shell, game, checked.events)
        session.recorders.append(recorder)
        if any(phone_of(guest.device) for guest in shell.party.guests) and not game.match.over:
            try:
                shell.phones.reopen()
            except Problem as problem:
                shell.notices.tell(problem)
        if game.match.over:  # the record had lost only its last lines
            session._keeper.settle_up()
        return session

    def start(self) -> None:
        shell, setup = self._shell, self.game.setup
        if not (self.resumed or setup.terms.practice):
            self.recorders.append(shell.records.begin(setup))
            if shell.playing_apart:
                solo = shell.settings.solo
                solo.matches = [*solo.matches, self.recorders[0].match_id][-_SOLO_MATCHES_KEPT:]
                shell.save()
            if path := shell.options.record:
                shell.options.record = None
                if make_way(path, shell.notices.tell):
                    head = opening(setup, self.recorders[0].match_id)
                    self.recorders.append(Recorder(path, shell.notices.tell, head))
        super().start()

    def close(self) -> None:
        self._keeper.close()
        self._shell.records.release()

    def _phones_behind(self) -> dict[int, int]:
        phones, now = self._shell.reader.phones, self._shell.now
        on_phones = ((seat, guest) for seat, guest in enumerate(self.guests) if phone_of(guest.device))
        return {seat: phones.behind(guest.device, now) for seat, guest in on_phones}

    def vacant(self) -> list[int]:
        return self.seating.vacant()

    def missing(self) -> list[int]:
        return self.seating.missing()

    def minded(self) -> list[int]:
        return self.seating.minded()

    def seat_for(self, device: Device) -> int | None:
        return self.seating.seat_for(device)

    def is_free(self, device: Device) -> bool:
        return self.seating.is_free(device)
