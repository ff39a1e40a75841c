// A game from first deal to review. This is all that a front end has to do:
// keep the latest state or token, show the events in turn, and send back one of the legal moves.

import { call } from "./api.js";
import { face } from "./cards.js";
import { byId } from "./dom.js";
import { resultPanel } from "./result.js";
import { cleared, emptyScene, sceneAfter } from "./scene.js";
import { recall, remember } from "./storage.js";
import { isShow, Table } from "./table.js";
import { chooseCards, prompt, rest, waitToContinue } from "./turn.js";
import { oneAtATime, pause } from "./waiting.js";

const SEAT = 0;
const BEAT = 800;
const QUICK_BEAT = 250;

const run = oneAtATime();

export function setUpPlay() {
  byId("fan").append(...["5C", "5H", "JD", "5S", "5D"].map(face));
  byId("quick").checked = Boolean(recall("quick"));
  byId("quick").addEventListener("change", () => remember("quick", byId("quick").checked));
  byId("new-game").addEventListener("click", () => showSetup(true));
  byId("resume").addEventListener("click", () => showSetup(false));
  byId("setup").addEventListener("submit", (event) => {
    event.preventDefault();
    run((signal) => begin(Object.fromEntries(new FormData(event.target)), signal));
  });
  const saved = recall("game");
  showSetup(!saved);
  if (saved) run(async (signal) => play(await call("v1/games/view", saved.carried, signal), saved, signal));
}

function showSetup(wanted) {
  byId("setup").hidden = !wanted;
  byId("game").hidden = wanted;
  byId("resume").hidden = !recall("game");
  if (wanted && recall("game")) byId("setup").querySelector(":checked").focus();
}

async function begin({ level, players, target }, signal) {
  const { sealing } = await call("healthz", undefined, signal);
  const seats = Array.from({ length: players }, (_, seat) => (seat === SEAT ? "human" : level));
  const game = await call("v1/games", { seats, target: Number(target), sealed: sealing }, signal);
  showSetup(false);
  await play(game, { carried: { seat: SEAT, seat_key: game.seat_keys?.[SEAT] }, shown: 0 }, signal);
}

// `saved.shown` counts the events already seen, so that a reload picks up exactly where it left off.
async function play(game, saved, signal) {
  const table = new Table(game.view);
  let scene = emptyScene(game.view);
  rest();
  for (;;) {
    Object.assign(saved.carried, { state: game.state, token: game.token });
    remember("game", saved);
    for (const event of game.events) {
      scene = sceneAfter(scene, event, game.view);
      table.log(event);
      if (event.index >= saved.shown) {
        table.draw(scene);
        await linger(event, signal);
        saved.shown = event.index + 1;
        remember("game", saved);
      }
      scene = cleared(scene);
    }
    table.draw(scene);
    if (game.view.result) return review(table, game.view, saved.carried, signal);

    const askForHint = (hintSignal) => call("v1/games/hint", saved.carried, hintSignal);
    const cards = await chooseCards(game.view, askForHint, signal);
    const { seat, ...carried } = saved.carried;
    game = await call("v1/games/advance", { ...carried, action: { type: game.view.phase, seat, cards } }, signal);
  }
}

async function linger(event, signal) {
  prompt(event.seat === SEAT && !isShow(event) ? (event.call ?? "") : "");
  if (isShow(event)) return waitToContinue(signal);
  const beats = event.points ? 1.8 : event.type === "throw" ? 0.5 : 1;
  return pause(beats * (byId("quick").checked ? QUICK_BEAT : BEAT), signal);
}

async function review(table, view, carried, signal) {
  const playAgain = () => showSetup(true);
  table.end(resultPanel(view, null, playAgain));
  table.end(resultPanel(view, await call("v1/games/review", carried, signal), playAgain));
  byId("middle").querySelector("button").focus({ preventScroll: true });
}
