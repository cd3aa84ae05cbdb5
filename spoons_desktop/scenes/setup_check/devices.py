"""Lists the devices, and says why any of them cannot play yet."""

from dataclasses import dataclass

from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.pad_codes import UNBOUND
from spoons_desktop.controls.pads import Pad, layout_index
from spoons_desktop.controls.reader import Reader
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.players import MOUSE, PAD, ZONES
from spoons_desktop.rules.commands import BUTTONS, Button


@dataclass(frozen=True, slots=True)
class Listed:
    device: Device
    name: str
    fault: str = ""  # why it cannot play yet


def built_in(words: Words) -> list[Listed]:
    return [Listed(Device(control), words(f"control.{control}")) for control in (*ZONES, MOUSE)]


def pads(reader: Reader, words: Words) -> list[Listed]:
    return [Listed(Device(PAD, pad.id), pad.name, _fault(pad, words)) for pad in reader.pads.values()]


def bound(pad: Pad, control: str) -> list[Button]:
    return [button for button in BUTTONS if pad.layout[layout_index(control, button)] != UNBOUND]


def _fault(pad: Pad, words: Words) -> str:
    if pad.ready:
        return ""
    return words("setup.needs", buttons=words.listed(words(f"button.{button}") for button in pad.missing))
