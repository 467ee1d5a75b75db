// The terminal's one-time key, which travels after the `#` of a link.

import { Refusal } from "../api.js";

export function keyInTheLink() {
  return new URLSearchParams(location.hash.slice(1)).get("key");
}

/**
 * Trade the key for the host's cookie, and load the page again without it.
 * @param {string} key
 */
export async function becomeTheHost(key) {
  const response = await fetch("/api/host", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ key }),
  });
  if (!response.ok) throw new Refusal(await response.json(), response.status);
  history.replaceState(null, "", location.pathname);
  location.reload();
}
