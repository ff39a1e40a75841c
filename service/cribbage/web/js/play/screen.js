// The Play screen, which is either the choices for a new game or the table.

import { Refused } from "../common/api.js";
import { agreed } from "../common/dialogs.js";
import { byId } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";
import { OneAtATime } from "../common/waiting.js";
import { giveFocusBack } from "./focus.js";
import { call, Game, MovedOnElsewhere, notices } from "./game.js";
import { SavedGame } from "./saved.js";
import * as setup from "./setup.js";
import { ignoreStrayTaps } from "./taps.js";

const UNOPENABLE = "Your saved game can no longer be opened on this server. Deal a new one.";

// Apart, so that a deal which fails or is called off leaves the game as it was.
const playing = new OneAtATime();
const asking = new OneAtATime();

let game = null;
let isUnopenable = false;

export const playScreen = {
  open() {
    const isFirstVisit = byId("setup").hidden && byId("game").hidden;
    if (isFirstVisit && SavedGame.load()) resume();
    else if (isFirstVisit) byId("setup").hidden = false;
    else giveFocusBack();
  },
  leave: () => asking.cancel(),
};

const latestSaved = () => (game && !game.saved.isStale ? game.saved : SavedGame.load());

function showSetup() {
  byId("setup").hidden = false;
  byId("game").hidden = true;
  scrollTo(0, 0);
  byId("resume").hidden = isUnopenable || !latestSaved();
  byId("setup").querySelector(":checked").focus();
}

function showTable() {
  setup.notices.clear();
  byId("setup").hidden = true;
  byId("game").hidden = false;
  scrollTo(0, 0);
  giveFocusBack();
}

const run = (task) =>
  playing.start(async (signal) => {
    try {
      await task(signal);
    } catch (error) {
      if (error instanceof MovedOnElsewhere) return catchUp();
      if (!(error instanceof Refused)) throw error;
      [game, isUnopenable] = [null, true];
      showSetup();
      setup.notices.tell(UNOPENABLE);
    }
  });

function sitDown(saved, answer, signal) {
  game = new Game(saved, answer);
  isUnopenable = false;
  return game.play(signal);
}

function resume() {
  asking.cancel();
  showTable();
  if (game && !game.saved.isStale) return;
  game = null;
  byId("game").classList.add("opening");
  run(async (signal) => {
    const saved = SavedGame.load();
    const answer = saved && (await call("v1/games/view", saved.carried, signal));
    return answer ? sitDown(saved, answer, signal) : showSetup();
  });
}

function catchUp() {
  resume();
  notices.tell("You have played in another tab. This is the latest game.");
}

async function deal(signal) {
  const inProgress = () => !isUnopenable && latestSaved()?.over === false;
  if (inProgress() && !(await agreed("discard-dialog", signal))) return;
  const dealt = await setup.newGame(signal);
  if (!dealt) return;
  notices.clear();
  showTable();
  run((gameSignal) => sitDown(new SavedGame({ carried: dealt.carried }), dealt.answer, gameSignal));
}

async function resign(signal) {
  if (await agreed("resign-dialog", signal)) run((gameSignal) => game.resign(gameSignal));
  giveFocusBack();
}

ignoreStrayTaps("#setup, .result, dialog, aside");
byId("setup").addEventListener("submit", (event) => {
  event.preventDefault();
  asking.start(deal);
});
byId("resume").addEventListener("click", resume);
byId("resign").addEventListener("click", () => asking.start(resign));
byId("game").addEventListener("click", ({ target }) => target.closest(".to-setup") && showSetup());
byId("quick").checked = Boolean(recall("quick"));
byId("quick").addEventListener("change", () => remember("quick", byId("quick").checked));
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !byId("game").hidden && game?.saved.isStale) catchUp();
});
