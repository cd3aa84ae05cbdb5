"""Which scene each route leads to."""

from collections.abc import Callable
from typing import Any

from spoons_desktop.scenes.after_match import AfterMatch
from spoons_desktop.scenes.bindings import Bindings
from spoons_desktop.scenes.charts import Charts
from spoons_desktop.scenes.children import Children
from spoons_desktop.scenes.coach_pause import CoachPause
from spoons_desktop.scenes.coached import CoachedRound
from spoons_desktop.scenes.grab_test import GrabTest
from spoons_desktop.scenes.house_rules import HouseRules
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.routes import Page, Route
from spoons_desktop.scenes.kit.scene import Scene
from spoons_desktop.scenes.kit.shell import Shell
from spoons_desktop.scenes.lobby.scene import Lobby
from spoons_desktop.scenes.moments import Moments
from spoons_desktop.scenes.new_pad import NewPad
from spoons_desktop.scenes.party_options import PartyOptions
from spoons_desktop.scenes.pause import Pause
from spoons_desktop.scenes.phones import Phones
from spoons_desktop.scenes.replay import Replay
from spoons_desktop.scenes.replays import Replays
from spoons_desktop.scenes.results import Results
from spoons_desktop.scenes.rules_card import RulesCard
from spoons_desktop.scenes.seat_menu import SeatMenu
from spoons_desktop.scenes.settings import Settings
from spoons_desktop.scenes.setup_check.scene import SetupCheck
from spoons_desktop.scenes.solo import Solo
from spoons_desktop.scenes.standings import Standings
from spoons_desktop.scenes.statistics import Statistics
from spoons_desktop.scenes.table import Table
from spoons_desktop.scenes.table_options import TableOptions
from spoons_desktop.scenes.text_entry import TextEntry
from spoons_desktop.scenes.title import Title
from spoons_desktop.scenes.tour.map import Tour
from spoons_desktop.scenes.tour.players import TourPlayers
from spoons_desktop.scenes.tour.result import TourResult
from spoons_desktop.scenes.trophies import Trophies
from spoons_desktop.scenes.trouble import Trouble
from spoons_desktop.scenes.tutorial import ChooseDevice, Tutorial

PAGES: dict[Page, Callable[[Shell], Scene[Any]]] = {
    Page.TITLE: Title,
    Page.LOBBY: Lobby,
    Page.HOUSE_RULES: HouseRules,
    Page.GRAB_TEST: GrabTest,
    Page.CONTROLS: Bindings,
    Page.SETTINGS: Settings,
    Page.RULES_CARD: RulesCard,
    Page.STATISTICS: Statistics,
    Page.REPLAYS: Replays,
    Page.TUTORIAL: ChooseDevice,
    Page.PARTY_OPTIONS: PartyOptions,
    Page.SOLO: Solo,
    Page.SETUP_CHECK: SetupCheck,
    Page.TABLE_OPTIONS: TableOptions,
    Page.CHILDREN: Children,
    Page.TROPHIES: Trophies,
}
ROUTES: dict[type, Callable[[Shell, Any], Scene[Any]]] = {
    routes.Ready: Lobby,
    routes.Table: Table,
    routes.Coached: CoachedRound,
    routes.CoachPause: CoachPause,
    routes.Pause: Pause,
    routes.Seat: SeatMenu,
    routes.Phones: Phones,
    routes.Results: Results,
    routes.Standings: Standings,
    routes.Tour: Tour,
    routes.TourPlayers: TourPlayers,
    routes.TourResult: TourResult,
    routes.AfterMatch: AfterMatch,
    routes.Replay: Replay,
    routes.Moments: Moments,
    routes.Charts: Charts,
    routes.Lesson: Tutorial,
    routes.NewPad: NewPad,
    routes.Typing: TextEntry,
    routes.Measure: SetupCheck,
    routes.Trouble: Trouble,
}


def scene_for(shell: Shell, route: Route) -> Scene[Any]:
    if isinstance(route, routes.Rules):
        return RulesCard(shell, route.options)
    return PAGES[route](shell) if isinstance(route, Page) else ROUTES[type(route)](shell, route)
