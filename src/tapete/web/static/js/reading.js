// A page that is only read.

import { drawCards } from "./words.js";

drawCards(document);
