// The page's lines, in the first of the phone's languages that the game has.

import { load } from "./files.js";

/** @type {Record<string, string>} */
let lines = {};

export async function loadWords() {
  /** @type {Record<string, Record<string, string>>} */
  const all = JSON.parse(await load("words.json"));
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  const language = wanted.find((tag) => tag in all) ?? "en";
  lines = { ...all.en, ...all[language] };
  document.documentElement.lang = language;
}

/** @param {string} key @param {Record<string, string | number>} fields */
export function words(key, fields = {}) {
  return (lines[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(fields[name]));
}

/** @param {number} count */
export function pointsInWords(count) {
  const one = new Intl.PluralRules(document.documentElement.lang).select(count) === "one";
  return words(one ? "page.point" : "page.points", { count });
}
