// A game from first deal to last. This is all that a front end has to do:
// keep the latest state or token, show the events in turn, and send back one of the legal moves.

import { caller } from "../common/api.js";
import { byId } from "../common/dom.js";
import { Notices } from "../common/notices.js";
import { firstOf, forever, nextEvent, pause } from "../common/waiting.js";
import { noteFinished, noteHint } from "../progress/games.js";
import { prompt, rest, waitToContinue } from "./controls.js";
import { offerInvitation } from "./invitation.js";
import { agreesToResign, showCostOfResigning, skunksForResigning } from "./resigning.js";
import { showResult } from "./result.js";
import { cleared, emptyScene, sceneAfter } from "./scene.js";
import { Table } from "./table.js";
import { chooseMove } from "./turn.js";
import { watch } from "./watching.js";
import { isOurTurn, isWithFriend, showTurnInTitle, waitingFor } from "./whose-turn.js";

const BEAT = 800;
const QUICK_BEAT = 250;

export const notices = new Notices(byId("game-notices"));
export const call = caller(notices);

export class MovedOnElsewhere extends Error {}

// The server lost its ledger, an old token began another line of play, and ours was the shorter.
export class LinesParted extends Error {}

export class Game {
  constructor(saved, answer) {
    this.saved = saved;
    this.events = [];
    this.table = new Table(answer.view);
    this.scene = emptyScene(answer.view);
    this.eventsLogged = 0;
    this.news = new EventTarget();
    // Whatever came before our last choice has been seen, if only in another browser.
    saved.shown = Math.min(Math.max(saved.shown, lastChoice(answer)), answer.events.length);
    this.take(answer);
  }

  play(signal) {
    if (!isWithFriend(this.view)) return this.takeTurns(signal);
    const watchToTheEnd = (during) => watch(this, notices, during).then(() => forever(during));
    return firstOf(signal, (during) => this.takeTurns(during), watchToTheEnd);
  }

  async takeTurns(signal) {
    let unsent = null;
    for (;;) {
      rest();
      await this.showEvents(signal);
      if (this.view.result) return this.finish(signal);
      unsent = await firstOf(signal, (during) => this.takeTurn(unsent, during), (during) => this.movesOn(during));
    }
  }

  // Resolves with the action, if it never reached the server.
  async takeTurn(unsent, signal) {
    if (!isOurTurn(this.view)) {
      prompt(waitingFor(this.view, Boolean(this.saved.invitation)));
      return forever(signal);
    }
    const action = await chooseMove(this.view, unsent, (hintSignal) => this.hint(hintSignal), signal);
    return (await this.send(action, signal)) ? null : action;
  }

  // A friend's throw is just drawn, so as not to disturb a player who is choosing theirs.
  async movesOn(signal) {
    const isFriendsThrow = ({ type, seat }) => type === "throw" && seat !== this.view.seat;
    for (;;) {
      await nextEvent(this.news, "events", signal);
      if (!this.events.slice(this.eventsLogged).every(isFriendsThrow)) return null;
      this.saved.shown = this.events.length;
      await this.showEvents(signal);
    }
  }

  async hint(signal) {
    const hint = await call("v1/games/hint", this.saved.carried, signal);
    if (hint) noteHint(this.view);
    return hint;
  }

  async resign(signal) {
    try {
      await this.sendResignation(signal);
    } catch (error) {
      if (error.code !== "already_moved" || this.saved.isStale) throw error;
      await this.resignAfterUnseenMove(signal);
    }
    if (this.view.result) Object.assign(this.saved, { skippedFrom: Math.max(this.saved.shown, this.eventsLogged), shown: this.events.length });
    await this.play(signal);
  }

  async sendResignation(signal) {
    const { result } = this.view;
    if (!result) return this.send({ type: "resign" }, signal);
    const why = result.reason === "resigned" ? "the game had already been given up" : "the cards on the table had decided the game";
    notices.tell(`It was too late to resign: ${why}.`);
  }

  // A move was made that we had not heard of. The player is asked again only if resigning now costs more.
  async resignAfterUnseenMove(signal) {
    const agreedSkunks = skunksForResigning(this.view);
    const newest = await call("v1/games/view", this.saved.carried, signal);
    if (!newest) return;
    this.take(newest);
    if (skunksForResigning(this.view) <= agreedSkunks || (await agreesToResign(signal))) await this.sendResignation(signal);
  }

  finish(signal) {
    const { view, table, saved, events } = this;
    saved.over = true;
    this.save();
    const skipped = events.slice(saved.skippedFrom ?? events.length);
    return showResult({ view, table, skipped, carried: saved.carried, call: (path, body) => call(path, body, signal) });
  }

  // Says whether the move was made.
  async send(action, signal) {
    rest();
    notices.clear();
    const { seat, ...carried } = this.saved.carried;
    const answer = await call("v1/games/advance", { ...carried, action: { ...action, seat } }, signal);
    if (this.saved.isStale) throw new MovedOnElsewhere();
    if (answer) this.take(answer);
    return Boolean(answer);
  }

  // With a friend, answers may overlap, and arrive out of order.
  take(answer) {
    if (answer.view.version < this.view?.version) return;
    if (!goesOnFrom(this.events, answer.events)) throw new LinesParted();
    const fresh = answer.events.filter(({ index }) => index >= this.events.length);
    this.view = answer.view;
    this.events.push(...fresh);
    this.saved.take(answer);
    this.save();
    showCostOfResigning(this.view);
    showTurnInTitle(this.view);
    offerInvitation(this.saved.invitation);
    if (this.view.result) noteFinished(this.view, this.saved.carried);
    if (fresh.length > 0) this.news.dispatchEvent(new Event("events"));
  }

  save() {
    byId("unsaved").hidden = this.saved.save();
  }

  // Events seen before a reload are passed over at once. One that was interrupted is shown again.
  async showEvents(signal) {
    for (let next = Math.min(this.eventsLogged, this.saved.shown); next < this.events.length; next += 1) {
      const event = this.events[next];
      if (event.index === this.eventsLogged) {
        this.scene = sceneAfter(this.scene, event, this.events.slice(event.index + 1), this.view);
        this.table.log(event);
        this.eventsLogged += 1;
      }
      // A miscount is shown once, together with the muggins for it.
      if (event.index < this.saved.shown || this.events[event.index + 1]?.type === "muggins") continue;
      this.table.draw(this.scene);
      await this.linger(event, signal);
      this.saved.shown = event.index + 1;
      this.save();
    }
    this.table.draw({ ...cleared(this.scene), show: null, showing: this.view.showing });
  }

  linger(event, signal) {
    prompt(this.table.announcement(this.scene));
    if (this.scene.show || event.missed || event.type === "muggins") return waitToContinue(signal);
    const beats = event.points ? 1.8 : event.type === "throw" ? 0.5 : 1;
    return pause(beats * (byId("quick").checked ? QUICK_BEAT : BEAT), signal);
  }
}

function lastChoice({ view, events }) {
  const chosen = view.play_forced ? ["throw"] : ["throw", "play"];
  return events.findLastIndex(({ type, seat }) => seat === view.seat && chosen.includes(type));
}

function goesOnFrom(ours, theirs) {
  const agrees = (event) => event.index >= ours.length || JSON.stringify(event) === JSON.stringify(ours[event.index]);
  return theirs.at(-1)?.index >= ours.length - 1 && theirs.every(agrees);
}
