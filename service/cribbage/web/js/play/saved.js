// The one game that this browser keeps, which every tab shares.

import { recall, remember } from "../common/storage.js";

const storedPosition = () => recall("game")?.position;

export class SavedGame {
  // `carried` goes with every call. `shown` counts the events already seen, so that a reload picks up where it left off.
  constructor({ carried, shown = 0, over = false }) {
    Object.assign(this, { carried, shown, over });
    this.lastStored = storedPosition();
    this.isUnsaved = false;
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

  // A token's bytes change with every answer, so the id and version say whether the game has.
  take({ state, token, view }) {
    Object.assign(this.carried, { state, token });
    this.position = `${view.game_id}/${view.version}`;
    this.over = Boolean(view.result);
  }

  save() {
    if (this.isStale) return;
    const { carried, position, shown, over } = this;
    this.isUnsaved = !remember("game", { carried, position, shown, over });
    this.lastStored = storedPosition();
  }
}
