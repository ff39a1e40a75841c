// What a tool held before a tap wrote over it, and the offer to put that back.

export class Overwritten {
  constructor(section) {
    this.clearButton = section.querySelector(".clear");
    this.undoButton = section.querySelector(".titled .put-back");
    this.line = section.querySelector(".overwritten");
    this.wishes = null;
  }

  keep(wishes, text) {
    Object.assign(this, { wishes: { ...wishes }, text });
  }

  forget() {
    this.wishes = null;
  }

  // Undo takes the place of Clear, so that nothing moves. It lasts until a new text is begun, or the old one is back.
  offer(text) {
    const wasCleared = !this.undoButton.hidden;
    if (text && (wasCleared || text === this.text)) this.forget();
    const isCleared = Boolean(this.wishes) && !text;
    this.clearButton.hidden = isCleared;
    this.undoButton.hidden = !isCleared;
    if (this.line) this.line.hidden = !this.wishes || isCleared;
  }
}
