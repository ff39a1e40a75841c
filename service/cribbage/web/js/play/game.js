// A game from first deal to last. This is all that a front end has to do:
// keep the latest state or token, show the events in turn, and send back one of the legal moves.

import { caller } from "../common/api.js";
import { byId } from "../common/dom.js";
import { Notices } from "../common/notices.js";
import { pause } from "../common/waiting.js";
import { noteFinished, noteHint } from "../progress/games.js";
import { prompt, rest, waitToContinue } from "./controls.js";
import { agreesToResign, showCostOfResigning, skunksForResigning } from "./resigning.js";
import { showResult } from "./result.js";
import { cleared, emptyScene, sceneAfter } from "./scene.js";
import { Table } from "./table.js";
import { chooseMove } from "./turn.js";

const BEAT = 800;
const QUICK_BEAT = 250;

export const notices = new Notices(byId("game-notices"));
export const call = caller(notices);

export class MovedOnElsewhere extends Error {}

export class Game {
  constructor(saved, answer) {
    this.saved = saved;
    this.events = [];
    this.table = new Table(answer.view);
    this.scene = emptyScene(answer.view);
    this.eventsLogged = 0;
    this.take(answer);
  }

  async play(signal) {
    let unsent = null;
    for (;;) {
      rest();
      await this.showEvents(signal);
      if (this.view.result) return this.finish(signal);
      const action = await chooseMove(this.view, unsent, (hintSignal) => this.hint(hintSignal), signal);
      unsent = (await this.send(action, signal)) ? null : action;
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
    if (this.view.result) notices.tell("It was too late to resign: the cards on the table had decided the game.");
    else await this.send({ type: "resign" }, signal);
  }

  // A move was made though its answer never came. The player is asked again only if resigning now costs more.
  async resignAfterUnseenMove(signal) {
    const agreedSkunks = skunksForResigning(this.view);
    const newest = await call("v1/games/view", this.saved.carried, signal);
    if (!newest) return;
    this.events = []; // a view has them all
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

  take(answer) {
    this.view = answer.view;
    this.events.push(...answer.events);
    this.saved.take(answer);
    this.save();
    showCostOfResigning(this.view);
    if (this.view.result) noteFinished(this.view, this.saved.carried);
  }

  save() {
    byId("unsaved").hidden = this.saved.save();
  }

  // Events seen before a reload are passed over at once. One that was interrupted is shown again.
  async showEvents(signal) {
    for (const event of this.events.slice(Math.min(this.eventsLogged, this.saved.shown))) {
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
