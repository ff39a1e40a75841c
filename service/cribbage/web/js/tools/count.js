// Count a hand.

import { itemised } from "../common/show.js";
import { VARIANTS } from "../common/variants.js";
import { counted } from "../common/words.js";
import { Picker } from "./picker.js";

const shapeFor = ({ variant, crib }) => ({ label: crib ? "Crib" : "Hand", size: VARIANTS[variant][crib ? "crib" : "kept"], hasStarter: true });

export const countTool = {
  picker: (tool) => new Picker(tool, shapeFor),

  ask: (call, hand, { variant, crib }) => call("v1/show/score", { hand, variant, crib: Boolean(crib) }),

  read: (show) => ({
    reading: { cards: show.hand, starter: show.starter },
    gist: `It scores ${counted(show.total, "point")}.`,
    panel: itemised({ ...show, title: show.crib ? "The crib" : "The hand" }),
  }),
};
