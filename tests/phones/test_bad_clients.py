"""Strangers, and malformed, oversized, flooding and silent clients. None may be logged."""

import json
import socket
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from spoons_desktop.phones import limits
from spoons_desktop.phones.gate import Gate
from tests.phones.helpers import LINK, LOOPBACK, SECRET, read_to_the_end
from tools.harness.fake_phone import PATIENCE, get, open_socket

HELLO, STAND = '{"type":"hello","token":null}', '{"type":"stand"}'
BAD = [
    "",
    "{",
    "[" * 1500,
    HELLO,
    '{"type":"pause"}',
    '{"type":"press","button":"pick","at":1}',
    '{"type":"press","button":"grab","at":NaN}',
    '{"type":"sit","name":"' + "x" * limits.MESSAGE_BYTES + '","colour":0}',
]


def until_cut_off(line):
    with pytest.raises(ConnectionClosed):
        for _ in range(1000):
            line.recv(PATIENCE)


@pytest.mark.parametrize("secret", ["", "open", SECRET + "x", SECRET.upper(), "%C3%A9", ".."])
def test_every_path_needs_the_secret(host, secret):
    host.get("say", link=LINK, m=f"[{HELLO}]")
    for name in ("", "font.ttf", "words.json", "socket", "poll", "say"):
        assert host.get(name, secret=secret, link=LINK, m=f"[{STAND}]").status == 404
    assert get(host.address, "/").status == 404
    assert host.heard() == []


@pytest.mark.parametrize(
    "name", ["../lang/en.json", "art/../theme.json", "art/README.md", "art/", "/font.ttf"]
)
def test_only_the_listed_files_are_served(host, name):
    assert host.get(name).status == 404


@pytest.mark.parametrize("origin", ["http://elsewhere.invalid", "null", f"http://{LOOPBACK}:1", None])
def test_another_origin_is_refused(host, origin):
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(host.address, origin=origin)
    if origin:
        assert host.get("say", {"Origin": origin}, link=LINK, m=f"[{HELLO}]").status == 403
    assert host.switchboard.tokens == {}


@pytest.mark.parametrize("text", [*BAD, b"\xff\x00"], ids=range(len(BAD) + 1))
def test_a_bad_message_ends_a_socket(host, text):
    with open_socket(host.address) as line:
        with suppress(ConnectionClosed):
            for message in (HELLO, text, STAND):
                line.send(message)
        until_cut_off(line)
    assert host.heard() == []


@pytest.mark.parametrize("text", BAD, ids=range(len(BAD)))
def test_a_bad_message_ends_a_polling_link(host, text):
    assert host.get("say", link=LINK, m=f"[{HELLO}]").status == 200
    assert host.get("say", link=LINK, m=f"[{text},{STAND}]").status in (400, 410)
    assert host.get("poll", link=LINK).status == 410
    assert host.heard() == []


def test_a_link_begins_with_hello(host):
    assert host.get("say", link=LINK, m=f"[{STAND}]").status == 410
    assert host.get("say", link="short", m=f"[{HELLO}]").status == 410
    with open_socket(host.address) as line:
        line.send(STAND)
        until_cut_off(line)
    assert (host.heard(), host.switchboard.tokens) == ([], {})


@pytest.mark.parametrize(
    "request_",
    [
        b"\x16\x03\x01\x02\x00\r\n\r\n",
        f"POST /{SECRET}/font.ttf HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi".encode(),
        f"GET /{SECRET}/font.ttf?{'x' * 9000} HTTP/1.1\r\n\r\n".encode(),
        f"GET /{SECRET}/font.ttf HTTP/1.1\r\n".encode() + (b"A: " + b"x" * 4000 + b"\r\n") * 5 + b"\r\n",
        b"GET /\xff\xfe/ HTTP/1.1\r\n\r\n",
    ],
    ids=["tls", "body", "long path", "long headers", "not text"],
)
def test_a_bad_request_gets_nothing(host, request_):
    line = host.line()
    line.sendall(request_)
    assert not read_to_the_end(line).startswith(b"HTTP/1.1 200")
    assert host.phone().token


def test_the_burst_after_a_stall_passes_and_a_flood_does_not(host, polling):
    phone, bystander = host.phone(polling=polling), host.phone()
    stands = [json.loads(STAND)] * 50  # a second of two thumbs and the pongs
    for _ in range(3):
        phone.say(*stands)
    phone.wait_for(lambda: len(host.heard()) == 150)
    assert not phone.closed
    with pytest.raises((ConnectionClosed, ConnectionError)):
        for _ in range(10_000):
            phone.say(*stands)
    phone.wait_for(lambda: phone.closed)
    pongs = bystander.pongs
    assert bystander.wait_for(lambda: bystander.pongs > pongs)


def test_a_flood_of_control_frames_ends_a_socket(host):
    with open_socket(host.address) as line, pytest.raises(ConnectionClosed):
        for _ in range(500_000):
            line.pong(b"")


def test_silent_clients_are_cut_off(monkeypatch, request):
    monkeypatch.setattr(limits, "OPENING", 0.4)
    monkeypatch.setattr(limits, "SILENCE", 0.4)
    host = request.getfixturevalue("host")
    mute, halfway = host.line(), host.line()
    halfway.sendall(f"GET /{SECRET}/ HTTP/1.1\r\n".encode())
    for polling in (False, True):
        host.phone(polling=polling).asleep = True
    with open_socket(host.address) as no_hello:
        until_cut_off(no_hello)
    assert read_to_the_end(mute) == read_to_the_end(halfway) == b""
    assert all(phone.wait_for(lambda p=phone: p.closed) for phone in host.phones)


def test_an_address_has_only_so_many_connections(host):
    with ExitStack() as stack:
        for _ in range(limits.CONNECTIONS_PER_ADDRESS):
            last = stack.enter_context(host.line())
        assert read_to_the_end(host.line()) == b""
        last.sendall(f"GET /{SECRET}/font.ttf HTTP/1.1\r\n\r\n".encode())
        assert read_to_the_end(last).startswith(b"HTTP/1.1 200")


def test_a_full_room_still_lets_in_a_phone_with_a_seat(host, monkeypatch, polling):
    monkeypatch.setattr(limits, "LINKS", 1)
    token, number = host.switchboard.issue()
    host.switchboard.in_use = {number}
    host.phone()
    assert host.phone(polling=polling).bye == "full"
    assert host.phone(token=token, polling=polling).heard[0] == {"type": "welcome", "token": token}


def test_the_gate_counts_connections_in_all_and_new_ones_by_address():
    closed = socket.socket()
    closed.close()
    with Gate(LOOPBACK, 0) as gate, socket.socket() as held:
        now, rate = 1e9, limits.NEW_CONNECTIONS_PER_ADDRESS
        assert sum(gate.admit(closed, "flooder", now) for _ in range(2000)) == rate.at_once
        assert gate.admit(closed, "guest", now)
        assert sum(gate.admit(closed, "flooder", now + 1) for _ in range(2000)) == rate.each_second
        assert (
            sum(gate.admit(closed, str(n % 5), now + 60) for n in range(2000))
            == limits.NEW_CONNECTIONS.at_once
        )
        assert sum(gate.admit(held, str(n), now + 120) for n in range(200)) == limits.CONNECTIONS


def test_a_flooder_pays_for_its_frames_before_it_connects_again():
    with Gate(LOOPBACK, 0) as gate, socket.socket() as held:
        now, rate = 1e9, limits.NEW_CONNECTIONS_PER_ADDRESS
        gate.admit(held, "flooder", now)
        gate.charge("flooder", rate.at_once + rate.each_second, now)
        assert [gate.admit(held, "flooder", now + later) for later in (0.9, 1.1)] == [False, True]
