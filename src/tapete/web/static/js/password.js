// Asks for the host's password, over whatever is on screen, so that nothing typed there is lost.

import { Refusal, reasonFor, requestAt } from "./api.js";
import { ask } from "./ask.js";
import { h, icon } from "./dom.js";
import { rich, t } from "./words.js";

/**
 * Open a room or a sheet, and try again with the password if the host asks for one.
 * @template T
 * @param {() => Promise<T>} open
 * @returns {Promise<T>}
 */
export async function withPassword(open) {
  try {
    return await open();
  } catch (error) {
    const needed = error instanceof Refusal && error.key.endsWith(".password_needed");
    if (!(needed && (await passwordGiven()))) throw error;
    return open();
  }
}

/** @returns {Promise<boolean>} */
function passwordGiven() {
  const problem = h("p.problem", { role: "alert" });
  const field = { type: "password", maxlength: 200, required: true, autofocus: true };
  const dialog = /** @type {HTMLDialogElement} */ (
    h("dialog.paper", { "aria-labelledby": "password-title" })
  );
  /** @param {string} password */
  function submit(password) {
    requestAt("POST", "/api/password", { password }).then(
      () => dialog.close("given"),
      (error) => problem.replaceChildren(...rich(reasonFor(error))),
    );
  }
  const close = { "aria-label": t("page.close"), onclick: () => dialog.close() };
  const heading = h(
    "header.heading",
    {},
    h("h2.grow", { id: "password-title" }, t("page.password.title")),
    h("button.close", close, icon("cross")),
  );
  const form = ask(t("page.password.label"), t("page.password.go"), submit, field);
  const body = h("div.body", {}, h("p", {}, t("page.password.why")), form, problem);
  dialog.append(h("section", { "data-sheet": "password" }, heading, body));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "given");
    };
  });
}
