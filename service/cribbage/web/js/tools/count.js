// Count a hand.

import { itemised } from "../common/show.js";
import { VARIANTS } from "../common/variants.js";
import { counted } from "../common/words.js";

export const countTool = {
  shape: ({ variant, crib }) => ({ label: crib ? "Crib" : "Hand", size: VARIANTS[variant][crib ? "crib" : "kept"], hasStarter: true }),

  ask: (call, hand, { variant, crib }) => call("v1/show/score", { hand, variant, crib: Boolean(crib) }),

  read: (show) => ({
    reading: { cards: show.hand, starter: show.starter },
    gist: `It scores ${counted(show.total, "point")}.`,
    panel: itemised({ ...show, title: show.crib ? "The crib" : "The hand" }),
  }),
};
