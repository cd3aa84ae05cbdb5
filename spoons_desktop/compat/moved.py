"""Where released names are now. Every module is named from inside `spoons_desktop`."""

# A released module that is gone, and the module that serves it: "old.module": "new.module".
# A package's row covers its modules. A package that is gone needs no row if its modules have theirs.
MODULES: dict[str, str] = {
    "scenes.kit.doorman": "ui.guard",
    "scenes.kit.menu": "ui.menu",
    "scenes.kit.notices": "ui.notices",
    "scenes.kit.pages": "compat.pages",
    "scenes.kit.party": "party.guests",
    "view.table": "compat.table",
    "view.table.beats": "view.board.beats",
    "view.table.cues": "view.board.cues",
    "scenes.lobby.cards": "compat.lobby_cards",
    "headless": "commands.headless",
    "launch": "commands.launch",
    "selftest": "commands.selftest",
    "view.window": "view.platform.window",
    "view.sdl": "view.platform.sdl",
    "view.monitors": "view.platform.monitors",
    "view.pacing": "view.platform.pacing",
    "view.allocator": "view.render.allocator",
    "view.art.boxes": "view.render.boxes",
    "view.art.svg": "view.render.svg",
    "view.art.cloth": "view.render.cloth",
    "view.blind_gaps": "view.platform.blind_gaps",
    "view.reading": "view.platform.reading",
    "view.canvas": "view.render.canvas",
    "view.painter": "view.render.painter",
    "view.cache": "view.render.cache",
    "view.fonts": "view.render.fonts",
    "view.ink": "view.render.ink",
    "view.pen": "view.render.pen",
    "view.ease": "view.render.ease",
    "view.ribbon": "view.render.ribbon",
    "view.sound": "view.audio.sound",
    "view.headroom": "view.audio.headroom",
    "view.podium": "view.results.podium",
    "view.podium_layout": "view.results.podium_layout",
    "view.scoreboards": "view.results.scoreboards",
    "view.winners": "view.results.winners",
    "view.chart": "view.results.chart",
    "view.lanes": "view.results.lanes",
    "view.confetti": "view.results.confetti",
    "view.signs": "view.art.signs",
    "view.poses": "view.art.poses",
    "view.buttons": "view.art.buttons",
    "view.guest_cards": "view.art.guest_cards",
    "view.qr_code": "view.art.qr_code",
    "view.title_show": "view.art.title_show",
    "ui.dressing": "ui.decor",
    "commands.last_word": "commands.fatal_error",
    "party.phone_desk": "party.phone_guests",
    "party.phone_stragglers": "party.phone_wait",
}

# By released module, the names that it, or the module that serves it, no longer has:
# "old.module": {"old_name": "new.module:new_name"}.
NAMES: dict[str, dict[str, str]] = {
    "scenes.kit.doorman": {"Doorman": "ui.guard:InputGuard"},
    "scenes.kit.shell": {
        "Wishes": "scenes.kit.launch_options:LaunchOptions",
        "OVERSCAN": "scenes.kit.system:OVERSCAN",
    },
    "launch": {"Wishes": "scenes.kit.launch_options:LaunchOptions"},
    "view.art.props": {
        "bare_spoon": "view.art.props:spoon",
        **{
            name: f"compat.props:{name}"
            for name in ("HAND_LENGTH", "HAND_REACH", "SLEEVE", "hand", "robot", "sleeve", "sleeve_colours")
        },
    },
    "view.art.logo": {"letter_card": "compat.letter_card:letter_card"},
    "view.buttons": {"draw_button": "compat.still_button:draw_button"},
    "view.cache": {"kept": "view.render.cache:cached"},
    "play.schema": {"Sieve": "play.schema:SchemaReader"},
    "party.phone_desk": {
        "PhoneDesk": "party.phone_guests:PhoneGuests",
        "Room": "party.on_screen:OnScreen",
    },
    "party.phone_stragglers": {"Stragglers": "party.phone_wait:PhoneWait"},
    "ui.guard": {"Room": "ui.guard:GuardNeeds"},
    "scenes.lobby.layout": {
        "Room": "scenes.lobby.layout:Chairs",
        **{
            name: f"compat.lobby_furniture:{name}"
            for name in (
                *("ADD_PHONES", "BOARD", "BUNTING", "CORNER", "DEVICES", "DOOR", "SHORT_BOARD"),
                *("board_rect", "device_rect"),
            )
        },
    },
    "scenes.lobby.furniture": {
        name: f"compat.lobby_furniture:{name}"
        for name in ("draw_board", "draw_corner", "draw_door", "lay_the_table")
    },
    "scenes.lobby.guests": {"HOSTS_KEYS": "compat.lobby_furniture:HOSTS_KEYS"},
    "view.board.score": {
        "in_play": "view.board.score:for_points",
        **{name: f"compat.score:{name}" for name in ("before", "shown", "team_means", "leaders")},
    },
    "storage.settings": {"Test": "play.schema:Test", "Evening": "storage.settings:SavedEvening"},
    "party.evening": {"Tally": "party.tally:Tally"},
    "controls.phone_source": {"phone_of": "compat.members:phone_of"},
}

# By today's module, the classes that have lost members, and the class that holds those members for each:
# "module": {"Class": "compat.module:Holder"}.
MEMBERS: dict[str, dict[str, str]] = {
    "scenes.kit.shell": {"Shell": "compat.members:ShellMembers"},
    "scenes.kit.needs": {"Screen": "compat.members:ShellMembers"},
    "scenes.kit.scene": {"Scene": "compat.members:SceneMembers"},
    "scenes.lobby.scene": {"Lobby": "compat.members:LobbyMembers"},
    "party.guests": {"Party": "compat.members:PartyMembers"},
    "party.guest": {"Guest": "compat.members:GuestMembers"},
}
