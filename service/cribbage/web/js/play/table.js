// Drawing a scene.

import { back, face, gap, withChips } from "../common/cards.js";
import { byId, fill, html, redraw } from "../common/dom.js";
import { cueScrolling } from "../common/scrolling.js";
import { itemised, uncounted } from "../common/show.js";
import { VARIANTS } from "../common/variants.js";
import { counted } from "../common/words.js";
import { Board } from "./board.js";
import { nameOf, sideName, tag, whose } from "../common/names.js";
import { ruling, told, trueCall } from "./talk.js";
import { isWithFriend } from "./whose-turn.js";

const NEAR_THE_END = 20;

// Someone who has scrolled up is reading, and is left there.
let isFollowingTalk = true;
byId("log").addEventListener("scroll", ({ target: log }) => (isFollowingTalk = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END));

export class Table {
  constructor(view) {
    this.view = view;
    this.board = new Board(view);
    fill(byId("board"), this.board.element);
    fill(byId("log"));
    isFollowingTalk = true;
    byId("game").classList.remove("opening", "over");
    byId("game").classList.toggle("with-friend", isWithFriend(view));
    byId("resign").hidden = view.scores.length > 2;
    byId("aim").hidden = !VARIANTS[view.variant].lowestWins;
    for (const id of ["scores", "opponents", "speech", "middle", "ruling", "hand"]) redraw(byId(id), null, () => []);
  }

  draw(scene) {
    const { view } = this;
    const { latest, show, showing } = scene;
    const standing = scene.scores.map((score, side) => `${sideName(view, side)} ${score}`).join(", ");
    this.board.show(scene.scores, scene.backPegs, `The board: ${standing}, playing to ${view.target}.`);
    redraw(byId("scores"), [scene.scores, latest.points && latest.index], () => this.scores(scene));
    redraw(byId("opponents"), [scene.held, scene.dealer], () => this.opponents(scene));
    redraw(byId("speech"), latest.index, () => this.speech(latest));
    redraw(byId("middle"), [show?.index, showing, scene.series, scene.starter, scene.hasCrib, scene.dealer], () =>
      this.middle(scene),
    );
    redraw(byId("ruling"), [scene.claim?.index, scene.muggins?.index], () => scene.claim && this.ruling(scene));
    redraw(byId("hand"), scene.hand, () => scene.hand.map(cardButton));
    byId("hand").style.setProperty("--cards", scene.hand.length);
    byId("game").classList.toggle("counting", Boolean(show || showing));
    if (isFollowingTalk) byId("log").scrollTop = byId("log").scrollHeight;
  }

  log(event) {
    const points = event.points > 0 && html("b", {}, `+${event.points}`);
    const words = html("span", {}, withChips(told(event, this.view)));
    byId("log").append(html("li", { class: `side-${event.side} ${event.type}-entry` }, words, points));
  }

  // What the prompt says, which is whatever no bubble or panel does.
  announcement({ latest, show, claim }) {
    if (show) return "";
    if (latest.type === "deal") return told(latest, this.view);
    if (latest.type === "muggins") return trueCall(claim);
    return latest.seat === this.view.seat ? trueCall(latest) : "";
  }

  ruling(scene) {
    return html("p", { class: scene.claim.missed ? "wrong" : "right" }, withChips(ruling(scene, this.view)));
  }

  end(panel) {
    redraw(byId("middle"), "result", () => panel);
    byId("game").classList.add("over");
    scrollTo(0, 0);
  }

  scores({ scores, latest }) {
    return scores.map((score, side) =>
      html(
        "li",
        { class: `side-${side}` },
        html("span", {}, sideName(this.view, side)),
        latest.side === side && latest.points > 0 && html("i", { "aria-hidden": true }, `+${latest.points}`),
        html("b", {}, score),
      ),
    );
  }

  opponents({ held, dealer }) {
    const { view } = this;
    const others = [...held.keys()].filter((seat) => seat !== view.seat);
    return others.map((seat) => {
      const backs = { class: "backs", role: "img", "aria-label": counted(held[seat], "card") };
      return html(
        "li",
        {},
        html("div", backs, Array.from({ length: held[seat] }, back)),
        html("p", {}, tag(view.sides[seat], nameOf(view, seat)), " ", seat === dealer && html("span", { class: "badge" }, "dealer")),
      );
    });
  }

  speech({ type, seat, side, call }) {
    if (!call || seat === this.view.seat || type === "muggins") return null;
    const place = { West: "left", East: "right" }[nameOf(this.view, seat)] ?? "across";
    return html("q", { class: `bubble ${place} side-${side}` }, call);
  }

  middle(scene) {
    if (scene.show) return this.counted(scene.show);
    if (scene.showing) {
      const { seat, cards, crib } = scene.showing;
      return uncounted({ title: this.title(seat, crib), hand: cards, starter: scene.starter });
    }
    return scene.dealer === null ? this.cut(scene) : this.play(scene);
  }

  cut({ series }) {
    const cuts = series.map(({ card, seat }) => pile(face(card), tag(this.view.sides[seat], nameOf(this.view, seat))));
    return html("div", { class: "cut" }, html("div", { class: "centre" }, cuts), html("p", {}, "Cut for the deal: the lowest card deals."));
  }

  play({ series, count, starter, hasCrib, dealer, latest }) {
    const laid = html("div", { class: "series", role: "group", "aria-label": "Cards played" }, series.map((each) => this.laid(each, latest)));
    laid.style.setProperty("--cards", series.length);
    return html(
      "div",
      { class: "centre" },
      pile(starter ? face(starter) : back(), "Starter"),
      html("div", { class: "play" }, laid, html("p", { class: "count" }, count !== null && ["Count ", html("b", {}, count)])),
      pile(hasCrib ? back() : gap(), `${whose(this.view, dealer)} crib`),
    );
  }

  laid({ card, seat }, latest) {
    const name = nameOf(this.view, seat);
    const kind = [seat === this.view.seat ? "from-me" : "from-them", latest.cards.includes(card) ? "fresh" : ""];
    const initial = tag(this.view.sides[seat], name[0], { role: "img", "aria-label": `laid by ${name}` });
    return html("div", { class: `laid ${kind.join(" ")}` }, face(card), initial);
  }

  counted(event) {
    const total = event.claimed === null ? event.points : event.claimed + event.missed;
    const crib = event.type === "crib";
    return cueScrolling(itemised({ ...event, title: this.title(event.seat, crib), crib, total, hand: event.cards, call: trueCall(event) }));
  }

  title(seat, isCrib) {
    return `${whose(this.view, seat)} ${isCrib ? "crib" : "hand"}`;
  }
}

const pile = (card, caption) => html("figure", {}, card, html("figcaption", {}, caption));

const cardButton = (card) => html("button", { type: "button", value: card, "aria-disabled": true }, face(card));
