import gc
import math
import time
from itertools import pairwise

import pygame
import pytest
from pygame_gui.elements import UIButton

from spoons_desktop.scenes.routes import Page
from spoons_desktop.storage.settings import LOUDEST, SettingsFile
from tests.scenes.helpers import choose, focus
from tools.assets import gallery_menus, gallery_tables
from tools.harness.every_record import every_entry
from tools.harness.virtual_pad import DOWN


def item(rig, key):
    return next(item for item in rig.scene.items() if item.key == key)


def buttons(rig):
    rig.picture()
    return [element for element in rig.shell.widgets.elements() if isinstance(element, UIButton)]


def test_each_item_is_a_live_button_and_one_is_lit(rig):
    rig.go(Page.SETTINGS)
    first = buttons(rig)
    rig.tap("down")
    choose(rig, "rumble")
    assert buttons(rig) == first
    assert len(first) == len(rig.scene.items())
    (lit,) = [button for button in first if button.is_selected]
    assert item(rig, "rumble").rect.collidepoint(rig.shell.canvas.to_design(lit.rect.center))


def test_a_click_counts_only_if_the_button_reports_it(rig):
    rig.go(Page.SETTINGS)
    for button in buttons(rig):
        button.disable()
    choose(rig, "rumble")
    assert rig.shell.settings.rumble


@pytest.mark.parametrize("change", [lambda rig: rig.go_back(), lambda rig: rig.resize((800, 450))])
def test_elements_die_with_their_screen_or_their_window_size(rig, change):
    rig.go(Page.SETTINGS)
    before = buttons(rig)
    change(rig)
    assert buttons(rig)
    assert not any(button.alive() for button in before)


def test_the_focus_hops_and_then_nothing_is_painted_again(rig):
    rig.go(Page.SETTINGS)
    for still, places in ((False, range(3, 20)), (True, [1])):
        rig.shell.settings.reduced_motion = still
        rig.tap("down")
        frames = []
        for _ in range(20):
            rig.wait(20)
            (lit,) = [button for button in buttons(rig) if button.is_selected]
            frames += [layer for layer in rig.shell.canvas.layers if layer[0] is lit.image]
        assert len(set(frames)) in places
        assert frames[-1] == frames[-5]


def test_a_volume_follows_a_click_a_drag_and_the_keys_and_is_saved(rig, home):
    rig.go(Page.SETTINGS)
    rig.wait(1000)
    settings, track = rig.shell.settings, item(rig, "music").track
    rig.click(track.midleft)
    assert settings.music == 0
    rig.drag(track.center, (track.right + 40, track.centery))
    assert settings.music == LOUDEST
    rig.post(pygame.MOUSEMOTION, pos=rig.shell.canvas.to_pixel(track.center))
    rig.tap("left")
    assert SettingsFile(home, print).load().music == LOUDEST - 1


def test_a_list_scrolls_by_keys_pad_wheel_and_bar(rig):
    gallery_menus.fill_lists(rig, gallery_tables.USUAL_NAMES, (2,) * 9)
    pad = rig.plug()
    rig.go(Page.REPLAYS)
    rig.wait(1000)
    rows = rig.scene.list
    last = len(rows.rows) - len(rows.in_view())
    rig.tap(*["down"] * len(rows.in_view()))
    assert (rows.first, focus(rig)) == (1, "watch4")
    rig.press(pad, *[DOWN] * last)
    assert (rows.first, focus(rig)) == (last, "back")
    rig.wheel(2)
    assert rows.first == last - 2
    rig.tap("pageup")
    assert rows.first == 0
    rig.drag((rows.bar.centerx, rows.bar.top + 40), rows.bar.midbottom)
    assert rows.first == last
    chosen = rows.rows[-1].match_id
    choose(rig, "pin4")
    assert [entry.match_id for entry in every_entry(rig.shell.library.records) if entry.pinned] == [chosen]


@pytest.mark.parametrize(
    ("content", "coached"),
    [
        ("", False),
        (', "table": [{"control": "keys1"}]', True),
        (', "table": [{"control": "keys1"}], "coached": false', False),
    ],
)
def test_an_install_that_had_a_table_before_coaching_existed_is_not_coached(tmp_path, content, coached):
    (tmp_path / "settings.json").write_text(f'{{"format": "spoons-settings", "version": 1{content}}}')
    assert SettingsFile(tmp_path, pytest.fail).load().coached is coached


def frames_of(rig, monkeypatch, page, until, keys=()):
    rig.go(page)
    rig.tap(*keys)
    frames, frame = [], rig.app.frame

    def sleep(seconds):
        rig.ms += math.ceil(seconds * 1000)
        rig.app.running = rig.ms < until

    monkeypatch.setattr(time, "sleep", sleep)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(rig.app, "frame", lambda: (frames.append(rig.ms), frame()))
    rig.app.run()
    return frames


def test_the_title_dives_evenly_and_is_not_drawn_between_its_poses(rig, monkeypatch):
    frames = frames_of(rig, monkeypatch, Page.TITLE, 10_000)
    diving = [now for now in frames if 5100 < now < 7200]
    assert all(30 <= after - before <= 36 for before, after in pairwise(diving))
    assert len(diving) > 60
    assert sum(now > 7900 for now in frames) <= 22


@pytest.mark.parametrize(("page", "keys"), [(Page.SETTINGS, ""), (Page.LOBBY, "dnp")])
def test_a_menu_whose_characters_only_breathe_is_drawn_ten_times_a_second(rig, monkeypatch, page, keys):
    frames = frames_of(rig, monkeypatch, page, 6000, keys)
    assert 29 <= sum(now > 3000 for now in frames) <= 31
