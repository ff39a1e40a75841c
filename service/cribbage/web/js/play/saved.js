// The one game that this browser keeps, which every tab shares.

import { recall, remember } from "../common/storage.js";

const storedPosition = () => recall("game")?.position;

export class SavedGame {
  // `carried` goes with every call. `shown` counts the events already seen, so that a reload picks up where it left off.
  // `skippedFrom` is the first that a resignation passed over, and `over` says that the result has been seen.
  constructor({ carried, position, shown = 0, skippedFrom, over = false }) {
    Object.assign(this, { carried, position, shown, skippedFrom, over });
    this.lastStored = storedPosition();
  }

  static load() {
    const saved = recall("game");
    return saved?.carried ? new SavedGame(saved) : null;
  }

  // Whether another tab has saved a move, or a game, since this one last did.
  get isStale() {
    const stored = storedPosition();
    return stored !== undefined && stored !== this.lastStored;
  }

  get id() {
    return this.position?.split("/")[0] ?? "unknown";
  }

  // A token's bytes change with every answer, so the id and version say whether the game has.
  take({ state, token, view }) {
    Object.assign(this.carried, { state, token });
    this.position = `${view.game_id}/${view.version}`;
  }

  // False if the browser would not keep it.
  save() {
    if (this.isStale) return true;
    const { carried, position } = this;
    // Another tab may have seen more of this position, and must not be wound back.
    const other = storedPosition() === position ? recall("game") : {};
    const shown = Math.max(this.shown, other.shown ?? 0);
    this.lastStored = position;
    return remember("game", { carried, position, shown, skippedFrom: this.skippedFrom ?? other.skippedFrom, over: this.over || other.over });
  }
}
