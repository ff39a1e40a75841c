// A form that asks the service one question. Its every setting lives in the address, so that it can be shared.

import { caller, Refused } from "../common/api.js";
import { Choices } from "../common/choices.js";
import { button, fill, html, note } from "../common/dom.js";
import { Notices } from "../common/notices.js";
import { OneAtATime } from "../common/waiting.js";
import { CardEntry, TypedEntry } from "./entry.js";

// The service names the fields of a request, which mean nothing here.
const REWORDINGS = [
  [/^(hand|plays): /, ""],
  [/^own_score/, "Your score"],
  [/^opponent_score/, "Their score"],
  [/^starter is required.*/, "The starter is missing: add it as the last card."],
  [/ (Give starter to be sure|If the log leaves gos out, set infer_gos to true)\./, ""],
];

const inOurWords = (detail) => REWORDINGS.reduce((text, [theirs, ours]) => text.replace(theirs, ours), detail);

export class Tool {
  // `job` has the `path` to call, and these functions of the form's values:
  //   `limits`, as `Choices` takes it, and `slots`, by label, if cards can be picked;
  //   `request(question, values)`; and `read(answer, values)`, which gives the `cards`, a `gist` and the `panel`.
  constructor(section, job) {
    const form = section.querySelector("form");
    this.id = section.id;
    this.job = job;
    this.gist = section.querySelector(".gist");
    this.answer = section.querySelector(".answer");
    this.remarks = section.querySelector(".remarks");
    this.call = caller(new Notices(section.querySelector(".notices")));
    this.asking = new OneAtATime();
    this.choices = new Choices(form, job.limits, () => this.update());
    this.entry = new (job.slots ? CardEntry : TypedEntry)(form, (remark) => this.update(remark));
    this.resize();
    section.querySelector(".clear").addEventListener("click", () => {
      this.entry.set("");
      this.update();
    });
  }

  open(parameters) {
    this.update(parameters.size > 0 && this.follow(parameters));
  }

  leave() {
    this.asking.cancel();
  }

  // Sets the form as an address says, and gives a complaint about whatever it could not follow.
  follow(parameters) {
    const { choices } = this;
    const pairs = [...parameters].map(([name, text]) => [name.toLowerCase(), text]);
    const cards = pairs.find(([name]) => name === "cards");
    const settings = pairs.filter((pair) => pair !== cards);
    choices.reset();
    for (const [name, text] of settings) choices.wish(name, text);
    this.resize();
    this.entry.set(cards?.[1] ?? "");
    const unused = settings.filter(([name, text]) => !choices.isInForce(name, text)).map((pair) => pair.join("="));
    return unused.length > 0 && `The address also says ${unused.join(", ")}, which could not be used.`;
  }

  resize() {
    this.entry.resize(this.job.slots?.(this.choices.values));
  }

  update(remark) {
    this.choices.show();
    this.resize();
    this.writeAddress();
    fill(this.remarks, remark && note(remark));
    fill(this.gist);
    fill(this.answer);
    this.asking.start((signal) => this.entry.question && this.ask(signal));
  }

  writeAddress() {
    const settings = Object.entries(this.choices.values).filter(([, value]) => value);
    history.replaceState(null, "", `#${this.id}?${new URLSearchParams([["cards", this.entry.address], ...settings])}`);
  }

  async ask(signal) {
    const { values } = this.choices;
    try {
      const answer = await this.call(this.job.path, this.job.request(this.entry.question, values), signal);
      if (answer) this.show(answer, values);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(this.gist, html("p", { class: "refusal" }, inOurWords(error.message)));
    }
  }

  show(answer, values) {
    const { cards, gist, panel } = this.job.read(answer, values);
    this.entry.understood(cards);
    this.writeAddress();
    fill(this.answer, panel);
    fill(this.gist, html("p", {}, gist), button("See why ↓", () => this.goToAnswer(), { class: "onward" }));
    this.remarks.append(...answer.assumptions.map(({ detail }) => note(html("b", {}, "Assumed: "), inOurWords(detail))));
  }

  goToAnswer() {
    this.answer.focus({ preventScroll: true });
    this.answer.scrollIntoView();
  }
}
