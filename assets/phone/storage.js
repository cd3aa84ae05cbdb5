// What outlasts a reload. Where the browser refuses storage, it lasts as long as the page.

/** @type {Map<string, string>} */
const held = new Map();

/** @param {string} key */
export function recall(key) {
  for (const store of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      const value = held.get(key) ?? window[store].getItem(`spoons.${key}`);
      if (value !== null) return value;
    } catch {
      // Refused: the next may not be.
    }
  }
  return held.get(key) ?? null;
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  held.set(key, value);
  for (const store of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      window[store].setItem(`spoons.${key}`, value);
    } catch {
      // Refused, or full.
    }
  }
}
