// Getting a seat back on a device that the room does not know: by code, or by somebody's word.

import { reasonFor, request } from "../api.js";
import { ask } from "../ask.js";
import { h } from "../dom.js";
import { t } from "../words.js";

/**
 * @import { Sheet } from "../dialog.js"
 * @import { RoomPage } from "../room-page.js"
 * @import { Player } from "../types.js"
 */

/** @type {Set<string>} The claims that were left for somebody else to answer. */
const ignored = new Set();

/**
 * @param {RoomPage} page
 * @param {Player} player
 * @param {boolean} namesake Whether they got here by typing a name that is taken.
 */
export function openWayBack(page, { person, name }, namesake) {
  let wasWaiting = false;
  /** @param {string} [code] */
  async function claim(code) {
    try {
      await request("POST", `/${page.code}/claims`, { person, code });
      page.connection.recover();
    } catch (error) {
      page.tell(reasonFor(error));
    }
  }
  const digits = { inputmode: "numeric", required: true };
  page.open(() => {
    const { claiming } = page.now;
    wasWaiting ||= claiming;
    const note = wasWaiting ? t("page.returning.refused") : t("page.returning.ask_note");
    return {
      name: "way-back",
      title: t("page.returning.back_as", { name }),
      subtitle: namesake && t("page.returning.use_another_name", { name }),
      body: [
        h("p", { role: "status" }, claiming ? t("page.returning.waiting") : note),
        h(
          "button.btn.primary",
          { disabled: claiming, onclick: () => claim() },
          t("page.returning.ask"),
        ),
        ask(t("page.returning.or_code"), t("page.join"), claim, digits, false),
        page.problem() || h("small", {}, t("page.returning.code_note")),
        namesake && h("button.link", { onclick: page.close }, t("page.returning.someone_else")),
      ],
      close: page.close,
    };
  });
}

/**
 * @param {RoomPage} page
 * @returns {Sheet | null}
 */
export function claimSheet(page) {
  const claim = page.now.claims.find(({ id }) => !ignored.has(id));
  if (!claim) return null;
  const { id, name } = claim;
  /** @param {boolean} agrees */
  const answer = (agrees) => page.send("PUT", `/claims/${id}`, { agrees });
  return {
    name: "claim",
    title: t("page.returning.is_it", { name }),
    body: [h("p", {}, t("page.returning.question", { name })), page.problem()],
    buttons: [
      h("button.btn", { onclick: () => answer(false) }, t("page.returning.no")),
      h("button.btn.primary", { onclick: () => answer(true) }, t("page.returning.yes", { name })),
    ],
    close: () => {
      ignored.add(id);
      page.draw();
    },
  };
}
