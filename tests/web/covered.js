// Of the elements that a selector finds, describes each that is off the screen, cut short or under something else.
(selector) => {
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  for (const element of document.querySelectorAll(selector)) {
    if (!element.checkVisibility()) continue;
    const { left, top, width, height } = element.getBoundingClientRect();
    const name = element.ariaLabel ?? (element.textContent || element.id);
    // Cards overlap, as they do in a hand, but each must show the corner with its rank and suit.
    const [across, down] = element.matches(".card") ? [[0.06, 0.24], [0.06, 0.94]] : [[0.15, 0.5, 0.85], [0.15, 0.85]];
    const found = across.flatMap((x) => down.map((y) => document.elementFromPoint(left + x * width, top + y * height)));
    const over = found.find((each) => !element.contains(each));
    if (over !== undefined) faults.push(`${name} is ${over ? `under ${over.outerHTML.slice(0, 60)}` : "off the screen"}`);
    if (element.scrollWidth > Math.ceil(width) + 1) faults.push(`${name} is cut short`);
  }
  return faults;
};
