// The targets, and the matrix of ops by targets.

const OP_WIDTH = 150;
const CELL_WIDTH = 70;
const LEAST_ROWS = 8;
// The percentage of failing checks from which a cell has its deepest colour. Against a baseline, any new
// finding gives it that.
const HOTTEST = 40;

const LEGEND = {
  defect: `${hasBaseline ? "new " : ""}findings that show in the op, and the share of its checks that fail`,
  known: "findings, all in the baseline",
  elsewhere: "checks fail, and findings of other ops explain them",
  unconfirmed: "a failure did not recur alone",
  dialect: "passes, with a declared dialect",
  pass: "passes",
  absent: "no such op, or unsupported",
  unrun: "not run, or not finished",
};

function stateOf(tally, here) {
  if (here.length) return here.every((finding) => finding.entry) ? "known" : "defect";
  if (!checksOf(tally)) return absence(tally) === "not run" ? "unrun" : "absent";
  if (tally.defect) return "elsewhere";
  if (tally.unconfirmed) return "unconfirmed";
  return total(tally.dialect) ? "dialect" : "pass";
}

function matrixCell(target, op, here) {
  const tally = own(target.ops, op);
  const state = stateOf(tally, here);
  const fresh = here.filter((finding) => !finding.entry).length;
  const share = (100 * tally?.defect) / checksOf(tally);
  const count =
    here.length > 0 && counted(here.length, "finding") + (hasBaseline ? `, ${fresh} new. ` : ". ");
  const words = [element("b", `${op} on ${target.name}. `), count, tallyWords(target, op)];
  const link = element(
    `a.${state}`,
    here.length > 0 && element("b", `${fresh || here.length}`),
    share > 0 && element("small", share < 1 ? "<1%" : `${Math.floor(share)}%`),
  );
  link.style.setProperty("--heat", hasBaseline ? 1 : Math.min(Math.sqrt((share || 0) / HOTTEST), 1));
  link.ariaLabel = element("p", words).textContent;
  const status = {
    unconfirmed: state,
    dialect: state,
    absent: tally && total(tally.unsupported) > 0 && "unsupported",
  }[state];
  return {
    target,
    op,
    here,
    state,
    words,
    link,
    goal: { target: target.name, op: state !== "elsewhere" && op, status, id: "" },
  };
}

function targetTotal(target) {
  const mine = findings.filter((finding) => finding.target === target.name);
  const fresh = mine.filter((finding) => !finding.entry).length;
  const state = fresh ? "defect" : mine.length ? "known" : target.checks ? "pass" : "unrun";
  const words = {
    defect: hasBaseline ? `${fresh} new of ${mine.length}` : counted(fresh, "finding"),
    known: `${mine.length} known`,
    pass: "no findings",
    unrun: "nothing ran",
  };
  const link = {
    href: freshHref({ target: target.name }),
    title: `${versioned(target.name)}: ${counted(target.checks, "check")}`,
  };
  return element(`a.chip.${state}`, link, element("b", target.name), " ", words[state]);
}

// `torch:cuda:compile` is too wide for a column, so what follows the framework's name goes under it.
function columnHeading({ name, version }) {
  const options = optionsOf(name)
    .split(/:|(?=@)/)
    .filter(Boolean);
  return element(
    "th",
    { scope: "col", title: versioned(name) },
    element("span", frameworkOf(name)),
    element("small.dim", version.split("+")[0]),
    options.map((text) => element("small", text)),
  );
}

// `update(passes)` follows the filters: it marks the chosen cells, and fades those with no finding that passes.
function matrixSection() {
  const byTarget = Map.groupBy(findings, (finding) => finding.target);
  const rows = ops.map((op) => ({
    op,
    link: element("a", op),
    cells: targets.map((target) =>
      matrixCell(
        target,
        op,
        (byTarget.get(target.name) ?? []).filter((finding) =>
          finding.shapes.some((shape) => shape.op === op),
        ),
      ),
    ),
  }));
  const cells = rows.flatMap((row) => row.cells);
  const lines = rows.map((row) =>
    element(
      "tr",
      element("th", { scope: "row" }, row.link),
      row.cells.map(({ link }) => element("td", link)),
    ),
  );
  const tables = element("div.matrix");
  const width = OP_WIDTH + CELL_WIDTH * targets.length;
  tables.style.setProperty("--width", `${width}px`);
  roam(
    tables,
    rows.map((row) => [row.link, ...row.cells.map(({ link }) => link)]),
    cells[0]?.link,
  );

  // The matrix is cut into tables that stand side by side where there is room.
  function layOut() {
    const room = document.querySelector("main").clientWidth;
    const count = Math.max(Math.min(Math.floor(room / width), Math.ceil(lines.length / LEAST_ROWS)), 1);
    tables.classList.toggle("wide", width > room);
    if (count === tables.childElementCount) return;
    const cut = (part) => Math.ceil((part * lines.length) / count);
    const head = () => element("thead", element("tr", element("td"), targets.map(columnHeading)));
    fill(
      tables,
      Array.from({ length: count }, (_, part) =>
        element("table", head(), element("tbody", lines.slice(cut(part), cut(part + 1)))),
      ),
    );
  }

  const tally = element("p.tally", dim("Choose a cell to list what was found there."));
  for (const type of ["pointerover", "focusin"]) {
    tables.addEventListener(type, ({ target }) => {
      const cell = cells.find(({ link }) => link.contains(target));
      if (cell) fill(tally, cell.words);
    });
  }

  function update(passes) {
    const [someTargets, someOps] = [chosen("target", targetNames), chosen("op", ops)];
    for (const { op, link } of rows) link.href = href({ op, target: "", id: "" });
    for (const { target, op, here, link, goal } of cells) {
      link.href = href(goal);
      link.ariaCurrent = someTargets.includes(target.name) && someOps.includes(op) ? "true" : null;
      link.classList.toggle("faded", Boolean(passes) && !here.some((finding) => passes(finding, op)));
    }
  }

  const states = Object.keys(LEGEND).filter((state) => cells.some((cell) => cell.state === state));
  const legend = element(
    "ul.legend",
    states.map((state) => element("li", element(`span.${state}`), LEGEND[state])),
  );
  const section = element(
    "section",
    { "aria-label": "Ops by target", class: hasBaseline && "baselined" },
    element("div.targets", targets.map(targetTotal)),
    tables,
    tally,
    legend,
  );
  return { section, layOut, update };
}
