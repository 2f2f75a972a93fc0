// What ran: how to repeat it, on which versions, and which features its cases had.

const BRIEF = new Intl.NumberFormat("en", {
  notation: "compact",
  maximumFractionDigits: 0,
  roundingMode: "floor",
});

function runView() {
  const facts = {
    conform: results.conform,
    Seed: results.seed,
    Time: `${number(results.seconds)} s, ${Math.round(100 * results.triage_share)}% of it in triage`,
    Tensors: results.size,
    Baseline: results.baseline || "none",
    Complete: results.complete ? "yes" : "no",
  };
  const columns = {
    Passed: (tally) => tally.passed,
    Failed: (tally) => tally.defect,
    Unconfirmed: (tally) => tally.unconfirmed,
    Dialect: (tally) => total(tally.dialect),
    Unsupported: (tally) => total(tally.unsupported),
    "Not run": (tally) => tally.not_run,
  };
  const row = ({ name, version, checks, structures, ops }) => {
    const tallies = Object.values(ops);
    const counts = Object.values(columns).map((count) => sum(tallies.map(count)));
    return [name, version, ...[tallies.filter(checksOf).length, structures, checks, ...counts].map(number)];
  };
  const parts = [
    element("h2", "This run"),
    Boolean(results.command) &&
      element(
        "div.command",
        codeBox(
          [element("span", "Repeat it"), copyButton("Copy command", () => results.command)],
          results.command,
        ),
      ),
    element(
      "dl.facts",
      Object.entries(facts).map(([name, value]) => [element("dt", name), element("dd", value)]),
    ),
    element("h2", "Targets"),
    element(
      "p.dim",
      "A check is a case that ran and was judged. Unsupported cases are not checks, nor are those left out because they lie in the trigger of a crash or hang.",
    ),
    table(
      ["Target", "Version", "Ops", "Structures", "Checks", ...Object.keys(columns)],
      targets.map(row),
      "plain.numbers",
    ),
  ];
  return { parts };
}

const coveredOps = Object.keys(results.coverage)
  .filter((op) => total(results.coverage[op]))
  .sort();

function coverageView() {
  const reach = Map.groupBy(
    coveredOps.flatMap((op) => Object.keys(results.coverage[op])),
    String,
  );
  // A zero among the features that most ops reached is the likeliest to be a hole.
  const features = [...reach.keys()].sort(
    (a, b) => reach.get(b).length - reach.get(a).length || naturally(a, b),
  );
  const cell = (count = 0) =>
    count
      ? element(
          `td.digits${Math.min(`${count}`.length, 4)}`,
          { title: count > 999 && number(count) },
          BRIEF.format(count),
        )
      : element("td", "0");
  const lines = features.map((feature) =>
    element(
      "tr",
      element("th", { scope: "row" }, feature),
      coveredOps.map((op) => cell(own(results.coverage[op], feature))),
    ),
  );
  const head = element(
    "thead",
    element(
      "tr",
      element("td"),
      coveredOps.map((op) => element("th", { scope: "col" }, element("span", op))),
    ),
  );
  const shown = element("output.dim");
  const search = searchBox("Search features, such as dtype or empty", update);
  function update() {
    const words = searchWords();
    features.forEach(
      (feature, place) =>
        (lines[place].hidden = !words.every((word) => feature.toLowerCase().includes(word))),
    );
    shown.value = `${lines.filter((line) => !line.hidden).length} of ${lines.length}`;
    search.value = address().get("q") ?? "";
  }
  const parts = [
    element("div.filters", { role: "search" }, search, shown),
    element(
      "p.dim",
      "How many generated cases of each op had each feature. A 0 is a hole, unless the op cannot have the feature. Features that most ops reached come first.",
    ),
    element(
      "div.scroll.heat",
      { tabindex: 0, role: "region", "aria-label": "Cases by feature and op" },
      element("table", head, element("tbody", lines)),
    ),
  ];
  return { parts, update };
}
