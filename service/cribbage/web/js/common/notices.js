// What a screen has to say of trouble. A notice lies in its screen's own flow, so it covers nothing and follows no one.

import { button, html, isFocusOnOtherControls } from "./dom.js";
import { until } from "./waiting.js";

// Where a call may fail while someone is still typing or picking cards.
const TAKING_KEYS = ".tool, [type=number]:enabled";

export class Notices {
  constructor(element) {
    this.element = element;
  }

  tell(text, look = "") {
    this.clear();
    const close = this.put(`told ${look}`, text, button("Dismiss", () => close()));
  }

  clear() {
    for (const notice of this.element.querySelectorAll(".told")) notice.remove();
  }

  // Gives a function that takes the notice away.
  sayWaiting() {
    const notice = html("p", { class: "waiting", role: "status" }, "Waiting for the server…");
    this.element.append(notice);
    return () => notice.remove();
  }

  // Resolves with whether to try again.
  async offerRetry(text, signal) {
    let close;
    try {
      return await until(signal, (done) => {
        const retry = button("Retry", () => done(true), { class: "retry" });
        close = this.put("trouble", text, retry, button("Dismiss", () => done(false)));
        if (!document.activeElement.closest(TAKING_KEYS) && !isFocusOnOtherControls()) retry.focus();
      });
    } finally {
      close?.();
    }
  }

  // For when the server is known to be back.
  retryNow() {
    this.element.querySelector(".retry")?.click();
  }

  put(kind, text, ...buttons) {
    const before = document.activeElement;
    const notice = html("div", { class: `notice ${kind}` }, html("p", { role: "alert" }, text), html("div", {}, buttons));
    this.element.append(notice);
    return () => {
      const hadFocus = notice.contains(document.activeElement);
      notice.remove();
      if (!hadFocus) return;
      before.focus({ preventScroll: true });
      if (document.activeElement === document.body) this.element.closest("[tabindex]").focus({ preventScroll: true });
    };
  }
}
