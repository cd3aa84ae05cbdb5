"""Spare threads, for slow work that is done mostly inside SDL while the loop goes on drawing."""

import sys
from concurrent.futures import ThreadPoolExecutor

# Pictures have only one thread. On a computer with two cores, a second would make the loop's frames late.
PICTURE_WORKER = ThreadPoolExecutor(1, "spoons-pictures")
MUSIC_WORKER = ThreadPoolExecutor(1, "spoons-music")
_LONGEST_TURN = 0.001  # seconds


def keep_turns_short() -> None:
    """Python runs one thread at a time, and would let a spare one keep the loop waiting for 5 ms."""
    sys.setswitchinterval(_LONGEST_TURN)


def finish_jobs() -> None:
    """Waits for all the work that has been asked for. A job that outlived SDL could crash the program."""
    for worker in (PICTURE_WORKER, MUSIC_WORKER):
        worker.submit(lambda: None).result()
