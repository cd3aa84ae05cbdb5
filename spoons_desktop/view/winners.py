"""Who won a match, in words."""

from spoons_desktop.play.story import Story
from spoons_desktop.words import Words


def headline(words: Words, story: Story) -> str:
    setup, seat = story.setup, story.winners[0]
    if setup.terms.teams:
        return words("results.team_wins", team=words(f"team.{setup.terms.teams[seat]}"))
    return words("results.wins", name=setup.players[seat].name)


def members(story: Story) -> str:
    """Of the winning team. Empty without teams."""
    setup = story.setup
    return ", ".join(setup.players[seat].name for seat in sorted(story.winners)) if setup.terms.teams else ""
