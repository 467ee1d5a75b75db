// What this browser remembers. It may refuse storage altogether, and pages must go on without.

/** @param {string} key */
export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Null if there is nothing, or it is not JSON.
 * @param {string} key
 */
export function storedJson(key) {
  try {
    return JSON.parse(stored(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} text Null forgets it.
 * @returns {boolean} Whether it was done.
 */
export function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
