// The two whom a first screen may show: Chick on the main page, and Mole in an embed.

import { both, CAST, inked, oval, patch } from "./drawing.js";

CAST.beginner = {
  disc: "sky",
  shapes: [
    inked("M30 17q-9-3-9-9q6 0 9 5q-1-8 4-11q3 5 1 11q4-4 9-3q-2 6-9 7z", "yellow"),
    both(inked("M13 39q-8 2-8 9q7 2 11-2z", "yellow")),
    inked(oval(32, 37, 22, 21.5), "yellow"),
    both(patch(oval(17.5, 43, 4, 2.7), "pink")),
  ],
  eyes: [9, 34],
  beak: 43,
};

CAST.medium = {
  disc: "mint",
  shapes: [
    inked("M10 36q0-22 22-22t22 22q0 23-22 23t-22-23z", "taupe"),
    patch(oval(32, 48, 12, 8.5), "cream"),
    inked("M11 23q1-18 21-18t21 18z", "yellow"),
    inked("M8 22h48q3 2 0 4.5h-48q-3-2.5 0-4.5z", "yellow"),
    inked(oval(32, 14, 5), "white"),
    both(inked("M19 46l-8-1m8 5l-7 2")),
  ],
  eyes: [10, 35.5],
  mouth: 50,
  front: [inked(oval(32, 43.5, 5.5, 4), "rose"), patch(oval(30.5, 42.3, 1.6, 1), "white")],
};
