"""The lobby as guests come and get ready, and the coached round that follows."""

from spoons_desktop.party.guests import Party
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.storage.settings import Chair
from tools.harness.virtual_pad import DOWN, EAST, NORTH, RIGHT, SOUTH


def states(rig, names):
    shell = rig.shell
    controls = "keys1", "keys2", "pad", "bot"
    shell.party = Party([Chair(control, n, n, names[n], wins=n) for n, control in enumerate(controls)])
    rig.go(Page.LOBBY)
    rig.tap("d")
    rig.wait(1000)
    yield "lobby-awaited"
    pads = [rig.plug()]
    rig.tap("n", "d", "right")
    rig.press(pads[0], EAST, NORTH, SOUTH, SOUTH, DOWN, RIGHT, SOUTH)
    rig.wait(1000)
    yield "lobby-spelling"
    rig.press(pads[0], EAST, EAST, EAST)
    rig.tap("n", "right")
    rig.wait(1000)
    yield "lobby-countdown"
    rig.tap("p")
    for _ in range(11):
        pads.append(rig.plug())
        rig.press(pads[-1], EAST)
    rig.until(lambda: not shell.notices.waiting, step=500, draw=True)
    yield "lobby-queue"
    rig.go(Page.GRAB_TEST)
    yield "grab-test-13"
    rig.go(Page.LOBBY)
    shell.settings.coached = False
    rig.tap("return")
    coaching = rig.scene.coaching
    for step, key in ((Button.KEEP, "a"), (Button.PASS, "s"), (Button.GRAB, "d")):
        rig.until(lambda step=step: coaching.step is step)
        rig.tap(key)
        rig.wait(1000)
        yield f"coached-{step}"
    shell.settings.coached = True
    rig.go(Page.TITLE)
    for pad in pads:
        rig.unplug(pad)
