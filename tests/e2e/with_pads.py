"""Runs `spoons` as it is, with an SDL virtual pad playing each `pad` of --seats until the results show."""

import sys
import time

from spoons_desktop import cli
from spoons_desktop.app import App
from tools.harness.crowd import PAD_BUTTONS, Fingers
from tools.harness.hands import best_press
from tools.harness.virtual_pad import START, VirtualPad

pads, fingers, poll, rested = [], Fingers(), App.poll, [0.0]
seats = [n for n, kind in enumerate(sys.argv[sys.argv.index("--seats") + 1].split(",")) if kind == "pad"]


def poll_with_players(app):
    now, showing = time.perf_counter(), type(app.scene).__name__
    if not pads:
        pads.extend(VirtualPad() for _ in seats)
    if now > rested[0]:
        rested[0] = now + (0.1 if showing == "Table" else 1)
        for seat, pad in zip(seats, pads, strict=True) if showing == "Table" else ():
            if press := best_press(app.scene.match, seat):
                fingers.tap(now + seat / 100, pad, PAD_BUTTONS[press.button])
        if showing == "Pause":  # a busy machine stalls, and the game rightly stops
            fingers.tap(now, pads[0], START)
    fingers.catch_up(now)
    app.running &= showing != "Results"
    poll(app)


if __name__ == "__main__":
    App.poll = poll_with_players
    sys.exit(cli.main())
