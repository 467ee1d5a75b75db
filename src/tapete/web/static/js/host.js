// The host's pages. The key is spent by a tap, so that no preview of the link can spend it.

import { reasonFor } from "./api.js";
import { find } from "./dom.js";
import { becomeTheHost, keyInTheLink } from "./home/host-key.js";
import { writeDates } from "./times.js";
import { rich } from "./words.js";

function offerTheKey() {
  const key = keyInTheLink();
  const button = find("#use-key");
  button.hidden = !key;
  find("#no-key").hidden = Boolean(key);
  button.onclick = () =>
    becomeTheHost(key ?? "").catch((error) => {
      find(".problem").replaceChildren(...rich(reasonFor(error)));
    });
}

if (document.querySelector("#use-key")) {
  offerTheKey();
  addEventListener("hashchange", offerTheKey);
}

writeDates("long");
