import { h, icon } from "../dom.js";
import { t } from "../words.js";

/** The link to this same page in the other language. */
export function otherLanguage() {
  const lang = t("page.other_language_code");
  return h("a.link", { href: `?lang=${lang}`, lang }, icon("globe"), t("page.other_language"));
}
