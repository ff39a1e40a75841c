// Drawing a scene.

import { Board } from "./board.js";
import { back, face, gap, withChips } from "./cards.js";
import { byId, html, redraw } from "./dom.js";
import { nameOf, sideName, told, whose } from "./scene.js";
import { itemised } from "./show.js";

export const isShow = (event) => event?.type === "show" || event?.type === "crib";

export class Table {
  constructor(view) {
    this.view = view;
    this.board = new Board(view);
    byId("board").replaceChildren(this.board.element);
    byId("log").replaceChildren();
    byId("table").classList.remove("over");
  }

  draw(scene) {
    const { view } = this;
    const { latest } = scene;
    const standing = scene.scores.map((score, side) => `${sideName(view, side)} ${score}`).join(", ");
    this.board.show(scene.scores, scene.backPegs, `The board: ${standing}, playing to ${view.target}.`);
    const update = (id, basis, build) => redraw(byId(id), [view.game_id, basis], build);
    update("scores", [scene.scores, latest?.points && latest.index], () => this.scores(scene));
    update("opponents", [scene.held, scene.dealer, latest?.index], () => this.opponents(scene));
    update("middle", isShow(latest) ? latest.index : [scene.series, scene.starter, scene.hasCrib, scene.dealer], () =>
      isShow(latest) ? this.show(latest) : this.middle(scene),
    );
    update("hand", scene.hand, () => scene.hand.map(cardButton));
    byId("table").classList.toggle("counting", isShow(latest));
    byId("log").scrollTop = byId("log").scrollHeight;
  }

  log(event) {
    const points = event.points > 0 && html("b", {}, `+${event.points}`);
    const words = html("span", {}, withChips(told(event, this.view)));
    byId("log").append(html("li", { class: `side-${event.side} ${event.type}-entry` }, words, points));
  }

  end(panel) {
    redraw(byId("middle"), panel.textContent, () => panel);
    byId("table").classList.add("over");
  }

  scores({ scores, latest }) {
    return scores.map((score, side) =>
      html(
        "li",
        { class: `side-${side}` },
        html("span", {}, sideName(this.view, side)),
        latest?.side === side && latest.points > 0 && html("i", { "aria-hidden": true }, `+${latest.points}`),
        html("b", {}, score),
      ),
    );
  }

  opponents({ held, dealer, latest }) {
    const others = held.map((_, seat) => seat).filter((seat) => seat !== this.view.seat);
    return others.map((seat) =>
      html(
        "li",
        {},
        html("div", { class: "backs", role: "img", "aria-label": `${held[seat]} cards` }, Array.from({ length: held[seat] }, back)),
        html("p", {}, nameOf(this.view, seat), " ", seat === dealer && html("span", { class: "badge" }, "dealer")),
        latest?.seat === seat && latest.call && html("q", { class: "bubble", "aria-hidden": true }, latest.call),
      ),
    );
  }

  middle({ series, count, starter, hasCrib, dealer, latest }) {
    const pile = (card, caption) => html("figure", {}, card, html("figcaption", {}, caption));
    const laid = series.map(({ card, seat }) => {
      const element = face(card);
      element.classList.add(seat === this.view.seat ? "from-me" : "from-them");
      element.classList.toggle("fresh", latest.cards.includes(card));
      return element;
    });
    return html(
      "div",
      { class: "centre" },
      pile(starter ? face(starter) : back(), "Starter"),
      html(
        "div",
        { class: "play" },
        html("div", { class: "series", role: "group", "aria-label": "Cards played" }, laid),
        count !== null && html("p", { class: "count" }, "Count ", html("b", {}, count)),
      ),
      pile(hasCrib ? back() : gap(), dealer === null ? "Crib" : `${whose(this.view, dealer)} crib`),
    );
  }

  show(event) {
    const title = `${whose(this.view, event.seat)} ${event.type === "crib" ? "crib" : "hand"}`;
    return itemised({ ...event, title, hand: event.cards, total: event.points });
  }
}

const cardButton = (card) => html("button", { type: "button", value: card, "aria-disabled": true }, face(card));
