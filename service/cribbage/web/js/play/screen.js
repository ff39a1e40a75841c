// The table, at #play, and the choices for a new game, at #new or wherever there is no game. A friend's link is at #join.

import { Refused } from "../common/api.js";
import { agreed } from "../common/dialogs.js";
import { byId } from "../common/dom.js";
import { follow, recall, remember } from "../common/storage.js";
import { OneAtATime } from "../common/waiting.js";
import { linkToRules } from "../rules.js";
import { giveFocusBack } from "./focus.js";
import { call, Game, LinesParted, MovedOnElsewhere, notices } from "./game.js";
import { showInvitation } from "./invitation.js";
import { invitedGame } from "./joining.js";
import { agreesToResign } from "./resigning.js";
import { SavedGame } from "./saved.js";
import * as setup from "./setup.js";
import { isWithFriend, showTurnInTitle } from "./whose-turn.js";

const UNOPENABLE = "Your saved game can no longer be opened on this server. Deal a new one.";
const OWN_LINK = "That link is for your friend to open, on their own phone. This is your side of the game.";
const JOINED = "You have joined. The game is on trust: anyone with the link, even its sender, could see your cards.";

// Apart, so that a deal which fails or is called off leaves the game as it was.
const playing = new OneAtATime();
const asking = new OneAtATime();

let game = null;
let unopenable = null; // the id of a game that the server refused
let isInvitationDue = false;

const screen = (open) => ({ section: byId("play"), open, leave: () => asking.cancel() });

export const playScreen = screen(() => (keptGame() ? resume() : showSetup()));
export const setupScreen = screen((parameters) => {
  if (parameters.has("level")) setup.offerLevel(parameters.get("level"));
  showSetup();
});
export const joinScreen = screen((parameters) => asking.start((signal) => join(parameters, signal)));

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
  if (game?.view.result && isWithFriend(game.view)) setup.offerRematch(game.view);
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
      if (error instanceof LinesParted) return returnToTheTrueGame(saved);
      if (!(error instanceof Refused || error instanceof MovedOnElsewhere)) throw error;
      if (saved.isStale) return catchUp();
      if (error.code === "already_moved") return catchUpWithServer(saved);
      [game, unopenable] = [null, saved.id];
      showTurnInTitle(null);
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
  if (isInvitationDue) showInvitation();
  isInvitationDue = false;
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

// A move was made that we never heard of: a friend's, or our own whose answer was lost.
function catchUpWithServer(saved) {
  reopen(saved);
  notices.tell("An earlier move had already been made, so the game goes on from that one.");
}

function returnToTheTrueGame(saved) {
  saved.shown = 0;
  reopen(saved);
  notices.tell("The game had gone further than this phone knew, so it goes on from there.");
}

function catchUpIfBehind() {
  if (!document.hidden && !byId("game").hidden && game?.saved.isStale) catchUp();
}

function mayDiscard(kept, replacement, signal) {
  if (!kept || kept.over) return true;
  byId("replacement").textContent = replacement;
  byId("friend-not-told").hidden = !kept.hasFriend;
  return agreed("discard-dialog", signal);
}

function begin({ answer, carried, invitation }) {
  unopenable = null;
  notices.clear();
  const saved = new SavedGame({ carried, invitation });
  run(saved, (signal) => sitDown(saved, answer, signal));
  isInvitationDue = Boolean(invitation);
  goToTable();
}

async function deal(signal) {
  const before = keptGame();
  const dealt = (await mayDiscard(before, "a new one", signal)) && (await setup.newGame(signal));
  // Another tab may have begun a game while this one waited.
  const kept = keptGame();
  const isAgreed = kept?.id === before?.id && !before?.over;
  if (dealt && (isAgreed || (await mayDiscard(kept, "a new one", signal)))) begin(dealt);
  else offerKeptGame();
}

// The link stays in the address until it has been dealt with, so that a reload can try it again.
async function join(parameters, signal) {
  byId("setup").hidden = false;
  byId("game").hidden = true;
  offerKeptGame();
  try {
    const invited = await invitedGame(parameters, signal);
    if (invited) await takeSeat(invited, signal);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    history.replaceState(null, "", "#new");
    setup.notices.tell(error.message);
  }
}

async function takeSeat(invited, signal) {
  const { game_id, seat } = invited.answer.view;
  const kept = keptGame();
  if (kept?.id === game_id) {
    goToTable(); // with our own token, which may be newer than all that the server knows
    if (kept.carried.seat !== seat) notices.tell(OWN_LINK);
  } else if (await mayDiscard(kept, "the one in this link", signal)) {
    begin(invited);
    notices.tell(JOINED, "welcome");
  } else {
    goToTable();
  }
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
