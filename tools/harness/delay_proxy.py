"""A bad Wi-Fi on loopback: a TCP proxy that holds bytes back, and never reorders them."""

import asyncio
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from random import Random

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Network:
    """In seconds. The defaults are a busy one."""

    delay: tuple = (0.002, 0.015)  # each way, drawn once for a connection
    jitter: float = 0.008  # the mean of an exponential extra, drawn for each packet
    stall: tuple = (0.1, 0.3)  # in which nothing passes either way
    stall_every: float = 4.0
    lopsided: bool = False  # the two ways draw their delays apart, which no ping can reveal


class Path:
    """One connection's luck."""

    def __init__(self, network, rng, now):
        self._network, self._rng = network, rng
        up = rng.uniform(*network.delay)
        self._delays = (up, rng.uniform(*network.delay) if network.lopsided else up)
        self._stall_from = self._stall_until = now - rng.uniform(0, network.stall_every / 2)

    def arrival(self, now, way):
        network, rng = self._network, self._rng
        while self._stall_until < now:
            self._stall_from += network.stall_every * rng.uniform(0.5, 1.5)
            self._stall_until = self._stall_from + rng.uniform(*network.stall)
        leaves = self._stall_until if now >= self._stall_from else now
        return leaves + self._delays[way] + rng.expovariate(1 / network.jitter)


async def _carry(reader, writer, path, way):
    loop, held = asyncio.get_running_loop(), asyncio.Queue()

    async def deliver():
        while packet := await held.get():
            await asyncio.sleep(packet[0] - loop.time())
            if not writer.is_closing():
                writer.write(packet[1])
        writer.close()

    delivery = asyncio.create_task(deliver())
    with suppress(OSError):
        while data := await reader.read(65536):
            held.put_nowait((path.arrival(loop.time(), way), data))
    held.put_nowait(None)
    await delivery


@contextmanager
def delay_proxy(port, network, seed=1):
    """Yields a loopback port that leads to `port`."""
    seeds, closing, runner = count(1000 * seed), asyncio.Event(), asyncio.Runner()
    loop = runner.get_loop()

    async def connected(near_reader, near_writer):
        path = Path(network, Random(next(seeds)), loop.time())
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, port)
            await asyncio.gather(
                _carry(near_reader, far_writer, path, 0), _carry(far_reader, near_writer, path, 1)
            )
        near_writer.close()

    server = runner.run(asyncio.start_server(connected, LOOPBACK, 0))
    thread = threading.Thread(target=runner.run, args=(closing.wait(),), daemon=True)
    thread.start()
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        loop.call_soon_threadsafe(closing.set)
        thread.join()
        server.close()
        runner.close()
