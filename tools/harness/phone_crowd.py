"""Phones in a process of their own, each with its own clock, playing flat out behind a delay proxy."""

import heapq
import multiprocessing
import os
import time
from contextlib import ExitStack, contextmanager
from random import Random
from urllib.parse import urlsplit

from tools.harness.delay_proxy import delay_proxy
from tools.harness.fake_phone import FakePhone

_DRIFT = 100e-6  # of a clock, at most
_BETWEEN_PRESSES = (0.1, 0.25)


@contextmanager
def phone_crowd(address, colours, network):
    """Yields a pipe. Send it lists of (when, index of a phone) to grab, in `time.perf_counter()`.

    Its only message is the phones' tokens.
    """
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_play, args=(address, colours, network, theirs), daemon=True)
    process.start()
    theirs.close()
    try:
        yield ours
    finally:
        ours.close()
        process.join(10)
        process.kill()


def _yield_to_the_game():
    """Real phones take no core from it. Under `chrt`, these would have inherited its priority."""
    if hasattr(os, "sched_getparam") and (priority := os.sched_getparam(0).sched_priority) > 1:
        os.sched_setparam(0, os.sched_param(priority - 1))


def _own_clock(rng):
    zero, rate = time.perf_counter() - rng.uniform(1, 5000), 1 + rng.uniform(-_DRIFT, _DRIFT)
    return lambda: (time.perf_counter() - zero) * rate


def _play(address, colours, network, pipe):
    _yield_to_the_game()
    rng, place = Random(1), urlsplit(address)
    with ExitStack() as stack:
        port = stack.enter_context(delay_proxy(place.port, network))
        through = f"http://{place.hostname}:{port}{place.path}"
        phones = [stack.enter_context(FakePhone(through, clock=_own_clock(rng))) for _ in colours]
        for phone, colour in zip(phones, colours, strict=True):
            phone.sit(colour=colour)
        pipe.send([phone.token for phone in phones])
        plan = [(time.perf_counter(), index, False) for index in range(len(phones))]
        while True:
            if pipe.poll(max(0, plan[0][0] - time.perf_counter())):
                try:
                    grabs = pipe.recv()
                except (EOFError, ConnectionError):
                    return
                for when, index in grabs:
                    heapq.heappush(plan, (when, index, True))
                continue
            when, index, grabbing = heapq.heappop(plan)
            phone = phones[index]
            # Like a browser's, the stamp is the touch's however late the page gets to it.
            phone.press("grab" if grabbing else _card_press(phone.view), ago=time.perf_counter() - when)
            if not grabbing:
                heapq.heappush(plan, (when + rng.uniform(*_BETWEEN_PRESSES), index, False))


def _card_press(view):
    ranks = [card[:-1] for card in view.get("hand", ()) if card]
    return "keep" if (view.get("face_up") or "")[:-1] in ranks else "pass"
