// The home page: choosing a game opens a room.

import { request } from "./api.js";
import { showSheet } from "./dialog.js";
import { find } from "./dom.js";
import { nameForm } from "./name-form.js";
import { drawCards, t } from "./words.js";

drawCards(document);

for (const tile of document.querySelectorAll("[data-game]")) {
  tile.addEventListener("click", () => {
    const game = tile.getAttribute("data-game");
    showSheet({
      name: "open-room",
      title: tile.querySelector("h3")?.textContent,
      subtitle: tile.querySelector("small")?.textContent,
      body: nameForm(t("page.open_room"), async (name) => {
        const { code } = await request("POST", "", { name, game });
        showSheet(null);
        location.assign(`/r/${code}`);
      }),
      close: () => showSheet(null),
    });
    find("#name").focus();
  });
}

const codeForm = find("#code-form");
find("#have-code").addEventListener("click", (event) => {
  /** @type {HTMLElement} */ (event.currentTarget).hidden = true;
  codeForm.hidden = false;
  find("#code").focus();
});
