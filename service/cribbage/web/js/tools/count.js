// Count a hand.

import { itemised } from "../common/show.js";
import { VARIANTS } from "../common/variants.js";
import { counted } from "../common/words.js";

export const countTool = {
  path: "v1/show/score",
  limits: () => ({}),

  slots({ variant, crib }) {
    const sizes = VARIANTS[variant];
    return { ...(crib ? { Crib: sizes.crib } : { Hand: sizes.kept }), Starter: 1 };
  },

  request({ typed, cards }, { variant, crib }) {
    const held = typed ? { hand: typed } : { hand: cards.slice(0, -1), starter: cards.at(-1) };
    return { ...held, variant, crib: Boolean(crib) };
  },

  read: (show) => ({
    cards: [...show.hand, show.starter],
    gist: `It scores ${counted(show.total, "point")}.`,
    panel: itemised({ ...show, title: show.crib ? "The crib" : "The hand" }),
  }),
};
