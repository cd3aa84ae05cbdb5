"""Members that released classes have lost. Each holder's are put on its class as that is imported.

So nothing here may import those classes until it is called.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any


def _at(path: str) -> Any:
    """An attribute that now lives further down."""
    owner, _, name = path.rpartition(".")
    return property(
        attrgetter(path), lambda self, value: setattr(attrgetter(owner)(self) if owner else self, name, value)
    )


def phone_of(device: Any) -> int:
    return int(device.phone)


class ShellMembers:
    home = _at("library.home")
    wishes = _at("options")
    window = _at("system.window")
    pacer = _at("system.pacer")
    gaps = _at("system.gaps")
    muted = _at("system.muted")
    records = _at("library.records")
    statistics = _at("library.statistics")
    ledger = _at("library.ledger")
    tally = _at("table.tally")
    house_rules = _at("evening.rules")
    desk = _at("reception.phone_guests")
    phone_watch = _at("reception.watch")
    playing_apart = _at("table.is_solo")

    def set_language(self: Any, language: str) -> None:
        self.system.set_language(language)

    def toggle_mute(self: Any) -> None:
        self.system.toggle_mute()

    def toggle_fullscreen(self: Any) -> None:
        self.system.toggle_fullscreen()

    def fit_canvas(self: Any) -> None:
        self.system.fit_canvas()

    def follow_system(self: Any, calm: bool) -> None:
        from spoons_desktop.upkeep import follow_system

        if calm:
            follow_system(self)

    def set_party_aside(self: Any) -> None:
        self.table = self.evening.solo(self.settings)

    def bring_party_back(self: Any) -> None:
        self.table = self.evening


class _OfPace:
    """One of the four things that a scene used to tell the loop. A scene may still set its own."""

    def __init__(self, read: Callable[[Any], object]) -> None:
        self._read = read

    def __get__(self, scene: Any, owner: type) -> object:
        if scene is None:
            return self
        paces = (vars(cls)["pace"] for cls in owner.__mro__ if "pace" in vars(cls))
        return self._read(next(pace for pace in paces if pace is not _OLD_PACE).__get__(scene))


def _old_pace(scene: Any) -> object:
    from spoons_desktop.scenes.kit.pace import NextPose, Pace

    if scene.racing:
        return Pace.LULL if scene.lull else Pace.RACE
    if not scene.may_doze:
        return Pace.STEADY
    return Pace.STILL if scene.next_pose is None else NextPose(scene.next_pose)


_OLD_PACE = property(_old_pace)


class SceneMembers:
    racing = _OfPace(lambda pace: getattr(pace, "name", "") in ("RACE", "LULL"))
    lull = _OfPace(lambda pace: getattr(pace, "name", "") == "LULL")
    may_doze = _OfPace(lambda pace: getattr(pace, "name", "STILL") == "STILL")
    next_pose = _OfPace(lambda pace: getattr(pace, "ms", None))

    def __init_subclass__(cls: Any) -> None:
        """Another program's scene that gives no pace is followed by the four."""
        from spoons_desktop.scenes.kit.scene import Scene

        super(Scene, cls).__init_subclass__()  # type: ignore[misc]
        if not cls.__module__.startswith("spoons_desktop.") and "pace" not in vars(cls):
            cls.pace = _OLD_PACE


class LobbyMembers:
    room = _at("chairs")


class _Queue(list[Any]):
    """The queue's devices. A change to this list is a change to the queue."""

    def __init__(self, party: Any) -> None:
        super().__init__(guest.device for guest in party.waiting)
        self._party = party


def _written_back(change: Callable[..., Any]) -> Callable[..., Any]:
    def changed(queue: _Queue, *arguments: Any) -> Any:
        result = change(queue, *arguments)
        _set_queue(queue._party, queue)
        return result

    return changed


for _name in (
    "append",
    "extend",
    "insert",
    "remove",
    "pop",
    "clear",
    "reverse",
    "__setitem__",
    "__delitem__",
):
    setattr(_Queue, _name, _written_back(getattr(list, _name)))


def _set_queue(party: Any, devices: list[Any]) -> None:
    for guest in [guest for guest in party.waiting if guest.device not in devices]:
        party.leave(guest)
    for device in devices:
        party.join_queue(device)
    party.waiting.sort(key=lambda guest: devices.index(guest.device))


class PartyMembers:
    queue = property(_Queue, _set_queue)


class GuestMembers:
    def is_like(self: Any, player: Any) -> bool:
        name = player.name if player.named else ""
        return (self.colour, self.name, self.is_bot) == (player.colour, name, player.is_bot)
