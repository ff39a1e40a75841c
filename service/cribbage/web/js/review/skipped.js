// The lines of a record that were not read. They come before any verdict, which may be wrong without them.

import { html, note } from "../common/dom.js";
import { counted } from "../common/words.js";

const MOST_UNFOLDED = 3;

export function linesNotRead({ skipped }) {
  if (skipped.length === 0) return null;
  const item = ({ line, text, reason }) => html("li", {}, `Line ${line}: `, html("code", {}, text), note(reason));
  const list = (lines) => html("ul", {}, lines.map(item));
  const rest = skipped.slice(MOST_UNFOLDED);
  return html(
    "div",
    { class: "skipped" },
    html("h3", {}, `${counted(skipped.length, "line")} ${skipped.length === 1 ? "was" : "were"} not read`),
    list(skipped.slice(0, MOST_UNFOLDED)),
    rest.length > 0 && html("details", {}, html("summary", {}, `Show the other ${rest.length}`), list(rest)),
  );
}
