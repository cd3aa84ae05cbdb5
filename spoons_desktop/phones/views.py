"""What a phone is shown of a match: its own seat, and nothing of the other hands or the spoons."""

from spoons_desktop.guests.guest import Guest
from spoons_desktop.i18n.words import Words
from spoons_desktop.phones.on_screen import Interval
from spoons_desktop.play.lessons.coaching import Beat, Coaching
from spoons_desktop.play.names import shown_name
from spoons_desktop.play.results.feints import still_owed
from spoons_desktop.play.results.story import Finish, Story
from spoons_desktop.play.results.verdicts import kind_of_four, outcome
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.rules.options import Help
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import seen_by

_BELL_LINGERS = 600  # after the hands have moved
_OF_A_DUEL = Beat.FEINT, Beat.CATCH, Beat.PULL


def standing(match: Match, seat: int, story: Story | None = None) -> dict[str, object]:
    """Returns the seat's score. The coached round has no story, so its score comes from the match."""
    if story:
        if early := still_owed(match, story.current, seat):
            return {"points": story.score(seat) + early}
        return _score(story.as_the_table_shows_it(), seat)
    if match.mode.scoring is Scoring.POINTS:
        return {"points": match.points[seat]}
    return {"word": match.terms.options.word, "letters": match.letters[seat]}


def round_view(match: Match, seat: int, with_cards: bool, story: Story | None = None) -> dict[str, object]:
    seen, round_ = seen_by(match, seat), match.round
    own = seen.seat(seat)
    if own is None:
        resting = round_.phase is not Phase.PLAY or match.now < round_.rattle_at[seat]
        ghost = match.terms.options.ghosts and match.mode.is_out(seat)
        return {"screen": "out", "ghost": ghost, "resting": resting, **standing(match, seat, story)}
    counting, over = round_.phase is Phase.COUNT_IN, round_.phase is Phase.VERDICT
    to_play = own.face_up or (round_.tricks and round_.tricks.occupies(seat))
    view: dict[str, object] = {
        "screen": "play",
        "counting": counting,
        "team": match.terms.teams[seat] if match.terms.teams else None,
        "twist": round_.twist.name if counting and round_.twist else None,
        "over": over,
        "card_at": round_.line.places[seat].face_up_since if to_play else 0,
        "has_spoon": own.has_spoon and not (seen.sneaking or seen.dark),  # a neighbour can see a phone
        "locked": match.now < own.locked_until and not over,
        "one_button": match.terms.help_of(seat) is Help.ONE_BUTTON,
        "fumbled": match.now < round_.scramble.fumbled_until[seat] and not over,
        **standing(match, seat, story),
        **(_what_is_special(match, seat, story.current) if story else {}),
    }
    view |= _twist_view(match, seat, seen.dark)
    if match.terms.options.tricks:
        view["tricks"] = True
    if match.terms.options.pictures:
        view["pictures"] = True
    if with_cards:
        view |= {
            "hand": [str(card) for card in own.hand] if own.hand else [None] * own.held,
            "face_up": own.face_up and str(own.face_up),
            "mark": own.mark,
            "order": list(seen.order(seat)),
            "by_suit": round_.plan.by_suit,
            "hint": Button.GRAB if view["one_button"] and seen.hint(seat) else seen.hint(seat),
        }
    return view


def sneak_view(match: Match, is_new: bool, card_showing: bool) -> dict[str, object]:
    """Returns what a phone is shown of Sneak. Its button first appears with the card that introduces it."""
    if card_showing:
        return {"sneak": True, "sneak_card": True, **({"sneak_duel": True} if match.round.duel else {})}
    return {"sneak": True} if match.round.plan.sneak and not is_new else {}


def feud_view(words: Words, story: Story, seat: int) -> dict[str, object]:
    """Names the other side of the trick that hit the round's loser, for the two whom it concerns."""
    hit = story.current.feud
    if hit is None or seat not in (hit.seat, hit.target):
        return {}
    kind, other = (hit.kind, hit.seat) if seat == hit.target else ("yours", hit.target)
    return {"feud": kind, "feud_with": shown_name(words, story.roster.players[other])}


def coaching_view(coaching: Coaching, seat: int) -> dict[str, object]:
    view: dict[str, object] = {"coach": coaching.step if seat in coaching.asked else "wait"}
    if coaching.beat is Beat.WAIT or (coaching.beat in _OF_A_DUEL and seat in coaching.asked):
        view["coach_duel"] = coaching.beat
    return view | ({"scramble": True} if coaching.beat is Beat.SCRAMBLE else {})


def result_view(story: Story, guest_id: str) -> dict[str, object]:
    """Returns the guest's place and score. Somebody who has only just come has place 0."""
    places, players, teams = story.places(), story.roster.players, story.setup.terms.teams
    seat = next((seat for seat in places if players[seat].guest_id == guest_id), None)
    if seat is None:
        return {"won": False, "place": 0}
    level = [other for other, place in places.items() if place == places[seat]]
    shared = len({teams[other] if teams else other for other in level}) > 1
    team = teams[seat] if teams else None
    return {
        "won": seat in story.winners,
        "place": places[seat],
        "shared": shared,
        "team": team,
        "team_mean": None if team is None else story.team_means().get(team),
        **_score(story, seat),
    }


def interval_view(interval: Interval, guest: Guest) -> dict[str, object]:
    if interval.held:
        return {"screen": "paused", "resumable": False}
    view: dict[str, object] = {"screen": "course", "picker": interval.picker, "picked": interval.picked}
    view |= result_view(interval.standings, guest.id) if interval.standings else {}
    if guest in interval.newcomers:
        view |= {"next_match": True, "next_course": not interval.is_last}
    return view | {"rooms": list(interval.rooms) if guest in interval.may_pick else []}


def _score(story: Story, seat: int) -> dict[str, object]:
    if story.scoring is Scoring.POINTS:
        return {"points": story.score(seat), **({"cup": True} if story.in_dishes else {})}
    return {"word": story.setup.terms.options.word, "letters": story.score(seat)}


def _twist_view(match: Match, seat: int, dark: bool) -> dict[str, object]:
    """Returns what the round's twist changes on the page."""
    round_, twist = match.round, match.round.twist
    view: dict[str, object] = {"dark": True} if dark else {}
    if round_.plan.belt:
        view["no_pass"] = True
        if match.terms.help_of(seat) is Help.ONE_BUTTON:  # The belt's cue asks for a Keep.
            return view
    if twist and twist.cue and round_.phase is Phase.PLAY:
        view |= {"cue": twist.cue, "urgent": twist.cue_is_urgent}
    return view


def _what_is_special(match: Match, seat: int, finish: Finish) -> dict[str, object]:
    rung = (
        finish.bell is not None and match.now < finish.bell + match.terms.timings.bell_warning + _BELL_LINGERS
    )
    view: dict[str, object] = {
        "round_twist": finish.twist or None,
        "playoff": ("tied" if seat in finish.playoff else "others") if finish.playoff else None,
        "double": match.mode.multiplier > 1,
        "redealt": finish.redealt,
        "bell": rung,
    }
    if finish.loser is not None:
        view["outcome"] = "out" if match.mode.is_out(seat) else outcome(finish, seat)
        view["gain"] = finish.gains[seat] if finish.gains else 0
        if view["outcome"] == "four":
            view["four_of"] = kind_of_four(finish)
        if seat == finish.loser and finish.letters:
            view["letter"] = finish.letters[-1]
    return view
