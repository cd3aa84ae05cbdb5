// Fast thumbs: a press counts as the finger lands, and nothing else comes of it.

const BUZZ = 8;
const SETTLING = 500; // after a change of screen, in which a touch was meant for the last one

let changedAt = -SETTLING;

export function screenChanged() {
  changedAt = performance.now();
}

/** Safari zooms, scrolls and selects whatever the style sheet says, unless the touch itself is refused. */
export function holdStill() {
  for (const type of ["touchmove", "gesturestart", "dblclick", "contextmenu"]) {
    /** @param {Event} event */
    const refuse = (event) => event.target instanceof HTMLInputElement || event.preventDefault();
    document.addEventListener(type, refuse, { passive: false });
  }
  document.addEventListener("focusout", () => window.scrollTo(0, 0)); // the keyboard pushes the page up
}

/** @param {HTMLElement} element @param {(at: number) => void} pressed given the time of the touch */
export function onPress(element, pressed) {
  element.addEventListener("pointerdown", (event) => {
    pressed(event.timeStamp);
    element.classList.add("down");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    element.addEventListener(type, () => element.classList.remove("down"));
  }
  element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  // A keyboard or a switch clicks with no pointer.
  element.addEventListener("click", (event) => event.detail === 0 && pressed(event.timeStamp));
}

/** For all but the game's own buttons. @param {HTMLElement} element @param {(event: MouseEvent) => void} tapped */
export function onTap(element, tapped) {
  element.addEventListener("click", (event) => event.timeStamp - changedAt >= SETTLING && tapped(event));
}
