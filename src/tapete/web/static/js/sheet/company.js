// The players of a sheet: their names, and who joins or leaves.

import { ask } from "../ask.js";
import { find, h, icon } from "../dom.js";
import { menuRow } from "../menu-row.js";
import { select } from "../options.js";
import { number, t } from "../words.js";
import { afterKey, keypad, numberIn } from "./keypad.js";

/** @import { SheetPage } from "./page.js" */

/** @param {SheetPage} page */
export function openCompany(page) {
  page.open(() => {
    const { players, open_table } = page.now;
    const rows = players.map(({ id, name, seated }) => {
      const rename = {
        "aria-label": t("page.sheet.rename", { name }),
        onclick: () => openRename(page, id),
      };
      const leave = () => page.change("leave", { player: id });
      const back = () => page.change("join", { name, after: id });
      return h(
        "li",
        { key: id },
        page.avatarOf(id),
        h("span.grow", {}, h("b", {}, name)),
        open_table &&
          h(
            "button.link",
            { onclick: seated ? leave : back },
            t(seated ? "page.sheet.leaves" : "page.sheet.returns"),
          ),
        h("button.remove", rename, icon("pencil")),
      );
    });
    const add = menuRow("plus", t("page.sheet.add_player"), () => openJoining(page));
    return {
      name: "sheet-company",
      title: t("page.people.title"),
      body: [
        page.problem(),
        h("ul.list.panel", {}, rows),
        open_table
          ? h("ul.list.menu.panel", { key: "add" }, add)
          : h("small", {}, t("page.sheet.closed_table")),
      ],
      close: page.close,
    };
  });
}

/**
 * @param {SheetPage} page
 * @param {number} player
 */
function openRename(page, player) {
  /** @param {string} name */
  function rename(name) {
    openCompany(page);
    page.change("rename", { player, name });
  }
  page.open(() => ({
    name: "sheet-rename",
    title: t("page.people.rename"),
    body: ask(t("page.people.new_name"), t("page.people.save"), rename, {
      value: page.nameOf(player),
      required: true,
    }),
    close: () => openCompany(page),
  }));
  /** @type {HTMLInputElement} */ (find("#answer")).select();
}

/** @param {SheetPage} page */
function openJoining(page) {
  const { columns, lowest_wins, one_deal } = page.now;
  const seated = page.now.players.filter((player) => player.seated);
  const totals = columns
    .filter(({ players }) => seated.some(({ id }) => id === players[0]))
    .map(({ total }) => total);
  const last = lowest_wins ? Math.max(...totals) : Math.min(...totals);
  let [after, typed, untouched] = [seated.length - 1, String(one_deal ? 0 : last), true];
  /** @param {string} key */
  function press(key) {
    [typed, untouched] = [afterKey(untouched ? "" : typed, key), false];
    page.draw();
  }
  /** @param {number} chosen */
  function sit(chosen) {
    after = chosen;
    page.draw();
  }
  /** @param {string} name */
  function join(name) {
    openCompany(page);
    page.change("join", { name, after: seated[after].id, points: numberIn(typed) ?? 0 });
  }
  page.open(() => {
    const form = ask(t("page.people.their_name"), t("page.people.add"), join, { required: true });
    const place = select(
      t("page.sheet.sits_after"),
      seated.map(({ name }) => name),
      after,
      sit,
    );
    const points = [
      h(
        "div.question",
        { key: "points" },
        h("span.grow", {}, t("page.sheet.starts_with")),
        h("output.typed", {}, number(numberIn(typed) ?? 0)),
      ),
      keypad(press, true),
    ];
    form.lastElementChild?.before(
      h("div.question", {}, h("span.grow", {}, t("page.sheet.sits_after")), place),
      ...(one_deal ? [] : points),
    );
    return {
      name: "sheet-joining",
      title: t("page.sheet.add_player"),
      body: form,
      close: () => openCompany(page),
    };
  });
  find("#answer").focus();
}
