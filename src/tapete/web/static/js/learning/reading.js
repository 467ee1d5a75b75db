// The page of a game's rules.

import { find } from "../dom.js";
import { drawCards } from "../words.js";
import { guideTo } from "./guide.js";
import { Glossary } from "./terms.js";

const article = find("article.rules");
drawCards(article);
guideTo(article.dataset.rulesOf ?? "", []).then((guide) => {
  const glossary = new Glossary(guide?.terms ?? []);
  glossary.markSections(article);
  article.append(...glossary.list());
});
