"""What the command line asks of one launch."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(slots=True)
class LaunchOptions:
    """These options last for one launch, and are never saved."""

    language: str | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    mute: bool = False
    seed: int | None = None  # this and `record` apply to the first match only
    record: Path | None = None
    phones: tuple[str | None, int | None] | None = None  # the host and port; the game picks any None
    speaks: bool = False  # whether the Read aloud setting may use the system's speech
