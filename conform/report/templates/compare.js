// Two targets side by side: for porting from one to the other, or as two versions of one framework.

// The findings of the two that show in these ops, sorted as `conform diff` sorts them.
function changesBetween(from, to, someOps) {
  const names = [from.name, to.name];
  const found = results.pairs.find(({ before, after }) => names.includes(before) && names.includes(after));
  const changes = found.before === from.name ? found : { ...found, new: found.fixed, fixed: found.new };
  const items = (list) => {
    const reasons = new Map(changes[list]);
    return findings.flatMap((finding) => {
      const shapes = finding.shapes.filter(({ op }) => someOps.includes(op));
      if (!reasons.has(finding.id) || !shapes.length) return [];
      const other = finding.target === from.name ? to.name : from.name;
      return { finding, shapes, other, reason: reasons.get(finding.id) };
    });
  };
  return Object.fromEntries(["new", "fixed", "unchanged", "untried"].map((list) => [list, items(list)]));
}

// What its cases did on the other target, unless they just passed. If none ran, why it is listed as it is.
function grounds({ shapes, other, reason }) {
  const verdicts = shapes
    .map(({ elsewhere }) => own(elsewhere, other))
    .filter((each) => isAllowed(each) || isDefect(each));
  if (!verdicts.length) return `No case of it ran on ${other}: ${reason}.`;
  if (verdicts.every((verdict) => verdict === "pass")) return "";
  const counts = [...Map.groupBy(verdicts, String)].map(([verdict, { length }]) =>
    verdicts.length > 1 ? `${verdict} (${length})` : verdict,
  );
  return `On ${other}: ${counts.join(", ")}.`;
}

function findingGroup(title, about, items, options = {}) {
  const row = (item) => {
    const made = findingRow(item.finding);
    made.remark.textContent = `${borrowed(item.finding, item.shapes)} ${grounds(item)}`.trim();
    return made;
  };
  return { title, about, ...options, count: items.length, body: element("div.list", items.map(row)) };
}

function portingGroups(from, to, changes) {
  const [a, b] = [from.name, to.name];
  const unlike = ({ shapes, other }) => shapes.some((shape) => differsOn(shape, [other]));
  return [
    findingGroup(`Wrong only on ${b}`, `Code that works on ${a} can meet these defects.`, changes.new, {
      tone: "bad",
    }),
    findingGroup(
      `Wrong only on ${a}`,
      `Code that relies on these defects will behave differently on ${b}.`,
      changes.fixed,
    ),
    findingGroup(
      "Wrong in different ways",
      "Both have a defect here, but some case passes on one of them, or fails in another way.",
      changes.unchanged.filter(unlike),
    ),
    findingGroup(
      "Wrong on both",
      "Both have the defect, and no case is known to tell them apart.",
      changes.unchanged.filter((item) => !unlike(item)),
      { open: false },
    ),
    findingGroup(
      "Never tried",
      "The other target does not support the case, or may have missed it.",
      changes.untried,
      { open: false },
    ),
  ];
}

function versionGroups(from, to, changes) {
  const [a, b] = [from.name, to.name].map(versioned);
  return [
    findingGroup("Regressions", `On ${b}, and not on ${a}.`, changes.new, { tone: "bad" }),
    findingGroup("Fixed", `On ${a}, and not on ${b}.`, changes.fixed, { tone: "good" }),
    findingGroup("Unchanged", "Both versions have a defect here.", changes.unchanged, { open: false }),
    findingGroup(
      "Never tried",
      "The other version does not support the case, or may have missed it. These are neither new nor fixed.",
      changes.untried,
      { open: false },
    ),
  ];
}

// `pairs` are those that may be chosen, the default first.
function comparisonView(pairs, labels, groupsOf) {
  const [controls, tiles, body] = [element("div.filters"), element("div.tiles"), element("div")];
  const changed = (changes) => {
    remember({ ...changes, id: "" });
    update();
  };
  const [fromMenu, toMenu, opMenu] = ["from", "to", "op"].map((name) =>
    element("select", { name, change: ({ target }) => changed({ [name]: target.value }) }),
  );
  const swap = element(
    "button",
    { type: "button", click: () => changed({ from: toMenu.value, to: fromMenu.value }) },
    "⇄ Swap",
  );
  fill(
    controls,
    element("label", labels[0], fromMenu),
    element("label", labels[1], toMenu),
    swap,
    element("label", "Op", opMenu),
  );

  function update() {
    const state = address();
    const fit = ([from, to]) => 2 * (from.name === state.get("from")) + (to.name === state.get("to"));
    const [from, to] = pairs.reduce((best, each) => (fit(each) > fit(best) ? each : best));
    const option = (picked) => (target) =>
      new Option(versioned(target.name), target.name, false, target === picked);
    fill(fromMenu, targets.filter((target) => pairs.some(([first]) => first === target)).map(option(from)));
    fill(
      toMenu,
      targets
        .filter((target) => pairs.some(([first, second]) => first === from && second === target))
        .map(option(to)),
    );
    const [op] = chosen("op", ops);
    fill(
      opMenu,
      new Option("Every op", ""),
      ops.map((each) => new Option(each, each, false, each === op)),
    );

    const someOps = op ? [op] : ops;
    const groups = [
      ...groupsOf(from, to, changesBetween(from, to, someOps)),
      ...supportGroups(from, to, someOps),
    ];
    const folds = groups.map(
      ({ title, about, count, open = true, body }) =>
        count > 0 &&
        element(
          "details.group",
          { open },
          element("summary", element("h2", title, " ", element("span.count", number(count))), dim(about)),
          body,
        ),
    );
    const tile = ({ title, count, tone, unknown, tiled = true }, place) => {
      const click = () => {
        folds[place].open = true;
        folds[place].scrollIntoView();
        folds[place].firstChild.focus({ preventScroll: true });
      };
      const figure = element(`b.${(count && tone) || "plain"}`, unknown ? "?" : number(count));
      return (
        tiled &&
        element(
          "button",
          { type: "button", disabled: !count, click },
          figure,
          element("span", unknown ? `${title}: not recorded` : title),
        )
      );
    };
    fill(tiles, groups.map(tile));
    fill(body, folds.some(Boolean) ? folds : note("No difference was found."));
  }
  return { parts: [controls, tiles, body], update };
}

const allPairs = targets.flatMap((from) => targets.filter((to) => to !== from).map((to) => [from, to]));
const isKin = ([from, to]) => frameworkOf(from.name) === frameworkOf(to.name);
// The latest step between two versions comes first.
const steps = results.pairs
  .filter(({ versions }) => versions)
  .map(({ before, after }) => [before, after].map(targetOf))
  .reverse();
const versionPairs = [...steps, ...steps.map((step) => step.toReversed())];

const portingView = () =>
  comparisonView(
    allPairs.toSorted((a, b) => isKin(a) - isKin(b)),
    ["From", "To"],
    portingGroups,
  );
const versionsView = () => comparisonView(versionPairs, ["Old", "New"], versionGroups);
