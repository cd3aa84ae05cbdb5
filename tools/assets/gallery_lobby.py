"""Shows the lobby as guests come and get ready, for the gallery."""

from spoons_desktop.controls.inputs import Device
from spoons_desktop.guests.guest import Guest
from spoons_desktop.guests.guest_list import GuestList
from spoons_desktop.scenes.lobby.table_rules import set_children
from spoons_desktop.scenes.routes import Page
from spoons_desktop.ui.letter_grid import LetterGrid
from tools.harness.virtual_pad import EAST, NORTH


def states(rig, names):
    shell = rig.shell
    controls = "keys1", "keys2", "pad", "bot"
    rig.clear_guests()
    last_table = [Guest(Device(control), n, n, names[n], wins=n) for n, control in enumerate(controls)]
    shell.evening.guests = GuestList(last_table)
    rig.go(Page.LOBBY)
    rig.tap("d")
    rig.wait(1000)
    yield "lobby-awaited"
    pads = [rig.plug()]
    rig.tap("n", "d", "right")
    rig.press(pads[0], EAST)
    rig.answer_roll_call(pads[0], last_table[2])
    rig.press(pads[0], NORTH)
    first_letters = LetterGrid(shell.words, 10, 4).rows[0]
    rig.select("type", first_letters[0], first_letters[5], by=pads[0])
    rig.wait(1000)
    assert rig.scene.editors.lit.naming
    yield "lobby-spelling"
    rig.press(pads[0], EAST, EAST, EAST)
    rig.tap("n", "right")
    rig.wait(1000)
    assert rig.scene.readiness.counting
    yield "lobby-countdown"
    rig.tap("p")
    for _ in range(11):
        pads.append(rig.plug())
        rig.press(pads[-1], EAST)
    rig.until(lambda: not shell.notices.waiting, step=500, draw=True)
    yield "lobby-queue"
    rig.go(Page.GRAB_TEST)
    yield "grab-test-13"
    rig.go(Page.CHILDREN)
    yield "children-13"
    set_children(shell, False)
    rig.go(Page.LOBBY)
    shell.settings.coached = False
    rig.tap("return")
    rig.until(lambda: rig.scene.coaching.step)
    rig.wait(300)
    yield "coached-13"
    shell.settings.coached = True
    for guest in [*shell.guests.waiting, *shell.guests.seated[9:]]:
        shell.guests.leave(guest, for_good=True)
    rig.go(Page.LOBBY)
    rig.wait(1500)
    yield "lobby-nine"
    for guest in shell.guests.people()[:-1]:
        rig.scene.readiness.toggle(guest, shell.now)
    rig.wait(1000)
    yield "lobby-nine-awaited"
    rig.go(Page.TITLE)
    for pad in pads:
        rig.unplug(pad)
