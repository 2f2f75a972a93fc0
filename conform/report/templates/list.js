// The first view: the matrix, the filters, and the list of what passes them.

const plainRow = (...parts) => element("div.row", rowParts(...parts));
const opCounts = (places) =>
  between(
    places.map(({ op, cases }) => [op, "\u00a0", dim(number(cases))]),
    ", ",
  );
const alone = (item) => ({ ...item, shapes: [item] });

const metRow =
  (status) =>
  ({ target, name, source, shapes, cases }) =>
    plainRow(
      element(`span.chip.${status === "dialect" ? status : "absent"}`, status),
      element("b", target),
      [element("span", name), dim(withLinks(source)), element("small", opCounts(shapes))],
      dim(counted(cases, "case")),
    );

// Each item has `shapes`, the places (target, op and perhaps kind) at which it shows.
const STATUSES = {
  defect: { label: "Defects", items: findings, row: (finding) => findingRow(finding), kinds: true },
  fixed: {
    label: "Fixed",
    about: "Entries of the baseline whose cases all pass now.",
    items: results.fixed.map(alone),
    row: (each) =>
      plainRow(
        kindBadge(each.kind),
        placeOf(each),
        [element("code", each.entry), triggerWords(each)],
        element("span.good", "✓ fixed"),
      ),
    kinds: true,
  },
  unconfirmed: {
    label: "Unconfirmed",
    about:
      "Neither repeats nor the earlier cases made these fail again. They fail the run unless the baseline lists them.",
    items: results.unconfirmed.map(alone),
    row: (each) =>
      plainRow(kindBadge(each.kind), placeOf(each), [element("code", each.call), dim(each.detail)]),
    kinds: true,
  },
  dialect: {
    label: "Dialects",
    about:
      "Deliberate differences from the reference. What happens instead is checked, and they do not fail the run.",
    items: targets.flatMap((target) => metBy(target, "dialect")),
    row: metRow("dialect"),
  },
  unsupported: {
    label: "Unsupported",
    about:
      "Cases that a target has no API for, or cleanly refuses. They count neither as checks nor as passes.",
    items: targets.flatMap((target) => metBy(target, "unsupported")),
    row: metRow("unsupported"),
  },
};

const SEARCHED = [
  "id",
  "target",
  "op",
  "kind",
  "call",
  "trigger",
  "explanation",
  "native_trace",
  "script",
  "entry",
  "note",
  "link",
  "detail",
  "name",
  "source",
];
const FACETS = {
  target: targetNames,
  op: ops,
  kind: results.kinds.filter((kind) =>
    Object.values(STATUSES).some(({ items }) =>
      items.some(({ shapes }) => shapes.some((shape) => shape.kind === kind)),
    ),
  ),
};

function hasWords(item, words) {
  const text = () =>
    distinct([item, ...item.shapes])
      .flatMap((part) => SEARCHED.map((field) => part[field]))
      .join("\n")
      .toLowerCase();
  return words.every((word) => (item.text ??= text()).includes(word));
}

// A function that gives the shapes of an item that pass the filters, but for the `ignored` facets.
function sieve(status, ignored = []) {
  const [state, words] = [address(), searchWords()];
  const facets = Object.entries(FACETS)
    .map(([name, values]) => [name, chosen(name, values)])
    .filter(
      ([name, values]) =>
        values.length && !ignored.includes(name) && (name !== "kind" || STATUSES[status].kinds),
    );
  const [fresh, differ] = ["new", "differ"].map((name) => status === "defect" && state.has(name));
  const among = chosen("target", targetNames);
  const fits = (shape) =>
    facets.every(([name, values]) => values.includes(shape[name])) &&
    (!differ ||
      differsOn(shape, among.length > 1 ? among : [...targetNames, ...Object.keys(shape.elsewhere)]));
  return (item) => ((fresh && item.entry) || !hasWords(item, words) ? [] : item.shapes.filter(fits));
}

const currentStatus = () => chosen("status", Object.keys(STATUSES))[0] ?? "defect";

// A menu of checkboxes, each with the number of items that it would list.
function facetMenu(name, changed) {
  const options = FACETS[name].map((value) => ({
    value,
    box: element("input", { type: "checkbox", name, value }),
    count: dim(),
  }));
  const summary = element("summary");
  const menu = element(
    "details.facet",
    { name: "facet" },
    summary,
    element(
      "div",
      options.map(({ value, box, count }) => element("label", box, element("span", value), count)),
    ),
  );
  menu.addEventListener("change", () =>
    changed({ [name]: options.filter(({ box }) => box.checked).map(({ value }) => value) }),
  );
  menu.update = (status) => {
    const picked = chosen(name, FACETS[name]);
    const passing = sieve(status, [name]);
    const counts = Map.groupBy(
      STATUSES[status].items.flatMap((item) => distinct(passing(item).map((shape) => shape[name]))),
      String,
    );
    for (const { value, box, count } of options) {
      box.checked = picked.includes(value);
      count.textContent = counts.get(value)?.length ?? 0;
    }
    fill(
      summary,
      picked.length
        ? [dim(`${name} `), picked.length > 2 ? `${picked.length} chosen` : picked.join(", ")]
        : `Every ${name}`,
    );
    menu.classList.toggle("set", picked.length > 0);
    menu.hidden = name === "kind" && !(options.length && STATUSES[status].kinds);
  };
  return menu;
}

function flag(name, text, title, changed) {
  const box = element("input", {
    type: "checkbox",
    name,
    change: () => changed({ [name]: box.checked && "1" }),
  });
  const label = element("label.flag", { title }, box, text);
  label.update = (status) => {
    box.checked = address().has(name);
    label.hidden = status !== "defect";
  };
  return label;
}

function findingsView() {
  const matrix = matrixSection();
  const changed = (changes = {}) => {
    remember({ ...changes, id: "" });
    update();
    if (section.getBoundingClientRect().top < 0) section.scrollIntoView();
  };
  const controls = [
    ...Object.keys(FACETS).map((name) => facetMenu(name, changed)),
    hasBaseline && flag("new", "New only", "Findings that the baseline does not list", changed),
    (targets.length > 1 || findings.some(({ elsewhere }) => Object.keys(elsewhere).length)) &&
      flag(
        "differ",
        "Targets differ",
        "The same case has another outcome on another target, or on another of the chosen ones",
        changed,
      ),
  ].filter(Boolean);
  const search = searchBox("Search calls, triggers, errors, repros", changed);
  const clear = element("button", { type: "button" }, "Clear");
  clear.addEventListener("click", () =>
    changed({ target: "", op: "", kind: "", new: "", differ: "", q: "" }),
  );
  const [tabs, about, list] = [
    element("nav.statuses", { "aria-label": "Status" }),
    element("div.about"),
    element("div.list"),
  ];
  const shown = element("output.dim");
  // A link to a finding scrolls past the warning in the heading.
  const incomplete = !results.complete && element("b.warn", "⚠ Incomplete run");
  const filters = element("div.filters", { role: "search" }, controls, search, clear, shown, incomplete);
  const section = element(
    "section.listing",
    { tabindex: -1, "aria-label": "Findings" },
    filters,
    tabs,
    about,
    list,
  );
  const rows = new Map();

  function rowOf(item, status, shapes) {
    if (!rows.has(item)) rows.set(item, STATUSES[status].row(item));
    const row = rows.get(item);
    if (row.remark) row.remark.textContent = borrowed(item, shapes);
    return row;
  }

  function update() {
    const [state, status] = [address(), currentStatus()];
    const { items } = STATUSES[status];
    const passing = sieve(status);
    const linked = (item) => status === "defect" && item.shapes.some((shape) => shape.id === state.get("id"));
    const kept = items
      .map((item) => [item, passing(item)])
      .filter(([item, shapes]) => shapes.length || linked(item));
    kept.sort(([a, ofA], [b, ofB]) => ofB.includes(b) - ofA.includes(a));
    fill(
      list,
      kept.map(([item, shapes]) => rowOf(item, status, shapes)),
    );
    if (!kept.length)
      list.append(
        note(
          items.length
            ? "Nothing matches these filters."
            : status === "defect"
              ? "No defect was confirmed."
              : "There are none.",
        ),
      );
    shown.value = `${number(kept.length)} of ${number(items.length)}`;

    const tab = ([name, { label, items }]) => {
      const count = items.map(sieve(name)).filter((shapes) => shapes.length).length;
      const link = { href: href({ status: name, id: "" }), "aria-current": name === status && "true" };
      return element("a", link, label, " ", element("span.count", number(count)));
    };
    fill(
      tabs,
      Object.entries(STATUSES)
        .filter(([name, { items }]) => items.length || name === "defect" || name === status)
        .map(tab),
    );

    const [someTargets, someOps] = [chosen("target", targetNames), chosen("op", ops)];
    const cell = someTargets.length === 1 && someOps.length === 1;
    const lost =
      state.has("id") && !findings.some(({ shapes }) => shapes.some(({ id }) => id === state.get("id")));
    fill(
      about,
      lost && element("p.warn", "This report has no finding ", element("code", state.get("id")), "."),
      cell &&
        element(
          "p",
          element("b", `${someOps[0]} on ${someTargets[0]}. `),
          tallyWords(targetOf(someTargets[0]), someOps[0]),
        ),
      STATUSES[status].about && element("p.dim", STATUSES[status].about),
    );
    for (const control of controls) control.update(status);
    if (search.value !== (state.get("q") ?? "")) search.value = state.get("q") ?? "";
    const narrowed = status === "defect" && ["kind", "new", "differ", "q"].some((name) => state.has(name));
    const anywhere = sieve("defect", ["target", "op"]);
    matrix.update(narrowed && ((finding, op) => anywhere(finding).some((shape) => shape.op === op)));
  }

  return { parts: [matrix.section, section], update, layOut: matrix.layOut, goal: section };
}
