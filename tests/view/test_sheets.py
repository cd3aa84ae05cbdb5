"""Large, empty pictures, which SDL makes and pygame takes over."""

import weakref

import pygame
import pytest

from spoons_desktop.view.render.sheets import blank_sheet


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
@pytest.mark.parametrize("size", [(30, 20), (1281, 721)])
def test_a_sheet_is_like_one_of_pygame_s_own_and_is_freed(size, flags):
    def facts(sheet):
        form = sheet.size, sheet.get_masks(), sheet.get_flags(), sheet.get_blendmode(), sheet.get_pitch()
        return *form, pygame.image.tobytes(sheet, "RGBA")

    sheet = blank_sheet(size, flags)
    assert facts(sheet) == facts(pygame.Surface(size, flags, 32))
    alive = weakref.ref(sheet)
    del sheet
    assert alive() is None
