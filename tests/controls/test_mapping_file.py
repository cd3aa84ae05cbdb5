"""The player's own gamecontrollerdb.txt."""

import random

import pygame
import pytest
from pygame._sdl2 import controller

from spoons_desktop.controls import mapping_file
from spoons_desktop.controls.mapping_file import NAME, PLATFORM
from tests.controls.pad_hands import plug
from tools.bench import bench_pads
from tools.harness.rig import rigged
from tools.harness.virtual_pad import Shape

GUID, FIELDS = "03000000adde0000efbe000010010000", "a:b0,b:b1,x:b2,y:b3"
WHOLE = f"{{}},Test pad,{FIELDS},platform:{PLATFORM},"


def forget_mappings():
    controller.quit()
    pygame.joystick.quit()


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        (NAME, WHOLE, "utf-8"),
        (NAME, WHOLE, "utf-8-sig"),
        (NAME, f"# mine\r\n{WHOLE}\r\n", "utf-16"),
        (NAME, WHOLE[:-1], "utf-8"),
        (NAME, f"{{}},Test pad,{FIELDS}", "utf-8"),
        (NAME, f'  "{WHOLE.replace(",", ", ").replace("Test", "Télé")}"\r', "cp1252"),
        (f"{NAME}.txt", WHOLE, "utf-8"),
    ],
)
def test_sdl_gets_a_line_however_it_was_saved(home, name, text, encoding):
    shape = Shape(0xBEEF, 4)
    with rigged(home) as rig:
        pad = plug(rig, shape)
        assert not rig.shell.reader.pads[pad.id].mapped
    home.mkdir(exist_ok=True)
    saved = text.format(pad.guid).encode(encoding)
    (home / name).write_bytes(saved)
    forget_mappings()
    try:
        with rigged(home) as rig:
            pad = plug(rig, shape)
            assert rig.shell.reader.pads[pad.id].ready
            assert not rig.shell.notices.waiting
    finally:
        forget_mappings()
    assert (home / name).read_bytes() == saved


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{GUID[1:]},Test pad,{FIELDS}", "GUID"),
        (f"{GUID},Test pad,a:button0", "a:button0"),
        (f"{GUID},Test pad,a:b0,b1", "b1"),
        (f"{GUID},Test pad", "no button"),
        (f"{GUID},Test pad,{FIELDS},platform:Android", "Android"),
    ],
)
def test_a_line_that_cannot_be_used_is_named(home, line, cause):
    home.mkdir()
    (home / NAME).write_text(f"# mine\n\n{line}\n")
    with rigged(home) as rig:
        assert "Line 3 of gamecontrollerdb.txt" in rig.text()
        assert cause in rig.text()


def test_damage_to_one_line_costs_no_other():
    rng, good = random.Random(3), WHOLE.format(GUID).encode()
    for _ in range(500):
        damaged = bytearray(good)
        for _ in range(3):
            damaged[rng.randrange(len(good))] = rng.randrange(256)
        lines = mapping_file.parse(b"\n".join((good, damaged, good))).lines
        assert lines[0].for_sdl().encode() == lines[-1].for_sdl().encode() == good


def test_the_survey_counts_who_can_play_and_share(tmp_path, capsys):
    pads = (FIELDS, "a:b0,b:b1,back:b2,leftx:a0,lefty:a1", "a:b0,b:b1,x:b1", f"{FIELDS},platform:Windows")
    (tmp_path / NAME).write_text("".join(f"{GUID},Pad {n},{fields}\n" for n, fields in enumerate(pads)))
    bench_pads.main([str(tmp_path / NAME)])
    said = {line.strip() for line in capsys.readouterr().out.splitlines()}
    assert {"3 lines", "2 can play", "1 can be shared", "Too few controls: Pad 2"} <= said
