// The terminal's one-time key, which travels after the `#` of a link.

import { requestAt } from "../api.js";

export function keyInTheLink() {
  return new URLSearchParams(location.hash.slice(1)).get("key");
}

/**
 * Trade the key for the host's cookie, and load the page again without it.
 * @param {string} key
 */
export async function becomeTheHost(key) {
  await requestAt("POST", "/api/host", { key });
  history.replaceState(null, "", location.pathname);
  location.reload();
}
