// The one game that this browser keeps, which every tab shares.

import { recall, remember } from "../common/storage.js";
import { isWithFriend } from "./whose-turn.js";

const storedPosition = () => recall("game")?.position;

const idOf = (position) => position?.split("/")[0];

const versionOf = (position) => Number(position.split("/")[1]);

export class SavedGame {
  // `carried` goes with every call. `shown` counts the events already seen, so that a reload picks up where it left off.
  // `skippedFrom` is the first that a resignation passed over, and `over` says that the result has been seen.
  // `invitation` is the link for a friend who has not yet moved.
  constructor({ carried, position, shown = 0, skippedFrom, over = false, invitation, hasFriend }) {
    Object.assign(this, { carried, position, shown, skippedFrom, over, invitation, hasFriend });
    this.lastStored = storedPosition();
  }

  static load() {
    const saved = recall("game");
    return saved?.carried ? new SavedGame(saved) : null;
  }

  // Whether another tab has saved a move, or a game, since this one last did.
  // In a game with a friend, every tab hears of every move for itself.
  get isStale() {
    const stored = storedPosition();
    if (this.hasFriend && idOf(stored) === this.id) return false;
    return stored !== undefined && stored !== this.lastStored;
  }

  get id() {
    return idOf(this.position) ?? "unknown";
  }

  // A token's bytes change with every answer, so the id and version say whether the game has.
  take({ state, token, view, events }) {
    Object.assign(this.carried, { state, token });
    this.position = `${view.game_id}/${view.version}`;
    this.hasFriend = isWithFriend(view);
    const hasFriendMoved = events.some(({ type, seat }) => type === "throw" && seat !== view.seat);
    if (hasFriendMoved || view.result) this.invitation = undefined;
    // A game may have ended on a line of play that no longer stands.
    if (!view.result) Object.assign(this, { over: false, skippedFrom: undefined });
  }

  // False if the browser would not keep it.
  save() {
    if (this.isStale) return true;
    const { carried, position, invitation, hasFriend } = this;
    // Another tab may have heard of a later position, or seen more of this one, and must not be wound back.
    const stored = storedPosition();
    if (idOf(stored) === this.id && versionOf(stored) > versionOf(position)) return true;
    const other = stored === position ? recall("game") : {};
    const shown = Math.max(this.shown, other.shown ?? 0);
    this.lastStored = position;
    const skippedFrom = this.skippedFrom ?? other.skippedFrom;
    return remember("game", { carried, position, shown, skippedFrom, over: this.over || other.over, invitation, hasFriend });
  }
}
