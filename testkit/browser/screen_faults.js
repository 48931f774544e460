// What a player could not read, reach or trust on the screen as it is. Evaluates to a function that lists it.
(touch) => {
  const faults = [];
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(visible);
  const box = (element) => element.getBoundingClientRect();
  const name = (element) =>
    `${element.localName}.${element.classList[0] ?? `(in .${element.closest("[class]")?.classList[0]})`} ` +
    `"${(element.getAttribute("aria-label") ?? element.textContent).trim().slice(0, 30)}"`;
  const styles = new Map();
  const style = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);

  function visible(element) {
    if (element.closest(".map-sheet, svg, noscript, .flights")) return false;
    let own = element;
    while (style(own).display === "contents") own = own.parentElement;
    if (!own.checkVisibility({ visibilityProperty: true })) return false;
    for (; own; own = own.parentElement) if (style(own).clipPath === "inset(50%)") return false;
    return true;
  }

  function isCutOff(element, rect) {
    for (const [from, to, axis, slack] of [
      ["left", "right", "overflowX", 1.5],
      ["top", "bottom", "overflowY", 4],
    ]) {
      let inner = rect;
      for (let outer = element; outer !== document.body; outer = outer.parentElement) {
        const overflow = style(outer)[axis];
        if (overflow !== "visible" && style(outer).display !== "contents") {
          const frame = box(outer);
          const outside = inner[from] < frame[from] - slack || inner[to] > frame[to] + slack;
          const scrolls = overflow === "auto" || overflow === "scroll";
          // A name may end in dots, and what scrolls needs room for a line.
          if (outside && (scrolls ? frame[to] - frame[from] < 28 : outer.localName !== "bdi")) return true;
          if (outside) inner = frame;
        }
        if (style(outer).position === "fixed") break;
      }
      if (from === "left" && (inner.left < -slack || inner.right > innerWidth + slack)) return true;
    }
    const button = style(element).position === "static" && element.closest(".button, .choice, .player");
    const spills = button && (rect.left < box(button).left - 1.5 || rect.right > box(button).right + 1.5);
    return spills && !element.closest("bdi");
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !visible(element)) continue;
    range.selectNode(texts.currentNode);
    const rect = box(range);
    if (rect.width === 0) continue;
    const size = Number.parseFloat(style(element).fontSize);
    if (size < 11.99) faults.push(`text of ${size.toFixed(1)} px: ${name(element)}`);
    if (isCutOff(element, rect)) faults.push(`cut off: ${name(element)}`);
  }

  const CONTROLS = "button, a[href], input, select, textarea, summary";
  for (const element of all("[title]")) {
    const control = element.closest(`${CONTROLS}, label`);
    // A tap on anything else shows its tooltip, except where a dialog would hide that.
    if (!control && scope === document.body) continue;
    const isItsName = (control === element || element.role === "img") && !/\p{L}/u.test(element.textContent);
    if (!isItsName && !(control ?? element.parentElement).textContent.includes(element.title))
      faults.push(`only in a tooltip: ${name(element)}`);
  }

  for (const control of touch ? all(CONTROLS) : []) {
    if (style(control).display === "inline") continue;
    const { width, height } = box(control.closest("label") ?? control);
    if (Math.min(width, height) < 31.5 || width * height < 39.5 ** 2)
      faults.push(`too small for a finger, ${Math.round(width)}×${Math.round(height)}: ${name(control)}`);
  }

  for (const element of all("*")) {
    if (style(element).pointerEvents !== "none") continue;
    if (element.textContent.trim() || style(element).backgroundColor !== "rgba(0, 0, 0, 0)")
      faults.push(`lets a tap through: ${name(element)}`);
  }

  const table = scope.querySelector(".table");
  if (table && document.activeElement === document.body) faults.push("the focus is on the page");
  // On a phone the chat is a page of its own.
  if (table && !scope.querySelector(".chat")) {
    for (const control of all(".map-controls button, .decision-buttons button, .dock-tabs button")) {
      const { x, y, width, height } = box(control);
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      const scrolledAway = control.closest(".map-controls") && table.matches("[data-finished=true], [data-past=true]");
      if (!control.contains(top) && !top?.closest(".toast") && !scrolledAway)
        faults.push(`covered or out of view: ${name(control)}`);
    }
    const map = table.querySelector(".map-window");
    const share = map && (Math.min(box(map).bottom, innerHeight) - Math.max(box(map).top, 0)) / innerHeight;
    if (map && share < 0.4 && table.matches("[data-finished=false][data-past=false]"))
      faults.push(`the map has ${Math.round(share * 100)}% of the height`);
  }
  return [...new Set(faults)];
};
