// The service's refusal, for someone who sees a form and not a request.

import { html } from "../common/dom.js";

const REWORDINGS = [
  [/^starter is required.*/, "The starter is missing: add it as the last card."],
  [/^(\w+) is in .* twice\.$/, "$1 is there twice."],
  [/^(\w+) in .* is a fifth card of its rank\.$/, "$1 would be a fifth card of its rank."],
  [/Give starter to be sure\./, "To be sure, write “cut” before the starter."],
  [/or give the seats\./, "or give the hands."],
  [/Add both, as in Score: 21-17\*\./, "Give both."],
  [/ If the log leaves gos out, set infer_gos to true\./, ""],
];

export const inOurWords = (detail) => REWORDINGS.reduce((text, [theirs, ours]) => text.replace(theirs, ours), detail);

// The line that a refusal is about, with any word that it quotes marked. Null if it names neither.
export function pointOut(text, detail) {
  const number = detail.match(/^Line (\d+)/)?.[1];
  const line = number ? text.split("\n")[number - 1] : text;
  const word = detail.match(/"(.+?)"/)?.[1].replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pieces = word ? line?.split(new RegExp(`(?<!\\w)(${word})(?!\\w)`)) : [line];
  if (!line || (pieces.length === 1 && !number)) return null;
  return html("p", { class: "quoted" }, pieces.map((piece, place) => (place % 2 ? html("mark", {}, piece) : piece)));
}
