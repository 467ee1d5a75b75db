// A score sheet's page.

import { requestAt } from "./api.js";
import { keepAwake } from "./comfort/awake.js";
import { showSheet } from "./dialog.js";
import { find, h, icon, patch } from "./dom.js";
import { swallowSecondTap } from "./double-taps.js";
import { Draft } from "./sheet/draft.js";
import { openMenu, openSharing } from "./sheet/menu.js";
import { SheetPage } from "./sheet/page.js";
import { rounds, standings } from "./sheet/rounds.js";
import { chart, takingRows } from "./sheet/taking.js";
import { plain, rich, t } from "./words.js";

const root = find("#room");
const page = new SheetPage(draw);
const draft = new Draft(page);
let lookingAt = "";

function draw() {
  if (page.state === null) return;
  const { state } = page;
  document.title = `${plain(state.title)} · Tapete`;
  const screen = h(
    "main.screen.cloth.scoring",
    { "data-seq": state.seq },
    bar(),
    standings(state),
    h(
      "div.sheet",
      {},
      h("div.written", {}, rounds(page), chart(page)),
      state.form ? draft.draw() : ending(),
    ),
    h("div.notices", { role: "status" }, notice()),
  );
  patch(root, [screen]);
  showSheet(page.sheet?.() ?? null);
  keepInView();
}

function bar() {
  const { title, undo } = page.now;
  /** @type {(name: string, label: string, onclick: () => void, more?: object) => HTMLElement} */
  const button = (name, label, onclick, more) =>
    h(`button.${name}-button`, { "aria-label": label, title: label, onclick, ...more }, icon(name));
  const takeBack = () => {
    if (!undo) return;
    page.change("undo", { step: undo.id });
    page.tell([t("page.sheet.undone", { what: plain(undo.label) })]);
  };
  const label = undo ? t("page.sheet.undo", { what: plain(undo.label) }) : t("page.undo");
  return h(
    "header.bar",
    {},
    h("a", { href: "/real-deck", "aria-label": t("page.sheet.back") }, icon("back")),
    h("div.grow", {}, h("h1", {}, rich(title)), h("small", {}, t("page.sheet.real_deck"))),
    button("undo", label, takeBack, { disabled: !undo || page.outbox.waiting.length > 0 }),
    button("qr", t("page.sheet.share"), () => openSharing(page)),
    button("menu", t("page.sheet.menu"), () => openMenu(page)),
  );
}

function ending() {
  const onclick = () => {
    swallowSecondTap();
    page.change("again");
  };
  return h(
    "section.draft.ending",
    { key: "ending" },
    h("h2", {}, icon("crown"), rich(page.now.result ?? [])),
    h("ul.list.menu.panel", {}, takingRows(page)),
    h("footer.deal", {}, h("button.btn.primary", { onclick }, t("page.rematch"))),
  );
}

function notice() {
  if (page.outbox.stuck || page.connection.troubled) return h("p", {}, t("page.sheet.kept"));
  return page.notice && !page.sheet && h("p", {}, rich(page.notice));
}

/** The pad lies over the foot of the page, where the blank that it answers may be. */
function keepInView() {
  const within = document.querySelector("dialog[open]") ?? root;
  const places = [".answer[aria-current]", ".question.due .names", ".flaws", ".sum"];
  if (within.querySelector(".pad .save")) places.unshift(".flaws", ".sum");
  const wanted = places.map((place) => within.querySelector(place)).find(Boolean);
  const key = wanted
    ? `${draft.row} ${wanted.getAttribute("data-field") ?? wanted.className}`
    : lookingAt;
  if (key !== lookingAt && lookingAt) wanted?.scrollIntoView({ block: "nearest" });
  lookingAt = key || " ";
}

document.addEventListener("keydown", (event) => {
  if (page.sheet) page.onKey?.(event);
  else if (page.state?.form) draft.filling.hear(event);
});
window.addEventListener("pagehide", () => page.state?.form && draft.filling.keepTyped());
keepAwake(new AbortController().signal);
page.connection.start();
page.outbox.send();
requestAt("POST", `${page.connection.path}/visits`, {}).catch(() => {});
