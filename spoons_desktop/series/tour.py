"""The tour: one or two people against the rivals, at a table of their own."""

from collections.abc import Sequence

from spoons_desktop.bots import rivals
from spoons_desktop.content import challenges
from spoons_desktop.content.challenges import PLAYERS_COLOURS
from spoons_desktop.guests import players
from spoons_desktop.guests.guest import NO_COLOUR, Guest
from spoons_desktop.play.game import Game
from spoons_desktop.play.hats import HATS
from spoons_desktop.play.players import Setup
from spoons_desktop.play.record.check import Checked
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.challenge import MOST_PLAYERS, Challenge
from spoons_desktop.series.series import Host, Series, Stop
from spoons_desktop.storage.recorder import Recorder


class Tour(Series):
    name = "tour"
    sets_party_aside = can_restart = True
    allows_late_join = False
    rounds_before_sneak = 0  # A challenge with Sneak depends on it from the first round.
    on_leaving, leave_label = Stop.MAP, "tour.map"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.guests.most_people, self.guests.reserved = MOST_PLAYERS, rivals.COLOURS
        self.chosen = ""  # the name of the challenge that is played next, or was played last
        self.stars_before: tuple[str, ...] = ()  # what that challenge had before this try

    def seat_somebody(self) -> None:
        """If nobody is seated, seats the queue. With no queue, seats and recognises whoever is pressing."""
        if not self.guests.people():
            self.guests.seat_queue()
        if self.guests.people():
            return
        device = self.host.actor
        guest = self.guests.arrive(device)
        self.recognise(guest)
        if device.pad is None:  # The keys or the mouse may only have been working the menu.
            guest.presence.guess_device()

    def recognise(self, guest: Guest) -> None:
        """Gives a player the name, help and character that their device has at the party.

        What the first player chose on an earlier tour comes before that.
        """
        party, saved = self.host.evening.guests, self.host.settings.tour
        like, is_first = party.at(guest.device), guest is self.guests.people()[0]
        if is_first:
            guest.help, guest.hat = saved.help, saved.hat if saved.hat in HATS else ""
        if like:
            guest.name = "" if self.guests.name_taken(like.name, guest) else like.name
            guest.help = guest.help if guest.helped else like.help
        free = [colour for colour in self.guests.free_colours(guest) if colour in PLAYERS_COLOURS]
        at_the_party = {other.colour for other in party.people()}
        spare = [colour for colour in free if colour not in at_the_party]
        wishes = saved.colour if is_first else NO_COLOUR, like.colour if like else NO_COLOUR, *spare, *free
        guest.colour = next(colour for colour in wishes if colour in free)

    def clear_table(self) -> None:
        """The rivals get up, and a guessed player gives way to somebody who has come on a phone."""
        guests = self.guests
        for bot in [guest for guest in guests.seated if guest.is_bot]:
            guests.leave(bot)
        guess = next((guest for guest in guests.seated if guest.presence.guessed), None)
        if guess and len(guests.seated) > 1:
            guests.leave(guess, for_good=True)
            guests.seated[0].help, guests.seated[0].hat = guess.help, guess.hat
        for slot, guest in enumerate(guests.seated):
            guest.slot = slot

    def save_choices(self) -> None:
        saved = self.host.settings.tour
        for guest in self.guests.people()[:1]:
            saved.help, saved.hat, saved.colour = guest.help, guest.hat, guest.colour
            self.host.save()

    def next_setup(self) -> Setup:
        """Raises a Problem if the challenge's file is no longer sound."""
        host, guests, spec = self.host, self.guests, challenges.card(self.chosen)
        self.seat_somebody()
        self.clear_table()
        guests.seat_queue()
        people = guests.people()
        seated = [players.as_player(guests, guest, host.words) for guest in people]
        setup = spec.setup(
            host.words, seated, host.next_seed(), self.options, [guest.help for guest in people]
        )
        setup = players.adopt(guests, setup)
        self.mind_sleepers()
        return setup

    def deal_everybody_in(self) -> None:
        self.play_next()

    def resume(self, checked: Checked, recorder: Recorder) -> None:
        self._note_under_way(recorder.match_id)
        super().resume(checked, recorder)

    def start(self) -> None:
        super().start()
        self._note_under_way(self.session.scorekeeper.match_id)

    def hint(self) -> str:
        challenge, words = _challenge_of(self.session.game.setup), self.host.words
        habit, rival = challenge.rivals[0].habit, self.session.by_seat[challenge.rival_seat]
        name = self.guests.name_of(rival, words)
        return words("tour.habit", name=name, habit=words(f"rival.{habit}.habit")) if habit else ""

    def give_up(self) -> None:
        """Abandons the challenge, so that Continue skips it."""
        self._note_under_way("")

    def count(self, match_id: str, story: Story) -> None:
        """The tour keeps no tally. Its stars are counted with the statistics."""

    def after(self) -> Stop:
        return Stop.STARS

    def open_match(self, game: Game, past: Sequence[ev.Event] = ()) -> None:
        super().open_match(game, past)
        self.chosen = _challenge_of(game.setup).name
        self.stars_before = self.host.library.stars.of(self.chosen)

    def _note_under_way(self, match_id: str) -> None:
        self.host.settings.tour.under_way = match_id
        self.host.save()


def _challenge_of(setup: Setup) -> Challenge:
    assert setup.terms.challenge is not None
    return setup.terms.challenge
