// A form's choices. One choice may rule out another, which then comes back when it is possible again.
// Every value is a text, and a checkbox's is "on" or "".

const YES = ["on", "true", "yes", "1"];
const NO = ["off", "false", "no", "0", ""];

const valueOf = (input) => (input.type === "checkbox" && !input.checked ? "" : input.value.trim());

const plain = (text) => text.trim().toLowerCase().replace(/[- ]/g, "_");

export class Choices {
  // `limits(wishes)` lists, by name, the values that are possible. The first stands in for any other.
  constructor(form, limits, changed) {
    this.inputs = [...form.querySelectorAll("input[name]")];
    this.limits = limits;
    const usual = this.inputs.filter((input) => input.type !== "radio" || input.defaultChecked);
    this.defaults = Object.fromEntries(usual.map((input) => [input.name, input.type === "radio" ? input.value : ""]));
    this.reset();
    form.addEventListener("change", ({ target }) => {
      if (!target.name) return;
      this.wishes[target.name] = valueOf(target);
      changed();
    });
  }

  reset() {
    this.wishes = { ...this.defaults };
  }

  get values() {
    const values = { ...this.wishes };
    for (const [name, possible] of Object.entries(this.limits(this.wishes))) {
      if (!possible.includes(values[name])) values[name] = possible[0];
    }
    return values;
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
    const inputs = this.inputs.filter((input) => input.name === name);
    switch (inputs[0]?.type) {
      case "text":
        return text.trim();
      case "checkbox":
        if (NO.includes(plain(text))) return "";
        return YES.includes(plain(text)) ? "on" : undefined;
      default:
        return inputs.find((input) => input.value === plain(text))?.value;
    }
  }

  show() {
    const { values } = this;
    const limits = this.limits(this.wishes);
    for (const input of this.inputs) {
      if (input.type === "text") input.value = values[input.name];
      else input.checked = input.value === values[input.name];
      input.disabled = input.name in limits && input.type !== "text" && !limits[input.name].includes(input.value);
    }
  }
}
