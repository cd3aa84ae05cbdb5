"""The cup: three courses whose places score, with last place picking each next room."""

import secrets
from dataclasses import replace
from typing import Any, ClassVar

from spoons_desktop.base.problem import Message
from spoons_desktop.content import rooms
from spoons_desktop.guests import players
from spoons_desktop.guests.guest import NO_DEVICE, NO_SLOT, Guest
from spoons_desktop.play import cup
from spoons_desktop.play.players import Setup
from spoons_desktop.play.record.check import Checked
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules import options
from spoons_desktop.rules.modes.party import Party
from spoons_desktop.rules.twists.catalogue import twist_of_room
from spoons_desktop.series.series import Host, Series, Stop
from spoons_desktop.session.seat_changes import OldScores
from spoons_desktop.storage.recorder import Recorder


class Cup(Series):
    name = "cup"
    fixed_rules: ClassVar[dict[str, Any]] = {"mode": Party.name, "rounds": options.COURSE_ROUNDS}
    matches = options.COURSES
    chooses_rooms = True
    resume_label, again_label, again_countdown = "cup.resume", "cup.again", "cup.again_in"
    finish_note = "dishes"
    fanfare = "ceremony"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.first_room = self.options.room if host.evening.rules.overrides("room") else None
        self._earlier: list[Checked] = []  # this cup's courses before the present one
        self._earlier_stories: list[Story] = []
        self._teams_told: dict[Guest, int] = {}  # to those who have joined since the last course

    @property
    def course(self) -> options.Cup:
        course = self.session.game.setup.terms.cup
        assert course is not None
        return course

    def adapt(self, setup: Setup) -> Setup:
        """Makes it the starter of a new cup. Its room is drawn by lot, unless the command line gave one."""
        self._earlier, self._earlier_stories, self._teams_told = [], [], {}
        fresh = set(rooms.usable(self.host.warn)) - {self.host.settings.evening.last_room}
        room = self.first_room or cup.first_room(setup.terms.seed, fresh)
        return cup.starter(setup, secrets.token_hex(8), room)

    def play(self, setup: Setup) -> None:
        super().play(self.adapt(setup))

    def play_next_course(self, room: str) -> None:
        self._earlier, self._earlier_stories = self.history(), self.stories()
        self._open_new_match(self._next_course(room))
        self._teams_told = {}
        self._recall_old_scores()

    def next_setup(self) -> Setup:
        """Returns the starter of a new cup."""
        return self.adapt(super().next_setup())

    def resume(self, checked: Checked, recorder: Recorder) -> None:
        gone = [guest for guest in self.guests.away if guest.slot == NO_SLOT]
        super().resume(checked, recorder)
        recorded = self.host.library.records.courses(self.course.id)
        self._earlier = [
            c for c in recorded if (its := c.setup.terms.cup) and its.course < self.course.course
        ]
        self._earlier_stories = [Story(course.setup, course.events) for course in self._earlier]
        self._recall_old_scores()
        if checked.match.over:
            for guest in gone:
                if guest.waits_after == self.course.key:
                    self.guests.leave(guest, for_good=True)
            self._seat_newcomers_again()

    def on_verdict(self) -> None:
        """After dessert's last round, a seat that no person ever played leaves, so its bot wins nothing."""
        super().on_verdict()
        session = self.session
        if not self.course.is_dessert or session.game.match.mode.takes_newcomers:
            return
        roster = session.game.roster
        unplayed = [
            (seat, guest)
            for seat, guest in enumerate(session.by_seat)
            if roster.minded(seat) and seat not in roster.gone and not session.story.person_played(seat)
        ]
        if not unplayed:
            return
        played = {
            player.guest_id
            for story in self._earlier_stories
            for seat, player in enumerate(story.roster.players)
            if story.person_played(seat)
        }
        # Without the earlier records there is no telling who played them.
        known = len(self._earlier) == self.course.course - 1
        for seat, guest in unplayed:
            if guest.id not in played and (known or guest.presence.untried):
                session.changes.announce("guest.withdrawn", guest)
                session.changes.forfeit(seat)

    def match_name(self) -> str:
        return self.host.words(f"cup.course.{self.course.course}")

    def after(self) -> Stop:
        return Stop.STANDINGS

    def result(self) -> Story:
        return self.session.story.of_the_cup()

    def history(self) -> list[Checked]:
        return [*self._earlier, self.session.history()]

    def stories(self) -> list[Story]:
        return [*self._earlier_stories, self.session.story]

    def new_hat(self) -> str:
        trophy = self.host.library.trophies.of_cup(self.course.id)
        return trophy.hat if trophy else ""

    def rooms_on_offer(self) -> list[str]:
        return cup.rooms_on_offer(self.session.story.setup.terms, rooms.usable(self.host.warn))

    def twist_of(self, room: str) -> str | None:
        """Returns the room's own twist, unless those who are seated now would play there without it."""
        seats = max(options.MIN_SEATS, len(self.guests.seated))
        return twist_of_room(room, self.session.story.setup.terms, seats)

    def picker(self) -> Guest | None:
        """Returns who picks the next room: last place or, if they are not here, the next above them."""
        from_last = (self.session.by_seat[seat] for seat in cup.pickers(self.session.story))
        here = (guest for guest in from_last if guest in self.guests.seated and not guest.minded)
        return next((guest for guest in here if not (guest.device.is_remote and guest.presence.asleep)), None)

    def newcomers(self) -> list[Guest]:
        """Returns those who have sat down since the last course ended."""
        stayers = self._stayers()
        return [guest for guest in self.guests.people() if guest not in stayers]

    def introduce(self, newcomer: Guest) -> str:
        """Returns the name of a guest who has joined between courses, with their team if there are teams."""
        if self.session.story.setup.terms.teams:
            self._teams_told.pop(newcomer, None)
            newcomer.team = self._teams_told[newcomer] = self._next_teams()[newcomer]
        return self.session.changes.introduce(newcomer)

    def note_comings_and_goings(self) -> None:
        """Marks who has joined or left since the last course, whose record knows nothing of that."""
        leavers = [guest for guest in self._stayers() if guest.slot == NO_SLOT]
        for guest in (*self.newcomers(), *leavers):
            if guest.waits_after != self.course.key:
                guest.waits_after = self.course.key
                self.host.evening.save()

    def score_on_joining(self, guest: Guest) -> int:
        """Returns last place's score, or the guest's own if they left this cup with less."""
        story, left = self.session.story, self.session.changes.old_scores
        old = {each: left[each].cup or 0 for each in left} | self._old_scores([story])
        own = [old[each] for each in (guest.id, *guest.former_ids) if each in old]
        return min([*(story.cup_scores[seat] for seat in story.standings().staying), *own])

    def _stayers(self) -> dict[Guest, int]:
        """Returns the seat of each guest who saw the last course out."""
        return {self.session.by_seat[seat]: seat for seat in self.session.story.standings().staying}

    def _next_course(self, room: str) -> Setup:
        """Nobody gives way between two courses."""
        guests, story, stayers = self.guests, self.session.story, self._stayers()
        last = story.setup.terms
        self.fill_seats()
        teams = self._keep_teams() if last.teams else ()
        setup = players.as_setup(
            guests, self.host.words, replace(last.options, room=room), cup.next_seed(last), teams
        )
        scores = {guest.team: story.cup_scores[seat] for guest, seat in stayers.items()} if teams else {}
        carried = [
            story.cup_scores[stayers[guest]]
            if guest in stayers
            else scores.get(guest.team, self.score_on_joining(guest))
            for guest in guests.seated
        ]
        hit_by = self.session.game.match.feuds.for_next_course(
            [stayers.get(guest) for guest in guests.seated]
        )
        return cup.next_course(last, setup, carried, hit_by)

    def _keep_teams(self) -> tuple[int, ...]:
        """Puts everybody in their team for the next course, and returns each seat's."""
        if len(set(self._next_teams().values())) < 2:  # One team is no contest.
            self.guests.join(self.host.evening.a_bot)
        for guest, team in self._next_teams().items():
            guest.team = team
        return tuple(guest.team for guest in self.guests.seated)

    def _next_teams(self) -> dict[Guest, int]:
        """Nobody changes team. A newcomer joins the one that they were told, or else the smallest."""
        last, seated = self.session.story.setup.terms.teams, self.guests.seated
        teams = {guest: last[seat] for guest, seat in self._stayers().items() if guest in seated}
        staying = set(teams.values())
        open_to = sorted(staying if len(staying) > 1 else set(last))
        for guest, team in self._teams_told.items():
            if guest in seated and team in open_to:
                teams.setdefault(guest, team)
        for guest in seated:
            teams.setdefault(guest, min(open_to, key=list(teams.values()).count))
        return teams

    @staticmethod
    def _old_scores(stories: list[Story]) -> dict[str, int]:
        """Returns, by guest id, each player's score in the cup after the latest course that they were in."""
        return {
            player.guest_id: score
            for story in stories
            for player, score in zip(story.roster.players, story.cup_scores, strict=False)
        }

    def _recall_old_scores(self) -> None:
        for guest_id, score in self._old_scores(self._earlier_stories).items():
            self.session.changes.old_scores[guest_id] = OldScores(cup=score)

    def _seat_newcomers_again(self) -> None:
        """Those who had joined between these two courses sit down, if their chair and device are free."""
        guests = self.guests
        for guest in [guest for guest in guests.away if guest.waits_after == self.course.key]:
            device_taken = guest.device != NO_DEVICE and guests.at(guest.device)
            if guest.slot != NO_SLOT and not (guests.full or device_taken):
                guests.seat(guest)
                guest.presence.note_late_arrival()
                self.host.notify(Message("guest.next_course", name=self.introduce(guest)))
