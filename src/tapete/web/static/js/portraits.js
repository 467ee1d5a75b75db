// The courts and the joker: each a portrait in an arch 60 wide.

import { around, at, dot, fill, GOLD, line, mirrored, oval, pip, turned } from "./shapes.js";

/** @type {Record<string, string>} */
const SKIN = { h: "#f4cba6", d: "#c98d5f", s: "#e6b388", c: "#a9704a", k: "#e6b388" };
const CREAM = "#fffaf0";
const DARK = "#33211b";
const ROBE = "var(--robe)";
const TRIM = "var(--trim)";
const SMILE = line("M-3.2 55.5q3.2 2.6 6.4 0", "#8c1c24", 1.6);

/** @type {(skin: string) => string} */
const face = (skin) =>
  fill("M-5 56h10v12l-5 6-5-6z", skin) +
  fill(oval(0, 47, 13, 15.5), skin) +
  mirrored(line("M3.2 45.5q2.8 2.4 5.6 0", DARK, 1.4), dot(8, 52, 2.6, "#d9534f55")) +
  line("M0 47v4.5", "#7a452a88", 1.1);

/** @type {Record<string, (skin: string) => string[]>} */
const HEADS = {
  K: (skin) => [
    mirrored(
      fill("M0 33H15Q22 50 18 62H0Z", "#d9d2c4"),
      fill("M0 70L12 64Q26 68 29 77Q16 86 0 86Z", CREAM),
      dot(21, 75, 1.3, DARK),
      dot(13, 79, 1.3, DARK),
    ),
    face(skin),
    mirrored(
      fill("M-.2 54Q8 56 13 47Q16 69-.2 80Z", "#c2b9a8"),
      fill("M0 52.5Q7 51 11 58Q4 60 0 56Z", CREAM),
      fill("M-.2 9L8 24L19 15L15 37H-.2Z", GOLD),
      dot(19, 14, 2.3, GOLD),
    ),
    dot(0, 9, 2.5, GOLD),
    line("M-14 33H14", ROBE, 2.4),
    dot(0, 24, 2.6, ROBE),
  ],
  Q: (skin) => [
    at(
      0,
      31,
      1,
      turned([-52, -26, 0, 26, 52], fill("M0 2L-5-15L0-21L5-15Z", GOLD), dot(0, -22, 2, ROBE)),
    ),
    mirrored(fill("M-.2 26C20 26 18 46 21 56Q25 70 8 71H-.2Z", DARK)),
    fill("M-13 68Q0 63 13 68Q10 82 0 83Q-10 82-13 68Z", skin),
    face(skin),
    SMILE,
    mirrored(fill("M-.2 29Q15 29 14.5 47Q4 43-.2 35Z", DARK), dot(14, 56, 2.3, GOLD)),
    line("M-14 69Q-11 83 0 84Q11 83 14 69", GOLD, 2.6),
    at(-15, 37, 1, around(5, dot(0, -3.4, 3, "#d8423c")), dot(0, 0, 1.9, GOLD)),
  ],
  J: (skin) => [
    fill("M4 28C4 14 12 9 20 11C21 21 14 28 4 28Z", GOLD),
    mirrored(fill("M-.2 32H14Q21 48 18 60Q10 64-.2 60Z", "#6b3a1f")),
    mirrored(fill("M0 76L6 63L18 68L11 81Z", CREAM)),
    face(skin),
    SMILE,
    fill("M-15 38C-30 30-16 20 0 21C16 21 24 30 15 38Z", ROBE),
    line("M-14 37.5Q0 33.5 14 37.5", TRIM, 4),
    dot(9, 34, 2.6, GOLD),
  ],
  joker: (skin) => [
    mirrored(fill("M-.2 64H12L26 78L14 76L11 88L4 79L-.2 88Z", GOLD)),
    face(skin),
    fill("M-5.5 54H5.5Q0 63-5.5 54Z", "#8c1c24"),
    fill("M-8 37Q-7 19 0 11Q7 19 8 37Z", GOLD),
    mirrored(fill("M0 37Q6 17 19 21Q25 24 24 35Q18 27 14 39Z", ROBE), dot(24, 37, 2.8, GOLD)),
    dot(0, 10, 2.8, ROBE),
    line("M-13 38Q0 33 13 38", TRIM, 3.6),
  ],
};

/**
 * @param {string} sitter `J`, `Q`, `K` or `joker`
 * @param {string} suit
 * @param {number} height A tall portrait has room for a trimmed robe.
 */
export function portrait(sitter, suit, height) {
  const arch = `M-30 ${height}V30a30 30 0 0 1 60 0V${height}Z`;
  const drop = height > 110 ? 5 : 0;
  const hem = height - drop;
  const robe = fill(`M-30 ${hem}V86Q-30 71-10 66H10Q30 71 30 86V${hem}Z`, ROBE);
  const trim =
    mirrored(fill(`M15 76L22 74V${hem}H15Z`, TRIM), line(`M15 80V${hem - 1}`, GOLD, 1.2)) +
    pip(suit, 0, 101, 19, CREAM);
  const figure = at(0, drop, 1, robe, drop ? trim : "", ...HEADS[sitter](SKIN[suit]));
  return fill(arch, "var(--niche)") + figure + line(arch, GOLD, 1.3);
}
