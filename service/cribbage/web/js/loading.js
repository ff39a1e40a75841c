// The page says that it has not loaded until main.js takes that back, so it says so even if this file fails too.
// This is no module, since it must run before the other files are asked for.

addEventListener(
  "error",
  ({ target }) => {
    if (target.matches?.('[src^="web/js/"], [href^="web/css/"]')) document.documentElement.classList.add("broken");
  },
  { capture: true },
);

// The link alone would lose what follows # in the address.
addEventListener("click", (event) => {
  if (event.target.id !== "reload") return;
  event.preventDefault();
  location.reload();
});
