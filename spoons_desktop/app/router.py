"""Which scene each route leads to."""

from collections.abc import Callable
from typing import Any

from spoons_desktop.app.shell import Shell
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.after.after_match import AfterMatch
from spoons_desktop.scenes.after.results import Results
from spoons_desktop.scenes.after.standings import Standings
from spoons_desktop.scenes.banquet.ceremony import Ceremony
from spoons_desktop.scenes.banquet.guest_list import GuestList
from spoons_desktop.scenes.banquet.guest_menu import GuestMenu
from spoons_desktop.scenes.banquet.hand_over import HandOver
from spoons_desktop.scenes.banquet.leaders import Leaders
from spoons_desktop.scenes.lobby.children import Children
from spoons_desktop.scenes.lobby.games import Games
from spoons_desktop.scenes.lobby.house_rules import HouseRules
from spoons_desktop.scenes.lobby.party_options import PartyOptions
from spoons_desktop.scenes.lobby.scene import Lobby
from spoons_desktop.scenes.lobby.table_options import TableOptions
from spoons_desktop.scenes.match.coach_pause import CoachPause
from spoons_desktop.scenes.match.coached import CoachedRound
from spoons_desktop.scenes.match.pause import Pause
from spoons_desktop.scenes.match.seat_menu import SeatMenu
from spoons_desktop.scenes.match.table import Table
from spoons_desktop.scenes.menus.bindings import Bindings
from spoons_desktop.scenes.menus.grab_test import GrabTest
from spoons_desktop.scenes.menus.languages import Languages
from spoons_desktop.scenes.menus.new_pad import NewPad
from spoons_desktop.scenes.menus.phones import Phones
from spoons_desktop.scenes.menus.rules_card import RulesCard
from spoons_desktop.scenes.menus.settings import Settings
from spoons_desktop.scenes.menus.solo import Solo
from spoons_desktop.scenes.menus.text_entry import TextEntry
from spoons_desktop.scenes.menus.title import Title
from spoons_desktop.scenes.menus.trouble import Trouble
from spoons_desktop.scenes.menus.tutorial import ChooseDevice, Tutorial
from spoons_desktop.scenes.review.charts import Charts
from spoons_desktop.scenes.review.moments import Moments
from spoons_desktop.scenes.review.replay import Replay
from spoons_desktop.scenes.review.replays import Replays
from spoons_desktop.scenes.review.statistics import Statistics
from spoons_desktop.scenes.review.trophies import Trophies
from spoons_desktop.scenes.roll_call import RollCall
from spoons_desktop.scenes.routes import Page, Route
from spoons_desktop.scenes.scene import Scene
from spoons_desktop.scenes.setup_check.scene import SetupCheck
from spoons_desktop.scenes.tour.briefing import Briefing
from spoons_desktop.scenes.tour.map import Tour
from spoons_desktop.scenes.tour.players import TourPlayers
from spoons_desktop.scenes.tour.result import TourResult

PAGES: dict[Page, Callable[[Shell], Scene[Any]]] = {
    Page.TITLE: Title,
    Page.GAMES: Games,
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
    Page.PHONES: Phones,
    Page.LANGUAGES: Languages,
}
ROUTES: dict[type, Callable[[Shell, Any], Scene[Any]]] = {
    routes.Lobby: Lobby,
    routes.RollCall: RollCall,
    routes.Table: Table,
    routes.Coached: CoachedRound,
    routes.CoachPause: CoachPause,
    routes.Pause: Pause,
    routes.Seat: SeatMenu,
    routes.Results: Results,
    routes.Standings: Standings,
    routes.GuestList: GuestList,
    routes.BanquetGuest: GuestMenu,
    routes.HandOver: HandOver,
    routes.Leaders: Leaders,
    routes.Ceremony: Ceremony,
    routes.Tour: Tour,
    routes.TourPlayers: TourPlayers,
    routes.Briefing: Briefing,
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
        return RulesCard(shell, route.options, route.finish_note)
    return PAGES[route](shell) if isinstance(route, Page) else ROUTES[type(route)](shell, route)
