// The running totals as lines. Each has its own marker and dashes, and ends at its name.

import { h, icon } from "../dom.js";
import { tintOf } from "../players.js";
import { number, plain, t } from "../words.js";

/**
 * @import { SheetState } from "./types.js"
 *
 * @typedef {{label: string, title: string}} Stop
 * @typedef {{name: string, player: number, totals: (number | null)[]}} Course
 */

const TOP = 14;
const FOOT = 26;
const LINE = 17; // Of a name.
const FEW = 6; // So many names have room for two lines each.
const LETTER = 7.4;
const LEADER = 24; // From the end of a line to its name.
const DASHES = ["none", "7 4", "1 5", "10 4 1 4"];
// Five shapes, alternately filled and hollow, make ten markers.
const SHAPES = [
  "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "m-3.5-3.5h7v7h-7z",
  "m0-4.5l4.5 8h-9z",
  "m0-5l5 5-5 5-5-5z",
  "m0 4.5l4.5-8h-9z",
];

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const each in attributes) element.setAttribute(each, String(attributes[each]));
  element.append(...children);
  return element;
}

/**
 * The present match's rows that count, after the totals that it began with.
 * @param {SheetState} state
 * @returns {{stops: Stop[], courses: Course[]}}
 */
function runningTotals({ rows, match_begins, columns }) {
  const all = rows.slice(match_begins).filter((row) => row.counts);
  const shown = all.filter((row) => row.kind === "round" || row.points.some(Boolean));
  const stops = shown.map(({ kind, number, title }) => ({
    label: kind === "round" ? String(number) : "",
    title: plain(title),
  }));
  const courses = columns.map(({ name, players: [player] }, at) => {
    /** @type {(number | null)[]} */
    const totals = [null];
    for (const row of shown) {
      const [total, points] = [row.totals[at], row.points[at]];
      // A line starts from what they had before their first round, and breaks while they are away.
      if (total !== null && points !== null && row.kind !== "joining") {
        totals[totals.length - 1] ??= total - points;
      }
      const goesOn = row.kind !== "round" && totals[totals.length - 1] !== null;
      const begins = totals.length === 1 && row.kind !== "round" && total !== null;
      if (begins) totals[0] ??= total;
      totals.push(points !== null || goesOn || begins ? total : null);
    }
    if (!totals.some((total) => total !== null)) {
      totals[shown.length] = columns[at].total;
    }
    return { name, player, totals };
  });
  return { stops: [{ label: "", title: "" }, ...stops], courses };
}

/**
 * 1, 2 or 5 times a power of ten, which covers the span in about so many steps.
 * @param {number} span
 * @param {number} steps
 */
function roundStep(span, steps) {
  const least = Math.max(1, span / steps);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

/**
 * Heights for the names, each as near to its own as the others allow.
 * @param {number[]} wanted From the top down.
 * @param {number} bottom
 * @param {number} pitch
 */
function spread(wanted, bottom, pitch) {
  const heights = [...wanted];
  for (let at = 1; at < heights.length; at++) {
    heights[at] = Math.max(heights[at], heights[at - 1] + pitch);
  }
  for (let at = heights.length - 1; at >= 0; at--) {
    heights[at] = Math.min(heights[at], (heights[at + 1] ?? bottom + pitch) - pitch);
  }
  return heights;
}

/**
 * A name as lines of so many letters at most.
 * @param {string} name
 * @param {number} letters
 * @param {boolean} mayWrap
 * @returns {string[]}
 */
function fitted(name, letters, mayWrap) {
  if ([...name].length <= letters) return [name];
  const gap = name.lastIndexOf(" ", letters);
  if (mayWrap && gap > 0)
    return [name.slice(0, gap), ...fitted(name.slice(gap + 1), letters, false)];
  return [`${[...name].slice(0, letters - 1).join("")}…`];
}

/** @param {Course} course */
const known = ({ totals }) => totals.filter((total) => total !== null);

/**
 * @param {Stop[]} stops
 * @param {Course[]} courses
 * @param {number} width
 */
function plot(stops, courses, width) {
  const values = courses.flatMap(known);
  const [least, most] = [
    values.reduce((a, b) => Math.min(a, b), 0),
    values.reduce((a, b) => Math.max(a, b), 0),
  ];
  const step = roundStep(most - least, 6);
  const [low, high] = [Math.floor(least / step), least === most ? 1 : Math.ceil(most / step)];
  const levels = Array.from({ length: high - low + 1 }, (_, at) => (low + at) * step);
  const letters = Math.floor((0.22 * width) / LETTER);
  const names = courses.map(({ name }) => fitted(name, letters, courses.length <= FEW));
  const pitch = LINE * Math.max(...names.map((lines) => lines.length));
  /** @param {string[]} texts */
  const room = (texts) => LETTER * Math.max(...texts.map((text) => [...text].length));
  const [left, right] = [room(levels.map(number)) + 10, width - room(names.flat()) - LEADER - 10];
  const bottom = TOP + Math.max(230, 1.4 * LINE * courses.length);
  /** @param {number} at */
  const x = (at) => +(left + ((right - left) * at) / (stops.length - 1)).toFixed(1);
  /** @param {number} total */
  const y = (total) =>
    +(bottom - ((bottom - TOP) * (total / step - low)) / (high - low)).toFixed(1);
  const rounds = stops.filter(({ label }) => label).length;
  const every = roundStep(rounds, (right - left) / (room([`${rounds}`]) + 12));
  const axes = [
    ...levels.flatMap((level) => [
      svg("path", { class: level ? "level" : "level zero", d: `M${left} ${y(level)}H${right}` }),
      svg("text", { x: left - 8, y: y(level) + 4, "text-anchor": "end" }, number(level)),
    ]),
    ...stops.flatMap(({ label }, at) =>
      label && Number(label) % every === 0
        ? svg("text", { x: x(at), y: bottom + 20, "text-anchor": "middle" }, label)
        : [],
    ),
  ];
  const ends = courses.map((course) => y(known(course).pop() ?? 0));
  const order = courses.map((_, at) => at).sort((a, b) => ends[a] - ends[b]);
  const heights = spread(
    order.map((at) => ends[at]),
    bottom,
    pitch,
  );
  const lines = courses.map(({ player, totals }, at) => {
    const shape = SHAPES[at % SHAPES.length];
    const height = heights[order.indexOf(at)];
    let [line, marks, end] = ["", "", 0];
    totals.forEach((total, stop) => {
      if (total === null) return;
      const starts = (totals[stop - 1] ?? null) === null;
      const finishes = (totals[stop + 1] ?? null) === null;
      line += `${starts ? "M" : "L"}${x(stop)} ${y(total)}`;
      if (finishes || (starts ? stop > 0 : stop % every === 0)) {
        marks += `M${x(stop)} ${y(total)}${shape}`;
      }
      end = stop;
    });
    const tint = tintOf({ tint: player });
    const hollow = at % 2 === 1;
    const leader =
      end === stops.length - 1 ? `M${right} ${ends[at]}L${right + LEADER - 8} ${height}` : "";
    return svg(
      "g",
      { class: `course ${tint}`, "data-key": player },
      svg("path", { class: "leader", d: leader }),
      svg("path", { class: "line", d: line, "stroke-dasharray": DASHES[at % DASHES.length] }),
      svg("path", {
        class: hollow ? "marks hollow" : "marks",
        d: `${marks}M${right + LEADER - 6} ${height}${shape}`,
      }),
      ...names[at].map((words, row) =>
        svg("text", { x: right + LEADER + 2, y: height + 4 + 13 * row }, words),
      ),
    );
  });
  const told = courses.map((course) => {
    const [first, last] = [known(course)[0], known(course).pop()].map((each) => number(each ?? 0));
    return t("page.taking.course", { name: course.name, first, last });
  });
  const label = `${t("page.taking.chart")}. ${told.join(" ")}`;
  const frame = { viewBox: `0 0 ${width} ${bottom + FOOT}`, role: "img", "aria-label": label };
  return svg("svg", frame, svg("g", { class: "axes" }, ...axes), ...lines);
}

/**
 * @param {Stop[]} stops
 * @param {Course[]} courses
 */
function figures(stops, courses) {
  const names = courses.map(({ name }) => h("th", { scope: "col" }, name));
  const rows = stops.map(({ title }, at) => {
    const cells = courses.map(({ totals: { [at]: total } }) =>
      h("td", {}, total === null ? "—" : number(total)),
    );
    return h("tr", {}, h("th", { scope: "row" }, title), cells);
  });
  return h(
    "div.figures",
    { tabindex: 0, role: "group", "aria-label": t("page.taking.chart") },
    h("table", {}, h("thead", {}, h("tr", {}, h("td"), names)), h("tbody", {}, rows.slice(1))),
  );
}

/** @param {SheetState} state */
export function hasAChart({ rows, match_begins }) {
  return rows.slice(match_begins).some((row) => row.kind === "round" && row.counts);
}

let withFigures = false;

/**
 * @param {SheetState} state
 * @param {number} width In pixels, roughly.
 * @param {() => void} redraw
 */
export function chartOf(state, width, redraw) {
  const { stops, courses } = runningTotals(state);
  function onclick() {
    withFigures = !withFigures;
    redraw();
  }
  const toggle = { "aria-expanded": withFigures, onclick };
  return h(
    "div.totals-chart.panel",
    {},
    plot(stops, courses, width),
    h("button.link", toggle, t("page.taking.figures"), icon("down")),
    withFigures && figures(stops, courses),
  );
}
