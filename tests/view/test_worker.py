"""The loop never waits for the picture thread's other work, and SDL outlives every job."""

from threading import Event

from pygame import Surface

from spoons_desktop.base.worker import MUSIC_WORKER, PICTURE_WORKER
from spoons_desktop.view.render import cache
from tools.harness.rig import rigged


def test_a_picture_that_is_needed_now_does_not_wait_for_its_turn():
    picture, free = cache.cached_large(lambda: Surface((3, 3))), Event()
    busy = PICTURE_WORKER.submit(free.wait, 5)
    with cache.warming():
        assert picture().size == (1, 1)
    assert picture().size == (3, 3) and not busy.done()
    free.set()


def test_closing_the_game_waits_for_the_spare_threads(home):
    with rigged(home):
        jobs = [worker.submit(Event().wait, 0.3) for worker in (PICTURE_WORKER, MUSIC_WORKER)]
    assert all(job.done() for job in jobs)
