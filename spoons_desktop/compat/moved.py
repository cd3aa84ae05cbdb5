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
}

# By released module, the names that it, or the module that serves it, no longer has:
# "old.module": {"old_name": "new.module:new_name"}.
NAMES: dict[str, dict[str, str]] = {
    "scenes.kit.doorman": {"Doorman": "ui.guard:InputGuard"},
    "scenes.kit.shell": {"Wishes": "scenes.kit.launch_options:LaunchOptions"},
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
    "view.cache": {"kept": "view.cache:cached"},
    "storage.settings": {"Test": "play.schema:Test"},
}
