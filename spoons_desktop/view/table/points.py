"""Party's score at the table: each seat's points, the teams' means, the crown, and points on their way."""

from collections.abc import Sequence
from statistics import mean

from spoons_desktop.play.story import Finish
from spoons_desktop.rules.match import Match
from spoons_desktop.view import ease
from spoons_desktop.view.art import props
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import CREAM, DARK, GOLD
from spoons_desktop.view.table import beats
from spoons_desktop.view.table.layout import Layout, SeatBox
from spoons_desktop.words import Words

_CROWN = 46


def in_play(match: Match) -> bool:
    return match.terms.options.mode == "party"


def landed(match: Match) -> bool:
    return match.now - match.round.decided_at >= beats.points_land(match)


def before(match: Match, finish: Finish) -> list[int]:
    """As they stood at the deal."""
    gains = finish.gains or [0] * len(match.points)
    return [total - gain for total, gain in zip(match.points, gains, strict=True)]


def shown(match: Match, finish: Finish) -> list[int]:
    return list(match.points) if landed(match) else before(match, finish)


def team_means(match: Match, points: Sequence[int]) -> dict[int, float]:
    members: dict[int, list[int]] = {}
    for seat in match.still_in() if match.terms.teams else ():
        members.setdefault(match.terms.teams[seat], []).append(points[seat])
    return {team: mean(members[team]) for team in sorted(members)}


def leaders(match: Match, points: Sequence[int]) -> set[int]:
    """Nobody leads a table that is all level."""
    means, teams = team_means(match, points), match.terms.teams
    scores = {seat: means[teams[seat]] if teams else points[seat] for seat in match.still_in()}
    best = max(scores.values())
    ahead = {seat for seat, score in scores.items() if score == best}
    return ahead if len(ahead) < len(scores) else set()


def new_leaders(match: Match, finish: Finish) -> set[int]:
    """Those who have just drawn level with the lead, or have it to themselves at last."""
    if not landed(match):
        return set()
    now, earlier = leaders(match, match.points), leaders(match, before(match, finish))
    return now if now < earlier else now - earlier


def team_line(words: Words, team: int, points: float) -> str:
    number = f"{round(points, 2):g}".replace(".", words("format.decimal"))
    return words("table.team_points", team=words(f"team.{team}"), points=number)


def score_width(teams: bool) -> float:
    """Beside a name, with the crown."""
    return (140 if teams else 84) + _CROWN


def draw_score(canvas: Canvas, box: SeatBox, points: int, team: int | None, leading: bool) -> None:
    area, words = box.letters, canvas.words
    text = words("table.points", points=points) if team is None else team_line(words, team, points)
    size, colour = round(area.height * 0.78), GOLD if leading else CREAM
    if area is box.name:
        written = canvas.text(
            text, area.midright, size, colour, "right", score_width(team is not None) - _CROWN
        )
        crown = written.left - 24
    else:
        written = canvas.text(text, area.midleft, size, colour, "left", area.width - _CROWN)
        crown = written.right + 26
    if leading:
        canvas.put(props.crown(canvas.scale, 36), (crown, area.centery))


def draw_gains(canvas: Canvas, layout: Layout, match: Match, finish: Finish) -> None:
    age = match.now - match.round.decided_at - beats.points_land(match)
    share = canvas.progress(age + (0 if canvas.still else beats.POINTS_FLY), beats.POINTS_FLY)
    for box, gain in zip(layout.seats, finish.gains, strict=False):
        if gain and share > 0:
            at = ease.between(layout.middle.center, box.hand.center, ease.smooth(share))
            canvas.box(around(at, 96, 64), GOLD, 32, DARK, 4)
            canvas.text(f"+{gain}", at, 46, DARK)
