// The results, and the questions that the views ask of them.

async function unpack(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = letters.charCodeAt(place);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

const results = await unpack(document.getElementById("data").textContent);

// A name from the results may be "constructor", which every object seems to have.
const own = (object, name) => (object && Object.hasOwn(object, name) ? object[name] : undefined);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const total = (counts) => sum(Object.values(counts));
const distinct = (items) => [...new Set(items)];
const naturally = new Intl.Collator("en", { numeric: true }).compare;

const ops = results.ops.toSorted();
const targets = results.targets;
const targetNames = targets.map((target) => target.name);
const targetOf = (name) => targets.find((target) => target.name === name);
const checksOf = (tally) =>
  tally ? tally.passed + tally.defect + tally.unconfirmed + total(tally.dialect) : 0;
const frameworkOf = (name) => name.split(/==|[:@]/)[0];
const optionsOf = (name) => name.slice(frameworkOf(name).length).replace(/^==[^:@]*/, "");
const versioned = (name) =>
  name.includes("==") || !targetOf(name) ? name : `${name} ${targetOf(name).version}`;

// A wrong number that nothing warns of is the worst news, so these come first.
const gravity = ({ kind }) => ["gradient", "value"].indexOf(kind);
const findings = results.findings.toSorted(
  (a, b) => !b.entry - !a.entry || gravity(b) - gravity(a) || b.cases - a.cases,
);
for (const finding of findings) finding.shapes = [finding, ...finding.also];
const hasBaseline = Boolean(results.baseline) || findings.some((finding) => finding.entry);

const isDefect = (verdict) => results.kinds.includes(verdict);
const isAllowed = (verdict) => verdict === "pass" || verdict === "dialect";

// By the id of a shape, the targets that are known not to have its finding.
const spared = new Map();
for (const finding of findings) {
  const names = [];
  for (const shape of finding.shapes) spared.set(shape.id, names);
}
for (const pair of results.pairs) {
  for (const [id] of pair.new) spared.get(id).push(pair.before);
  for (const [id] of pair.fixed) spared.get(id).push(pair.after);
}

// Whether one of these targets ran the same case with another outcome, or ran apart and lacks the finding.
const differsOn = (shape, names) =>
  names.some((name) => {
    const verdict = own(shape.elsewhere, name);
    if (!verdict) return spared.get(shape.id).includes(name);
    return isAllowed(verdict) || (isDefect(verdict) && verdict !== shape.kind);
  });

// For each dialect or reason of a target, commonest first, the ops that met it.
function metBy(target, status) {
  const places = Object.entries(target.ops).flatMap(([op, tally]) =>
    Object.entries(tally[status]).map(([name, cases]) => ({ target: target.name, op, name, cases })),
  );
  return [...Map.groupBy(places, (place) => place.name)]
    .map(([name, shapes]) => ({
      target: target.name,
      name,
      shapes,
      cases: sum(shapes.map((place) => place.cases)),
      source: status === "dialect" ? (own(own(results.dialects, target.name), name) ?? "") : "",
    }))
    .sort((a, b) => b.cases - a.cases);
}

// Why an op has no checks on a target.
function absence(tally) {
  if (tally && total(tally.unsupported)) return "unsupported";
  return tally ? "no such op" : "not run";
}

function tallyWords(target, op) {
  const [tally, begun] = [own(target.ops, op), own(target.unfinished, op)];
  if (!tally) return begun === undefined ? "Not run." : `Stopped after ${counted(begun, "check")}.`;
  const some = (...parts) =>
    parts.filter(([count]) => count).map(([count, words]) => `${number(count)} ${words}`);
  const checks = some(
    [tally.passed, "passed"],
    [tally.defect, "failed"],
    [tally.unconfirmed, "unconfirmed"],
    [total(tally.dialect), "in a dialect"],
  );
  const besides = some([total(tally.unsupported), "unsupported"], [tally.not_run, "not run"]);
  const head = checks.length
    ? `${counted(checksOf(tally), "check")}: ${checks.join(", ")}.`
    : `No checks: ${absence(tally)}.`;
  return head + (besides.length ? ` Besides: ${besides.join(", ")}.` : "");
}
