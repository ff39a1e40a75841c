// The table, at #play, and the choices for a new game, at #new or wherever there is no game.

import { Refused } from "../common/api.js";
import { agreed } from "../common/dialogs.js";
import { byId } from "../common/dom.js";
import { follow, recall, remember } from "../common/storage.js";
import { OneAtATime } from "../common/waiting.js";
import { linkToRules } from "../rules.js";
import { giveFocusBack } from "./focus.js";
import { call, Game, MovedOnElsewhere, notices } from "./game.js";
import { agreesToResign } from "./resigning.js";
import { SavedGame } from "./saved.js";
import * as setup from "./setup.js";

const UNOPENABLE = "Your saved game can no longer be opened on this server. Deal a new one.";

// Apart, so that a deal which fails or is called off leaves the game as it was.
const playing = new OneAtATime();
const asking = new OneAtATime();

let game = null;
let unopenable = null; // the id of a game that the server refused

const screen = (open) => ({ section: byId("play"), open, leave: () => asking.cancel() });

export const playScreen = screen(() => (keptGame() ? resume() : showSetup()));
export const setupScreen = screen((parameters) => {
  if (parameters.has("level")) setup.offerLevel(parameters.get("level"));
  showSetup();
});

function keptGame() {
  const kept = SavedGame.load() ?? game?.saved;
  return kept && kept.id !== unopenable ? kept : null;
}

function offerKeptGame() {
  const kept = keptGame();
  byId("resume").hidden = !kept;
  if (kept) setup.notices.clear();
}

function showSetup() {
  const wasAtTable = !byId("game").hidden;
  byId("setup").hidden = false;
  byId("game").hidden = true;
  offerKeptGame();
  setup.show();
  if (!wasAtTable) return;
  scrollTo(0, 0);
  byId("setup").querySelector(":checked").focus();
}

function goToSetup() {
  if (location.hash !== "#new") history.pushState({ isAfterTable: true }, "", "#new");
  showSetup();
}

function goToTable() {
  if (history.state?.isAfterTable) return history.back();
  history.replaceState(null, "", "#play");
  resume();
}

const run = (saved, task) =>
  playing.start(async (signal) => {
    try {
      await task(signal);
    } catch (error) {
      if (!(error instanceof Refused || error instanceof MovedOnElsewhere)) throw error;
      if (saved.isStale) return catchUp();
      if (error.code === "already_moved") return catchUpWithServer(saved);
      [game, unopenable] = [null, saved.id];
      showSetup();
      setup.notices.tell(UNOPENABLE);
    }
  });

function sitDown(saved, answer, signal) {
  game = new Game(saved, answer);
  linkToRules(game.view);
  return game.play(signal);
}

function resume() {
  setup.notices.clear();
  byId("setup").hidden = true;
  byId("game").hidden = false;
  scrollTo(0, 0);
  giveFocusBack();
  if (game && !game.saved.isStale) return linkToRules(game.view);
  const saved = SavedGame.load();
  if (saved) reopen(saved);
  else showSetup();
}

// A sealed game's view is of its newest position, which may be ahead of the saved one.
function reopen(saved) {
  game = null;
  byId("game").classList.add("opening");
  run(saved, async (signal) => {
    const answer = await call("v1/games/view", saved.carried, signal);
    return answer ? sitDown(saved, answer, signal) : showSetup();
  });
}

function catchUp() {
  resume();
  notices.tell("You have played in another tab. This is the latest game.");
}

// An earlier move was made after all, though its answer never came.
function catchUpWithServer(saved) {
  reopen(saved);
  notices.tell("An earlier move had already been made, so the game goes on from that one.");
}

function catchUpIfBehind() {
  if (!document.hidden && !byId("game").hidden && game?.saved.isStale) catchUp();
}

async function deal(signal) {
  let discarded = null;
  const mayReplace = async () => {
    const kept = keptGame();
    if (!kept || kept.over || kept.id === discarded) return true;
    discarded = kept.id;
    return agreed("discard-dialog", signal);
  };
  const dealt = (await mayReplace()) && (await setup.newGame(signal));
  // Another tab may have begun a game while this one waited.
  if (!dealt || !(await mayReplace())) return offerKeptGame();
  notices.clear();
  const saved = new SavedGame({ carried: dealt.carried });
  run(saved, (gameSignal) => sitDown(saved, dealt.answer, gameSignal));
  goToTable();
}

async function resign(signal) {
  if (await agreesToResign(signal)) run(game.saved, (gameSignal) => game.resign(gameSignal));
  giveFocusBack();
}

// A switch that is remembered, and the same in every tab.
function keepSwitch(id, usual) {
  const show = () => (byId(id).checked = recall(id) ?? usual);
  show();
  follow(id, show);
  byId(id).addEventListener("change", () => remember(id, byId(id).checked));
}

byId("setup").addEventListener("submit", (event) => {
  event.preventDefault();
  asking.start(deal);
});
byId("resume").addEventListener("click", () => {
  asking.cancel();
  goToTable();
});
byId("resign").addEventListener("click", () => asking.start(resign));
byId("game").addEventListener("click", ({ target }) => target.closest(".to-setup") && goToSetup());
keepSwitch("quick", false);
keepSwitch("hints", true);
follow("game", offerKeptGame);
document.addEventListener("visibilitychange", catchUpIfBehind);
addEventListener("focus", catchUpIfBehind); // for windows side by side
