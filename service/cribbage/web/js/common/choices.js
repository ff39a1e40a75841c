// All that a form holds. One choice may rule out another, which then comes back when it is possible again.
// Every value is a text, and a checkbox's is "on" or "".

import { ruleLimits, setOutRuleChoices } from "./rule-choices.js";

const YES = ["on", "true", "yes", "1"];
const NO = ["off", "false", "no", "0", ""];

export const isTyped = (input) => input.type === "text" || input.type === "textarea";

const valueOf = (input) => (input.type === "checkbox" && !input.checked ? "" : input.value);

const plain = (text) => text.trim().toLowerCase().replace(/[- ]/g, "_");

export class Choices {
  // `changed` is given the input event. `limits(values)` lists, by name, the values that are possible
  // beyond what the variant allows. The first stands in for any other.
  constructor(form, changed, limits = () => ({})) {
    setOutRuleChoices(form);
    this.inputs = [...form.querySelectorAll("[name]")];
    this.ownLimits = limits;
    const usual = (name) => this.named(name).find((input) => input.defaultChecked)?.value ?? "";
    this.defaults = Object.fromEntries(this.inputs.map(({ name }) => [name, usual(name)]));
    this.reset();
    form.addEventListener("input", (event) => {
      if (!event.target.name) return;
      this.wishes[event.target.name] = valueOf(event.target);
      delete this.displaced[event.target.name];
      changed(event);
    });
  }

  named(name) {
    return this.inputs.filter((input) => input.name === name);
  }

  // Whatever is not among `wishes` goes back to its default.
  reset(wishes = {}) {
    this.wishes = { ...this.defaults, ...wishes };
    this.displaced = {};
  }

  // Makes choices that came with a text, and not from the user, whose own return at `giveBack`.
  borrow(wishes) {
    for (const [name, text] of Object.entries(wishes)) {
      this.displaced[name] ??= this.wishes[name];
      this.wish(name, text);
    }
  }

  giveBack() {
    Object.assign(this.wishes, this.displaced);
    this.displaced = {};
  }

  get limits() {
    const byVariant = ruleLimits(this.wishes);
    return { ...byVariant, ...this.ownLimits(within(byVariant, this.wishes)) };
  }

  get values() {
    return within(this.limits, this.wishes);
  }

  // Just what it takes to set another form the same.
  get query() {
    const { values, wishes, defaults } = this;
    return new URLSearchParams(Object.entries(wishes).filter(([name, wish]) => wish === values[name] && wish !== defaults[name]));
  }

  // Sets the form as an address says, and gives a complaint about whatever it could not follow.
  follow(parameters) {
    const pairs = [...parameters].map(([name, text]) => [name.toLowerCase(), text]);
    this.reset();
    for (const [name, text] of pairs) this.wish(name, text);
    const unused = pairs.filter(([name, text]) => !this.isInForce(name, text)).map((pair) => pair.join("="));
    return unused.length > 0 && `The address also says ${unused.join(", ")}, which could not be used.`;
  }

  // Takes a choice as someone may have typed it. One that cannot be read changes nothing.
  wish(name, text) {
    const value = this.read(name, text);
    if (value !== undefined) this.wishes[name] = value;
  }

  isInForce(name, text) {
    const value = this.read(name, text);
    return value !== undefined && value === this.values[name];
  }

  read(name, text) {
    const inputs = this.named(name);
    if (inputs.some(isTyped)) return text;
    if (inputs[0]?.type !== "checkbox") return inputs.find((input) => input.value === plain(text))?.value;
    if (NO.includes(plain(text))) return "";
    return YES.includes(plain(text)) ? "on" : undefined;
  }

  show() {
    const { values, limits } = this;
    for (const input of this.inputs) {
      const value = values[input.name];
      if (!isTyped(input)) input.checked = input.value === value;
      else if (input.value !== value) input.value = value; // to set it again would move the caret
      input.disabled = input.name in limits && (isTyped(input) || !limits[input.name].includes(input.value));
    }
  }
}

function within(limits, wishes) {
  const possible = ([name, wish]) => [name, !limits[name] || limits[name].includes(wish) ? wish : limits[name][0]];
  return Object.fromEntries(Object.entries(wishes).map(possible));
}
