"""Lists a view for every screen of the phone's page, and the sizes to show them at."""

_SEATED = {"name": "Lou", "named": True, "colour": 6}
_PLAY = _SEATED | {"screen": "play", "points": 5}
_RESULT = _SEATED | {"screen": "wait", "place": 3, "points": 12, "ready": False, "awaited": 2}
_BANQUET = _SEATED | {"screen": "banquet", "place": 12, "guests": 20, "points": 155}
_CARDS = {"hand": ["9H", "9S", "9C", "4D"], "face_up": "KC", "mark": 3}
_LONGEST = {"name": "W" * 10, "colour": 0, "word": "WWWWWWWW", "letters": 3, "screen": "play"}
_ANN, _BO, _WIDE = (
    {"name": name, "colour": colour, "hat": hat}
    for name, colour, hat in (("Ann", 1, ""), ("Bo", 4, "pirate"), ("W" * 10, 9, "crown"))
)
_TRICK = _PLAY | _CARDS | {"tricks": True, "face_up": None, "card_at": 5000, "sneak": True}
_AIM = {"targets": [_ANN | {"grudge": True}, _BO, _WIDE], "marker": 1}
_HIT = {"at": 5000, "suffered": True, "who": _ANN}
_CREAMED = _TRICK | {"hand": [None] * 4, "mark": None, "hit": _HIT | {"trick": "pie"}}

# These are the viewports of small and large phones, upright and sideways, with and without toolbars.
SIZES = (
    *((320, 568), (320, 454), (390, 664), (430, 932)),
    *((568, 320), (568, 232), (667, 280), (740, 260), (844, 290), (932, 430)),
)
VIEWS = {
    "join": {"screen": "join", "free": [0, 1, 2, 4, 5, 6, 8, 9, 10, 11, 12], "refused": "name_taken"},
    "claim": {"screen": "join", "free": [0, 1, 2], "claims": [{"guest": "a", "name": "Ann", "colour": 7}]},
    "gave_way": _SEATED | {"screen": "queue", "place": 3, "news": "gave_way"},
    "next_match": _SEATED | {"screen": "queue", "place": 1, "next_match": True},
    "result": _RESULT | {"place": 2, "shared": True},
    "again": _RESULT | {"team": 1, "team_mean": 9.5, "ready": True, "news": "bot_played"},
    "gives_way": _RESULT | {"place": 13, "gives_way": True},
    "resumable": _SEATED | {"screen": "paused", "resumable": True},
    "unfinished": _SEATED | {"screen": "paused", "resumable": True, "unfinished": True},
    "bell": _PLAY | _CARDS | {"round_twist": "swap", "double": True, "bell": True, "team": 0},
    "playoff": _PLAY | _CARDS | {"playoff": "tied", "news": "dealt_again"},
    "cup_playoff": _PLAY | _CARDS | {"playoff": "tied", "cup": True, "points": 24, "team": 0},
    "no_match": _PLAY | _CARDS | {"locked": True, "fumbled": False},
    "safe": _PLAY | _CARDS | {"face_up": None, "over": True, "outcome": "safe", "gain": 1},
    "queue": {"screen": "queue", "place": 2},
    "lobby": _SEATED | {"screen": "lobby", "free": [6, 7]},
    "illegible": _SEATED | {"screen": "lobby", "free": [6, 7], "name": "美玲", "shown_as": "Clémentine"},
    "ready": _SEATED | {"screen": "lobby", "free": [6, 7], "ready": True, "starting": True},
    "awaiting": _SEATED | {"screen": "lobby", "free": [6, 7], "ready": True, "awaited": 3},
    "wait": _SEATED | {"screen": "wait", "colour": 1},
    "won": _RESULT | {"place": 1, "won": True},
    "next": _SEATED | {"screen": "next", "colour": 2},
    "paused": _SEATED | {"screen": "paused", "colour": 12, "missing": ["Mango"]},
    "out": _SEATED | {"screen": "out", "word": "SPOONS", "letters": 6},
    "ghost": _SEATED | {"screen": "out", "ghost": True, "resting": True, "word": "SPOONS", "letters": 6},
    "play": _PLAY | _CARDS,
    "sneak": _PLAY | _CARDS | {"sneak": True},
    "sneak_card": _PLAY | _CARDS | {"counting": True, "sneak": True, "sneak_card": True},
    "got_away": _PLAY | _CARDS | {"sneak": True, "over": True, "outcome": "got_away", "gain": 4},
    "hint": _LONGEST | {"hand": ["10H", "JOKER", "QD", "JS"], "face_up": "10C", "mark": 2, "hint": "keep"},
    "counting": _PLAY | {"hand": ["AH", "2S", "7H"], "by_suit": True, "counting": True, "points": 1},
    "twist": _PLAY | _CARDS | {"face_up": None, "counting": True, "twist": "fork", "round_twist": "fork"},
    "coached": _PLAY | {"hand": ["9H", "9S", "4D"], "face_up": "9C", "mark": 2, "coach": "keep"},
    "over": _PLAY | _CARDS | {"face_up": None, "mark": None, "over": True},
    "locked": _PLAY | _CARDS | {"hand": [None] * 4, "locked": True},
    "one_button": _PLAY | _CARDS | {"one_button": True, "hint": "grab"},
    "minded": _PLAY | _CARDS | {"minded": True},
    "hats": _SEATED | {"screen": "lobby", "free": [6, 7], "hat": "pirate", "hats": ["party", "pirate"]},
    "champion": _RESULT | {"place": 1, "won": True, "cup": True, "hat": "crown", "colour": 1},
    "onward": _RESULT | {"place": 1, "won": True, "onward": True, "hat": "saucepan"},
    "course": _SEATED | {"screen": "course", "place": 2, "points": 7, "picker": "Mango", "rooms": []},
    "pick": _SEATED | {"screen": "course", "place": 6, "points": 1, "rooms": ["galley", "space"]},
    "pick_2": _SEATED | {"screen": "course", "place": 6, "points": 1, "rooms": ["dining", "haunted"]},
    "pick_3": _SEATED | {"screen": "course", "place": 6, "points": 1, "rooms": ["picnic", "sushi"]},
    "banquet_later": _BANQUET | {"turn": "later", "heat_number": 7, "heading_for_final": True, "free": [6]},
    "banquet_up": _BANQUET | {"turn": "up", "hat": "pirate"},
    "banquet_watching": _BANQUET | {"turn": "watching", "free": [6]},
    "banquet_won": _BANQUET | {"turn": "over", "place": 1, "won": True, "hat": "crown"},
    "wave": _PLAY | _CARDS | {"round_twist": "wave", "cue": "wave", "urgent": True},
    "blackout": _PLAY
    | _CARDS
    | {"round_twist": "blackout", "cue": "blackout", "dark": True, "pictures": True},
    "belt": _PLAY | _CARDS | {"round_twist": "belt", "cue": "belt", "no_pass": True, "news": "lost_round"},
    "letter": _LONGEST | _CARDS | {"over": True, "outcome": "dead_heat", "letter": "W"},
    "offer": _RESULT | {"place": 6, "offer": True, "ready": True, "free": [6, 7], "hats": ["party"]},
    "newcomer": _SEATED | {"screen": "course", "next_match": True, "next_course": True, "free": [6, 7]},
    "absent": _SEATED | {"screen": "paused", "missing": ["Mango"], "resumable": True},
    "buttons_only": _PLAY | {"has_spoon": True, "colour": 3},
    "debut": _TRICK | {"counting": True, "debut": "pinch"},
    "pie": _TRICK | _AIM | {"trick": "pie"},
    "pie_buttons_only": _PLAY | _AIM | {"trick": "pie", "round_twist": "fork"},
    "pinch_one_button": _TRICK | {"trick": "pinch", "targets": [_ANN, _BO], "marker": 0, "one_button": True},
    "pinched": _PLAY | _CARDS | {"hit": _HIT | {"trick": "pinch", "who": _WIDE, "card": "9D"}},
    "cream": _CREAMED | {"cream": 3},
    "chilli": _TRICK | {"trick": "chilli", "ways": [_ANN, _BO], "heat": 3},
    "burnt": _TRICK | {"burnt": True, "locked": True, "hit": _HIT | {"trick": "chilli", "who": _BO}},
    "duel": _PLAY | _CARDS | {"face_up": None, "counting": True, "duel": True, "sneak": True},
    "tug": _PLAY | _CARDS | {"over": True, "outcome": "no_spoon", "duel": True, "tug": "early"},
}
