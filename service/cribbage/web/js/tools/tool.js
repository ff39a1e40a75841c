// A form that asks the service one question. Its choices, with the typed text among them, are the only state:
// the picked cards, the address and the answer are all drawn from them, after every change.

import { caller, Refused } from "../common/api.js";
import { Choices, isTyped } from "../common/choices.js";
import { button, fill, html, note } from "../common/dom.js";
import { Notices } from "../common/notices.js";
import { OneAtATime, pause } from "../common/waiting.js";
import { Overwritten } from "./overwritten.js";
import { inOurWords, pointOut } from "./refusal.js";

const TYPING = 450;
const LONGEST_ADDRESS = 300_000; // room for any text that the service takes, and less than any browser does
const NOTHING_YET = "The box is empty. Type or paste something first.";

export class Tool {
  // `job` has these functions of the form's values:
  //   `ask(call, text, values)`, and `read(answer, values)`, which gives a `gist` and a `panel`.
  //   That may also give `guesses` of its own, fewer `assumptions`, a `caution` to put before the gist,
  //   and something to put `beside` the text.
  // It may also have:
  //   `limits`, as `Choices` takes it;
  //   `picker(tool)`, which makes a picture of the text, such as a `Picker`. Then `read` gives it a `reading`;
  //   `explain(refusal, values)`, which gives its `detail` and the `field` at fault;
  //   and `untilAsked`, a text to show while someone types, for a call that is too costly to make at each pause.
  constructor(section, job) {
    const form = section.querySelector("form");
    Object.assign(this, { section, job });
    this.field = form.querySelector(".typed [name]");
    this.gist = section.querySelector(".gist");
    this.answer = section.querySelector(".answer");
    this.remarks = section.querySelector(".remarks");
    this.beside = section.querySelector(".beside");
    this.call = caller(new Notices(section.querySelector(".notices")));
    this.asking = new OneAtATime();
    this.choices = new Choices(form, (event) => this.update({ isTyping: isTyping(event) }), job.limits);
    this.overwritten = new Overwritten(section);
    this.picker = job.picker?.(this);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.update({ remark: !this.text.trim() && NOTHING_YET });
    });
    // Someone may leave before the pause that follows typing.
    form.addEventListener("change", () => section.hidden || this.writeAddress());
    section.querySelector(".clear").addEventListener("click", () => this.clear());
    for (const control of section.querySelectorAll(".put-back")) control.addEventListener("click", () => this.putBack());
  }

  get text() {
    return this.choices.values[this.field.name];
  }

  open(parameters) {
    if (parameters.size > 0) this.overwritten.forget();
    this.update({ remark: parameters.size > 0 && this.choices.follow(parameters) });
    for (const folded of this.section.querySelectorAll("form details")) {
      folded.open ||= [...folded.querySelectorAll("[name]")].some(({ name }) => this.choices.query.has(name));
    }
  }

  leave() {
    this.asking.cancel();
  }

  // Choices that are in plain sight stay as they are.
  beginAgain(text) {
    this.keepWhatIsWritten();
    this.givenText = text;
    this.choices.giveBack();
    const { inputs, wishes, defaults } = this.choices;
    for (const { name } of inputs.filter((input) => isTyped(input) || input.closest("details"))) wishes[name] = defaults[name];
    this.change({ [this.field.name]: text });
  }

  clear() {
    this.beginAgain("");
    this.overwritten.undoButton.focus();
  }

  // To be called before anything overwrites the text. An untouched example or file does not displace what was kept.
  keepWhatIsWritten() {
    const { inputs, wishes } = this.choices;
    const hasTyping = inputs.some((input) => isTyped(input) && wishes[input.name].trim());
    if (!hasTyping || (this.text && this.text === this.givenText && this.overwritten.wishes)) return;
    this.overwritten.keep(wishes, this.text);
    this.writeAddress();
    history.pushState(null, "", location.href); // so that the browser's Back has it too, even after a reload
  }

  putBack() {
    this.choices.reset(this.overwritten.wishes);
    this.overwritten.forget();
    this.update();
    this.section.querySelector(".clear").focus({ preventScroll: true });
  }

  change(wishes, remark) {
    for (const [name, text] of Object.entries(wishes)) this.choices.wish(name, text);
    this.update({ remark });
  }

  update({ remark, isTyping } = {}) {
    this.choices.show();
    this.overwritten.offer(this.text);
    this.picker?.show(this.choices.values);
    for (const input of this.choices.inputs) input.removeAttribute("aria-invalid");
    fill(this.remarks, remark && note(remark));
    for (const part of [this.gist, this.beside, this.answer]) part?.replaceChildren();
    this.asking.start(async (signal) => {
      if (isTyping) await pause(TYPING, signal);
      this.writeAddress();
      if (!this.text.trim()) return;
      const wanted = this.picker?.wanted || (isTyping && this.job.untilAsked);
      if (wanted) fill(this.gist, html("p", { class: "wanted" }, wanted));
      else await this.ask(signal);
    });
  }

  writeAddress() {
    const query = String(this.choices.query);
    history.replaceState(null, "", `#${this.section.id}${query && query.length < LONGEST_ADDRESS ? `?${query}` : ""}`);
  }

  async ask(signal) {
    const { values } = this.choices;
    try {
      const answer = await this.job.ask((path, body) => this.call(path, body, signal), this.picker?.question ?? this.text, values);
      if (answer) this.show(answer, values);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.refuse(error, values);
    }
  }

  show(answer, values) {
    const { reading, caution, gist, beside, panel, guesses = [], assumptions = answer.assumptions } = this.job.read(answer, values);
    this.picker?.understand(values, reading);
    fill(this.answer, panel);
    if (beside) fill(this.beside, beside);
    fill(this.gist, caution, html("p", {}, gist), button("See why ↓", () => this.goToAnswer(), { class: "onward" }));
    const assumed = [...guesses, ...assumptions.map(({ detail }) => inOurWords(detail))];
    this.remarks.append(...assumed.map((detail) => note(html("b", {}, "Assumed: "), detail)));
  }

  refuse(refusal, values) {
    const { detail, field } = this.job.explain?.(refusal, values) ?? { detail: refusal.message, field: refusal.pointer.slice(1) };
    const named = this.choices.named(field);
    const input = named.find(isTyped) ?? this.field;
    input.setAttribute("aria-invalid", true);
    named[0]?.closest("details")?.setAttribute("open", "");
    fill(this.gist, html("div", {}, pointOut(input.value, detail), html("p", { class: "refusal" }, inOurWords(detail))));
  }

  goToAnswer() {
    this.answer.focus({ preventScroll: true });
    this.answer.scrollIntoView();
  }
}

const isTyping = ({ target, inputType }) => isTyped(target) && inputType !== "insertFromPaste";
