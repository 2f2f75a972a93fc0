// One finding: its row, what opens under it, and its bug report.

const PYTHON =
  /("""[^]*?"""|#.*)|("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|\b(import|from|as|assert|raise|try|except|else|with|def|return|for|in|if|or|and|not|pass)\b/;

const highlighted = (script) =>
  script
    .split(PYTHON)
    .map((text, place) =>
      text && place % 4 ? element(`span.${["comment", "string", "keyword"][(place % 4) - 1]}`, text) : text,
    );

const kindBadge = (kind) => element("span.kind", { "data-kind": kind }, kind);

// What the same case does on other targets, as [class, words, target names], passes first.
function crossCheck({ elsewhere, kind }) {
  const groups = Map.groupBy(Object.keys(elsewhere), (name) => elsewhere[name]);
  const told = (verdict) => {
    if (verdict === "pass") return ["pass", "passes"];
    if (verdict === "dialect") return ["dialect", "is a declared dialect"];
    if (!isDefect(verdict)) return ["absent", `is ${verdict}`];
    return ["defect", verdict === kind ? "fails too" : `fails in another way (${verdict})`];
  };
  return [...groups]
    .sort(([a], [b]) => (b === "pass") - (a === "pass"))
    .map(([verdict, names]) => [...told(verdict), names]);
}

// Markdown in which the results' text stays text: a fence is longer than any run of backticks inside it.
function bugReport(shape) {
  const ticks = (text, least) =>
    "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
  const block = (language, text) => `${ticks(text, 3)}${language}\n${text.trimEnd()}\n${ticks(text, 3)}`;
  const code = (text) => {
    const [fence, gap] = [ticks(text, 1), text.includes("`") ? " " : ""];
    return fence + gap + text.replace(/\s+/g, " ") + gap + fence;
  };
  const named = (name) => code(versioned(name));
  const parts = [
    `# ${code(shape.op)}: ${shape.kind} defect in ${code(shape.call)}`,
    block("text", `${shape.explanation}\nTrigger: ${shape.trigger}`),
    "## To reproduce",
    "The script exits non-zero while the defect is there, and 0 once it is fixed.",
    block("python", shape.script),
    shape.native_trace.length > 0 && `## Native trace\n\n${block("text", shape.native_trace.join("\n"))}`,
    "## Versions",
    [
      `- Fails on ${named(shape.target)}.`,
      ...crossCheck(shape)
        .filter(([state]) => state !== "absent")
        .map(([, words, names]) => `- The same case ${words} on ${listed(names.map(named))}.`),
      `- Found by conform ${code(results.conform)} with seed ${results.seed}, as ${code(shape.id)}.`,
    ].join("\n"),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function findingBody(shape) {
  const link = freshHref({ id: shape.id });
  // From the page itself, so that it works when the page travels without its folder.
  const file = {
    href: `data:text/x-python;charset=utf-8,${encodeURIComponent(shape.script)}`,
    download: shape.repro.split("/").at(-1),
  };
  const elsewhere = crossCheck(shape).map(([state, words, names]) =>
    element(`span.chip.${state}`, `${words} on ${listed(names)}`),
  );
  return element(
    "div.body",
    element("p.explanation", shape.explanation),
    elsewhere.length > 0 && element("p.cross-check", dim("The same case "), between(elsewhere, " ")),
    Boolean(shape.entry) &&
      element(
        "p.entry",
        dim("In the baseline as ", element("code", shape.entry), ". "),
        between([shape.note, webLink(shape.link)].filter(Boolean), " "),
      ),
    element(
      "p.actions",
      copyButton("Copy repro", () => shape.script),
      copyButton("Copy bug report", () => bugReport(shape)),
      copyButton("Copy link", () => new URL(link, location.href).href),
      element("a.link", { href: link }, shape.id),
    ),
    element(
      "div.sides",
      evidence(shape),
      element(
        "div.proof",
        shape.native_trace.length > 0 && codeBox("Native trace", shape.native_trace.join("\n")),
        codeBox([element("span", shape.repro), element("a", file, "Download")], highlighted(shape.script)),
      ),
    ),
    shape.also.length > 0 && [
      element("h3", "The same cause also shows as"),
      element(
        "div.list",
        shape.also.map((each) => findingRow(each, true)),
      ),
    ],
  );
}

const rowParts = (badge, place, what, aside) => [
  badge,
  element("span.place", place),
  element("span.what", what),
  element("span.aside", aside),
];
const triggerWords = ({ trigger }) =>
  dim(trigger.split(/`([^`]+)`/).map((text, place) => (place % 2 ? element("code", text) : text)));
const placeOf = ({ op, target }) => [element("b", op), dim(target)];

// Why a finding is in a list of another op or kind, if only these of its shapes belong there.
function borrowed(finding, shapes) {
  if (!shapes.length || shapes.includes(finding)) return "";
  return `Also shows in ${listed(distinct(shapes.map(({ op, kind }) => `${op} (${kind})`)))}.`;
}

// Its body is drawn when it is first opened. `row.remark` is for the view to say why the row is listed.
function findingRow(shape, nested = false) {
  const aside = !nested && [
    hasBaseline && (shape.entry ? element("span.tag", "known") : element("span.tag.new", "new")),
    dim(counted(shape.cases, "case")),
    shape.also.length > 0 && element("small.dim", `shows in ${shape.also.length + 1} ways`),
  ];
  const remark = element("small.remark");
  const what = [element("code", shape.call), triggerWords(shape), remark];
  const summary = element("summary.row", rowParts(kindBadge(shape.kind), placeOf(shape), what, aside));
  const row = element(nested ? "details.shape" : "details.finding", { "data-id": shape.id }, summary);
  const draw = () => row.childElementCount > 1 || row.append(findingBody(shape));
  summary.addEventListener("click", () => {
    draw();
    if (!row.open || address().get("id") === shape.id) remember({ id: row.open ? "" : shape.id });
  });
  return Object.assign(row, { shape, draw, remark });
}

// Opens the finding with this id, or the shape inside one, and goes to it.
function reveal(id) {
  let goal = [...document.querySelectorAll(".finding")].find((row) =>
    row.shape.shapes.some((shape) => shape.id === id),
  );
  if (!goal) return false;
  goal.draw();
  goal = [goal, ...goal.querySelectorAll(".shape")].find((row) => row.shape.id === id);
  goal.draw();
  for (let fold = goal; fold; fold = fold.parentElement.closest("details")) fold.open = true;
  goal.scrollIntoView();
  goal.firstChild.focus({ preventScroll: true });
  return true;
}
