"""The phone's page fits every phone, can be read in any colour scheme, and loads on a bad Wi-Fi."""

import io

import pytest
from PIL import Image

from spoons_desktop.i18n.words import languages
from tests.view.test_legibility import contrast
from tools.assets.gallery_page import SIZES, VIEWS

MISFITS = """() => [...document.querySelectorAll("html, body, main, form, button, input, h1, p, #standing")]
  .filter((element) => {
    const box = element.getBoundingClientRect();
    const outside = Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight) > 1;
    const spills = element.scrollWidth > element.clientWidth + 2
      || element.scrollHeight > element.clientHeight + 4;
    const tiny = element.matches("button") && Math.min(box.width, box.height) < 40;
    const unworded = element.textContent.includes("page.");
    const actions = document.querySelector("#actions").getBoundingClientRect();
    const covered = element.matches("#detail") && actions.height && box.bottom > actions.top + 1;
    return box.width && (outside || covered || tiny || unworded || (spills && !element.matches("#hand *")));
  })
  .map((element) => element.id || element.tagName)"""


# Each run of text outside the cards, with its box. A button that is meant to look switched off is left out.
WORDS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const [box] = range.getClientRects();
    const words = walker.currentNode.data.trim();
    if (words && box?.width && !walker.currentNode.parentElement.closest(".resting, .card, #cog-tip"))
      found.push([words, box.left, box.top + box.height / 4, box.right, box.bottom - box.height / 4]);
  }
  return found;
}"""
IGNORED_SCHEME = """() => {
  document.querySelector("meta[name=color-scheme]").remove();
  document.documentElement.style.colorScheme = "normal";
}"""


@pytest.mark.parametrize("locale", languages())
def test_every_screen_fits_either_way_up_with_the_toolbars_showing(host, locale):
    phone = host.admit(VIEWS["wait"], locale=locale)
    phone.page.evaluate("document.fonts.ready.then(() => null)")
    misfits = {}

    def check(name):
        for width, height in SIZES:
            phone.page.set_viewport_size({"width": width, "height": height})
            misfits[name, width, height] = phone.page.evaluate(MISFITS)

    for name, view in VIEWS.items():
        host.show(VIEWS["next" if view["screen"] == "wait" else "wait"])  # so that the change shows
        host.show(view)
        check(name)
    phone.press("#cog", held=900)
    assert phone.page.is_visible("#options")
    check("options")
    host.switchboard.keep_only(())
    phone.wait_for("removed")
    check("removed")
    host.close()
    phone.tap("#first")
    phone.wait_for("lost")
    check("lost")
    assert {where: found for where, found in misfits.items() if found} == {}


@pytest.mark.parametrize("heeded", [True, False], ids=["as Chrome does", "as Samsung's browser does"])
def test_forced_dark_mode_leaves_every_word_readable(host, heeded):
    phone = host.admit(VIEWS["play"], device_scale_factor=2, color_scheme="dark", reduced_motion="reduce")
    phone.page.evaluate("document.fonts.ready.then(() => null)")
    if not heeded:
        phone.page.evaluate(IGNORED_SCHEME)
    phone.force_dark()
    faint = {}
    for name in ("play", "sneak", "bell", "belt", "no_match", "letter", "pick", "offer", "absent", "claim"):
        host.show(VIEWS["next"])  # so that the change shows
        host.show(VIEWS[name])
        picture = Image.open(io.BytesIO(phone.page.screenshot())).convert("RGB")
        for words, *box in phone.page.evaluate(WORDS):
            counted = picture.crop([2 * edge for edge in box]).getcolors(10**6)
            colours = sorted((colour for count, colour in counted for _ in range(count)), key=sum)
            ratio = contrast(colours[len(colours) // 20], colours[-len(colours) // 20])
            if ratio < 4.5:
                faint[name, words] = round(ratio, 1)
    assert faint == {}


def test_with_picture_cards_keep_and_pass_have_a_picture(host):
    phone = host.admit(VIEWS["play"] | {"pictures": True})
    for button in ("#keep", "#pass"):
        sign = phone.page.wait_for_selector(f"{button} .sign path", state="attached").bounding_box()
        picture = Image.open(io.BytesIO(phone.page.screenshot(clip=sign))).convert("RGB")
        colours = sorted((colour for _, colour in picture.getcolors(10**6)), key=sum)
        assert contrast(colours[0], colours[-1]) >= 4.5, button


@pytest.mark.parametrize(
    ("file", "fate"), [("main.js", "abort"), ("cards.js", "abort"), ("page.css", "abort"), ("dom.js", "hang")]
)
def test_one_lost_request_is_made_again(host, file, fate):
    phone, lost = host.admit(VIEWS["play"]), []
    phone.page.route(
        f"**/{file}", lambda route: lost.append(route) or (fate == "abort" and route.abort()), times=1
    )
    phone.page.reload(wait_until="commit")
    phone.until(lambda: lost)
    phone.until(lambda: sum(url.endswith(file) for url in phone.requests) == 3)
    phone.wait_for("play")
    assert phone.page.locator("#grab").bounding_box()["height"] > 100


@pytest.mark.parametrize(("locale", "dishes"), [("en", "dishes"), ("fr", "mets")])
def test_the_cups_score_is_in_dishes_and_a_matchs_in_points(host, locale, dishes):
    phone = host.admit(VIEWS["wait"], locale=locale)
    for name, score in (("cup_playoff", f"24 {dishes}"), ("won", "12 points"), ("champion", f"12 {dishes}")):
        host.show(VIEWS[name])
        phone.page.locator("#standing", has_text=score).wait_for()
        assert ("points" in phone.page.inner_text("body")) == (name == "won")
