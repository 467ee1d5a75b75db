// The referee: a list of games, or one game's question.

import { find } from "./dom.js";
import { openQuestion } from "./referee/screen.js";
import { drawCards } from "./words.js";

find("#back").onclick = (event) => {
  if (!document.referrer.startsWith(`${location.origin}/`) || history.length < 2) return;
  event.preventDefault();
  history.back();
};

const form = document.querySelector("#form");
if (form) openQuestion(JSON.parse(form.textContent ?? ""));
else drawCards(document);
