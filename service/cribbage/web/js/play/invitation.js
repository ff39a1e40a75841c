// The link that seats a friend. Its secrets follow the #, so they reach no server's log.

import { copier } from "../common/copying.js";
import { button, byId, fill } from "../common/dom.js";
import { giveFocusBack } from "./focus.js";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

const dialog = byId("invitation-dialog");
const field = byId("invitation");

export const invitationTo = (token, key) => new URL(`#join?${new URLSearchParams({ token, key })}`, location.href).href;

// What a call must carry, or null if part of the link is missing.
export function readInvitation(parameters) {
  const [token, key] = [parameters.get("token"), parameters.get("key")];
  return token && key ? { token, seat_key: key } : null;
}

// With no link, the last one is wiped from the page.
export function offerInvitation(link = "") {
  byId("invite").hidden = !link;
  if (field.value !== link) field.value = link;
  if (!link) dialog.close();
}

export function showInvitation() {
  const share = () => navigator.share({ title: "A game of cribbage", url: field.value }).catch(() => {}); // it rejects when called off
  const [copy, copied] = copier("Copy the link", () => field.value);
  copy.classList.add("primary");
  fill(byId("invitation-sending"), copy, navigator.share && button("Share", share), copied);
  dialog.showModal();
  copy.focus();
}

byId("only-here").hidden = !LOOPBACK.test(location.hostname);
byId("invite").addEventListener("click", showInvitation);
field.addEventListener("focus", () => field.select());
dialog.addEventListener("close", () => {
  fill(byId("invitation-sending")); // where there is no clipboard, this shows the link
  giveFocusBack();
});
