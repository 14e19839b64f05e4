// The rest of the cast.

import { both, CAST, inked, oval, patch } from "./drawing.js";

CAST.easy = {
  disc: "mint",
  shapes: [
    both(inked("M20 29q-7-14-4-24q2-5 6-1q6 8 7 23z", "white")),
    both(patch("M22 25q-4-10-3-18q5 6 6.5 17z", "pink")),
    inked("M32 23q19 0 21 19q1 17-21 17t-21-17q2-19 21-19z", "white"),
    both(patch(oval(17.5, 47, 3.8, 2.5), "pink")),
  ],
  eyes: [9.5, 39],
  mouth: 50,
  front: [inked("M29 44.5h6l-3 3.5z", "rose")],
};

CAST.casual = {
  disc: "sun",
  shapes: [
    both(inked("M12 28q-5-11-2-19q10 0 17 9z", "rose")),
    inked(oval(32, 37, 23, 22), "pink"),
    both(patch(oval(15.5, 42, 3.5, 2.5), "rose")),
  ],
  eyes: [10.5, 31],
  mouth: 51,
  front: [inked(oval(32, 42, 8.5, 6), "rose"), both(patch(oval(29, 42, 1.4, 2.2), "line"))],
};

CAST.hard = {
  disc: "sun",
  shapes: [
    both(inked(oval(13, 17, 7), "slate")),
    both(patch(oval(13, 17, 3.3), "white")),
    inked("M32 12q22 0 24 24q-6 23-24 24q-18-1-24-24q2-24 24-24z", "white"),
    both(patch("M26 13.3q-8 2-11 7q-2 16 10 25q4-14 1-32z", "taupe")),
  ],
  eyes: [10.5, 32],
  mouth: 51,
  front: [inked("M26.5 43.5q5.5-3 11 0q-1.5 5-5.5 5t-5.5-5z", "slate")],
};

CAST.sharp = {
  disc: "sky",
  shapes: [
    both(inked("M11 29q-4-14 0-25q11 4 17 14z", "orange")),
    both(patch("M14 22q-1-7 0-12.5q5 3 8 8z", "line")),
    inked("M32 14q19 0 22 18l6 8q-12 19-28 20q-16-1-28-20l6-8q3-18 22-18z", "orange"),
    both(patch("M6 40.5q16-4 26.2 4v14.5q-15-1-26.2-18.5z", "white")),
  ],
  eyes: [10.5, 33],
  mouth: 51,
  front: [inked("M28 44q4-2 8 0q-1 4-4 4t-4-4z", "line")],
};

CAST.expert = {
  disc: "dusk",
  shapes: [
    inked(
      "M8 8q8 6 14 6q10-3 20 0q6 0 14-6q1 9-2 14q4 8 2 18q-4 19-24 19t-24-19q-2-10 2-18q-3-5-2-14z",
      "brown",
    ),
    both(patch(oval(21.5, 32, 11.5, 12), "cream")),
    inked("M20 50q3 3.5 6 0m12 0q3 3.5 6 0m-15 4q3 3 6 0"),
  ],
  eyes: [10.5, 32],
  beak: 40,
};

CAST.master = {
  disc: "pink",
  shapes: [
    both(inked(oval(13, 17, 11), "grey")),
    both(patch(oval(13, 17, 6.5), "rose")),
    inked("M32 15q19 0 20 20q-4 20-20 23q-16-3-20-23q1-20 20-20z", "grey"),
    patch("M32 38q9 4 9 14q-4 4.5-9 5q-5-.5-9-5q0-10 9-14z", "cream"),
    both(inked("M21 44l-14-3m14 7l-13 2")),
    inked(oval(49, 55, 6), "yellow"),
    patch("M49 51l1.2 2.7 2.8.3-2.1 1.9.6 2.9-2.5-1.5-2.5 1.5.6-2.9-2.1-1.9 2.8-.3z", "orange"),
  ],
  eyes: [9, 33],
  mouth: 49,
  front: [inked(oval(32, 43.5, 3.8, 3), "rose")],
};
