"""Tells the room that somebody has joined a game that has begun."""

from spoons_desktop.base.problem import Message
from spoons_desktop.controls.button_names import button_name
from spoons_desktop.guests.guest import Guest
from spoons_desktop.rules.commands import Button
from spoons_desktop.session.services import Services


def announce_late_guest(services: Services, guest: Guest, name: str, line: str, line_with_key: str) -> None:
    """Says that the guest has joined, and names the button that takes it back if that has a name."""
    glyph = services.reader.glyph(guest.device, Button.SNEAK)  # This is Pick, or the mouse's right button.
    if key := button_name(services.words, glyph):
        services.notify(Message(line_with_key, name=name, key=key))
    else:
        services.notify(Message(line, name=name))
