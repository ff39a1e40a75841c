// The rating, at #progress, for whenever no result is showing.

import { caller } from "../common/api.js";
import { byId, fill, note } from "../common/dom.js";
import { Notices } from "../common/notices.js";
import { OneAtATime } from "../common/waiting.js";
import { counted } from "../common/words.js";
import { rateWaitingGames, waitingGames } from "./games.js";
import { currentRating } from "./rating.js";

const NOT_RATED_YET = "You have no rating yet. Finish a two-player six-card game without a hint, and it will be here.";

const section = byId("progress");
const call = caller(new Notices(section.querySelector(".notices")));
const catchingUp = new OneAtATime();

export const progressScreen = { section, open: () => catchingUp.start(catchUp), leave: () => catchingUp.cancel() };

async function catchUp(signal) {
  show();
  if (waitingGames().length === 0) return;
  await rateWaitingGames((path, body) => call(path, body, signal));
  show();
}

function show() {
  const rating = currentRating();
  const waiting = waitingGames().length;
  const remark = waiting > 0 ? `Still to be rated: ${counted(waiting, "game")}.` : !rating && NOT_RATED_YET;
  fill(byId("own-rating"), remark && note(remark), rating);
}
