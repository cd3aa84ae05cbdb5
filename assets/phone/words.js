// Loads the page's lines, in the first of the phone's languages that the game has.

import { load } from "./files.js";

/** @type {Record<string, string>} */
let lines = {};

export async function loadWords() {
  /** @type {Record<string, Record<string, string>>} */
  const all = JSON.parse(await load("words.json"));
  const language = navigator.languages.map((tag) => nearest(tag, Object.keys(all))).find(Boolean) ?? "en";
  lines = { ...all.en, ...all[language] };
  document.documentElement.lang = language.replace(/_/g, "-");
}

/** Matches as `best_language` in words.py does. @param {string} wish @param {string[]} names of the game's languages */
function nearest(wish, names) {
  /** @param {string} tag */
  const plain = (tag) => `${tag.toLowerCase().replace(/_/g, "-")}-`;
  const kin = names.filter((name) => plain(name).split("-")[0] === plain(wish).split("-")[0]);
  const broader = kin.filter((name) => plain(wish).startsWith(plain(name)));
  return broader.sort((a, b) => b.length - a.length)[0] ?? kin[0];
}

/** Fills a line as `Words` in words.py does. @param {string} key @param {Record<string, string | number>} fields */
export function words(key, fields = {}) {
  return (lines[key] ?? key).replace(/\{(\w+)(?::([^}]*))?\}/g, (_, name, forms) =>
    forms ? counted(forms.split("|"), fields[name] ?? "") : String(fields[name]),
  );
}

/** Picks a plural form as locales.py does. @param {string[]} forms @param {string | number} count */
function counted(forms, count) {
  const rules = new Intl.PluralRules(document.documentElement.lang);
  /** @type {string[]} */
  const used = Array.from({ length: 200 }, (_, each) => rules.select(each));
  const order = ["zero", "one", "two", "few", "many", "other"].filter((form) => used.includes(form));
  const form = forms[order.indexOf(rules.select(Number(count)))] ?? forms[forms.length - 1] ?? "";
  return form.replace(/#/g, String(count));
}

/** @param {number} count @param {boolean} [cup] whether it is the cup's score, which is in dishes */
export function scoreInWords(count, cup) {
  return words(cup ? "page.dishes" : "page.points", { count });
}

/** @param {number} place @param {boolean} shared */
export function placeInWords(place, shared) {
  const form = new Intl.PluralRules(document.documentElement.lang, { type: "ordinal" }).select(place);
  const nth = words(`page.nth.${["one", "two", "few"].includes(form) ? form : "other"}`, { place });
  return words(shared ? "page.place_shared" : "page.place", { nth });
}
