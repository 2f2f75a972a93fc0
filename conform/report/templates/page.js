// Shows the view that the address names, and handles the keys and the theme.

const VIEWS = [
  { name: "", label: "Findings", make: findingsView },
  allPairs.length > 0 && { name: "porting", label: "Porting", make: portingView },
  versionPairs.length > 0 && { name: "versions", label: "Versions", make: versionsView },
  coveredOps.length > 0 && { name: "coverage", label: "Coverage", make: coverageView },
  { name: "run", label: "Run", make: runView },
].filter(Boolean);

const main = document.querySelector("main");
let current;

for (const view of VIEWS) view.tab = element("a", { href: freshHref({ view: view.name }) }, view.label);
fill(
  document.getElementById("views"),
  VIEWS.map(({ tab }) => tab),
);

function follow() {
  const state = address();
  const view = VIEWS.find(({ name }) => name === state.get("view")) ?? VIEWS[0];
  view.made ??= view.make();
  if (view !== current) fill(main, view.made.parts);
  current = view;
  for (const each of VIEWS) each.tab.ariaCurrent = each === view ? "page" : null;
  view.made.layOut?.();
  view.made.update?.();
  if (reveal(state.get("id")) || !state.size || !view.made.goal) return;
  view.made.goal.scrollIntoView();
  view.made.goal.focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  const menu = document.querySelector(".facet[open]");
  if (menu && !menu.contains(event.target)) menu.open = false;
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // The browser would do nothing for a link to the address that is already shown.
  event.preventDefault();
  if (link.hash !== location.hash) history.pushState(null, "", link.getAttribute("href"));
  follow();
});

function step(by) {
  const rows = [...main.querySelectorAll("summary.row")].filter((row) => row.checkVisibility());
  const here = rows.indexOf(document.activeElement.closest(".finding, .shape")?.firstChild);
  rows[here < 0 ? 0 : here + by]?.focus();
}

const KEYS = {
  "/": () => main.querySelector("[type=search]")?.focus(),
  "?": () => document.getElementById("keys").togglePopover(),
  j: () => step(1),
  k: () => step(-1),
};

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("[type=search], select");
  const menu = document.querySelector(".facet[open]");
  if (event.key === "Escape" && menu) {
    menu.open = false;
    menu.firstChild.focus();
  } else if (["Escape", "Enter"].includes(event.key) && event.target.matches("[type=search]")) {
    event.preventDefault();
    event.target.blur();
  } else if (own(KEYS, event.key) && !(typing || event.ctrlKey || event.metaKey || event.altKey)) {
    event.preventDefault();
    KEYS[event.key]();
  }
});

document.getElementById("theme").addEventListener("click", () => {
  const { style } = document.documentElement;
  const dark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
});

addEventListener("hashchange", follow);
addEventListener("resize", () => current.made.layOut?.());
follow();
main.ariaBusy = null;
