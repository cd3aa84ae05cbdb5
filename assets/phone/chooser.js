// Picking a character and a name, to join or to change them.

/** @import { View } from "./protocol.js" */

import { cast, character, head, portrait } from "./cast.js";
import { byId, fill, write } from "./dom.js";
import { recall, remember } from "./storage.js";
import { onLift, tapTaken } from "./touch.js";
import { words } from "./words.js";

export class Chooser {
  /** @param {(name: string, colour: number) => void} sit */
  constructor(sit) {
    /** @type {number[]} */
    this.free = [];
    this.colour = Number(recall("colour") ?? -1);
    this.typed = /** @type {HTMLInputElement} */ (byId("typed"));
    this.typed.value = recall("name") ?? "";
    this.typed.placeholder = words("page.name_optional");
    this.buttons = cast.map((_, colour) => {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.setAttribute("aria-label", words(`name.guest.${colour}`));
      button.append(head(colour, "calm"));
      onLift(button, () => this.choose(colour));
      return button;
    });
    byId("cast").append(...this.buttons);
    const finish = () => {
      tapTaken();
      this.typed.blur();
      remember("name", this.typed.value);
      remember("colour", String(this.colour));
      sit(this.typed.value, this.colour);
    };
    onLift(byId("sit"), finish);
    byId("chooser").addEventListener("submit", (event) => {
      event.preventDefault();
      finish();
    });
    this.typed.addEventListener("pointerup", () => this.typed.focus()); // with another finger down too
  }

  /** Starts from what a seated guest has now. @param {View} view */
  edit(view) {
    this.colour = view.colour ?? this.colour;
    this.typed.value = view.named ? (view.name ?? "") : "";
  }

  /** @param {View} view */
  show(view) {
    // With every character taken, any will do for a place in the queue.
    this.free = view.free?.length ? view.free : [...cast.keys()];
    write(byId("refusal"), view.refused ? words("page.name_taken") : "");
    write(byId("sit"), words(view.screen === "join" ? "page.join" : "page.done"));
    // By lot, so that guests who scan together are not all offered the same one.
    const any = this.free[Math.floor(Math.random() * this.free.length)] ?? 0;
    this.choose(this.free.includes(this.colour) ? this.colour : any);
  }

  /** @param {number} colour */
  choose(colour) {
    this.colour = colour;
    this.buttons.forEach((button, index) => {
      button.disabled = !this.free.includes(index);
      button.setAttribute("aria-pressed", String(index === colour));
    });
    document.body.style.setProperty("--own", character(colour).colour);
    fill(byId("chosen"), colour, () => [portrait(colour, "joy")]);
  }
}
