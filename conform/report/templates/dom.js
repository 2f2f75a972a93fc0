// Building blocks. Text only ever enters the page as text nodes and attribute values.

// element("a.big", {href}, "text", child, [more]). Children that are false, null or undefined are left out.
function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.className = classes.join(" ");
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (typeof value === "function") made.addEventListener(name, value);
      else if (value !== false && value != null) made.setAttribute(name, value);
    }
  }
  return fill(made, children);
}

function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return parent;
}

const NUMBERS = new Intl.NumberFormat("en");
const LISTS = new Intl.ListFormat("en-GB");
const number = (count) => NUMBERS.format(count);
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const listed = (names) => LISTS.format(names);
const dim = (...children) => element("span.dim", children);
const note = (...children) => element("p.note", children);
const between = (items, gap) => items.map((item, place) => (place ? [gap, item] : item));

// Anything but a web address stays text, since following `javascript:` or `data:` would run it.
function webLink(text) {
  const web = /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);
  return web ? element("a", { href: text, target: "_blank", rel: "noopener noreferrer" }, text) : text;
}

const withLinks = (text) => text.split(/(\bhttps?:\/\/[^\s<>"']*[^\s<>"'.,;:)])/).map(webLink);

function table(headings, rows, className = "plain") {
  const head = element(
    "thead",
    element(
      "tr",
      headings.map((text) => element("th", { scope: "col" }, text)),
    ),
  );
  const line = ([first, ...rest]) =>
    element(
      "tr",
      element("th", { scope: "row" }, first),
      rest.map((cell) => element("td", cell)),
    );
  return element("div.scroll", element(`table.${className}`, head, element("tbody", rows.map(line))));
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP has no `navigator.clipboard`.
    const put = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", put, { once: true });
    const done = document.execCommand("copy");
    document.removeEventListener("copy", put);
    return done;
  }
}

function copyButton(label, textOf) {
  const button = element("button", { type: "button", "aria-live": "polite" }, label);
  button.addEventListener("click", async () => {
    button.style.minWidth = `${button.offsetWidth}px`;
    button.textContent = (await copy(textOf())) ? "✓ Copied" : "✗ Not copied";
    setTimeout(() => (button.textContent = label), 1500);
  });
  return button;
}

const codeBox = (bar, ...code) =>
  element("div.code", element("div.bar", bar), element("pre", element("code", code)));

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

// Makes rows of cells one stop for Tab, with the arrow keys moving inside it.
function roam(box, rows, first = rows[0]?.[0]) {
  for (const cell of rows.flat()) cell.tabIndex = cell === first ? 0 : -1;
  box.addEventListener("focusin", ({ target }) => {
    if (!rows.some((row) => row.includes(target))) return;
    first.tabIndex = -1;
    (first = target).tabIndex = 0;
  });
  box.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    const row = rows.findIndex((cells) => cells.includes(event.target));
    if (!step || row < 0 || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [next, column] = [rows[row + step[0]] ?? [], rows[row].indexOf(event.target) + step[1]];
    (next[column] ?? (step[0] ? next.at(-1) : null))?.focus();
  });
}
