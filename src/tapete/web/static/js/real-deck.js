// «Con baraja real»: this browser's sheets, the games to start one for, and importing one.

import { Refusal, reasonFor } from "./api.js";
import { find, patch } from "./dom.js";
import { GAMES } from "./home/catalogue.js";
import { searchableGames } from "./home/chooser.js";
import { party } from "./home/party.js";
import { withPassword } from "./password.js";
import { writeDates } from "./times.js";
import { rich } from "./words.js";

const games = searchableGames(
  Math.max(2, party.people),
  (game) => location.assign(`/real-deck?game=${game.id}`),
  draw,
  [{ title: "", games: GAMES }],
);

function draw() {
  patch(find("#choosing"), [games()]);
}

const button = /** @type {HTMLButtonElement} */ (find("#import"));
const picker = /** @type {HTMLInputElement} */ (find("#file"));

/**
 * The bytes go as they are, since only the server can tell their encoding.
 * @param {File} file
 */
async function importSheet(file) {
  const { address = "", limit, over = "" } = picker.dataset;
  if (file.size > Number(limit)) throw new Refusal({ detail: over, key: "", parts: [over] }, 413);
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(address, { method: "POST", headers, body: file });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer, response.status);
  location.assign(`/r/${answer.code}`);
}

button.onclick = () => picker.click();
picker.onchange = async () => {
  const file = picker.files?.[0];
  if (!file) return;
  const problem = find("#not-imported");
  problem.replaceChildren();
  button.disabled = true;
  await withPassword(() => importSheet(file)).catch((error) =>
    problem.replaceChildren(...rich(reasonFor(error))),
  );
  button.disabled = false;
  picker.value = ""; // So that the same file can be chosen again.
};

writeDates("medium");
// Going back to this page must show the sheet that has just been made.
addEventListener("pageshow", (event) => event.persisted && location.reload());
draw();
