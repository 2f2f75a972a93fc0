// What targets support, as groups of a comparison.

const opList = (some, all) =>
  some.length > 3 && some.length === all.length ? `all ${all.length} ops` : some.join(", ");

// What one of the two has and the other lacks: ops, dtypes, dialects and other features.
function supportGroups(from, to, someOps) {
  const both = [
    [from, to],
    [to, from],
  ];
  const ran = (target, op) => checksOf(own(target.ops, op)) > 0;
  const shared = someOps.filter((op) => ran(from, op) && ran(to, op));
  const tableGroup = (title, about, headings, rows, count = rows.length) => ({
    title,
    about,
    count,
    body: table(headings, rows),
  });
  const gaps = both.flatMap(([has, lacks]) => {
    const missing = someOps.filter((op) => ran(has, op) && !ran(lacks, op));
    return [...Map.groupBy(missing, (op) => absence(own(lacks.ops, op)))].map(([why, some]) => ({
      has,
      lacks,
      why,
      some,
    }));
  });
  const unrun = gaps.filter(({ why }) => why === "not run");
  const opGroup = (title, about, some) =>
    tableGroup(
      title,
      about,
      ["Ran on", "But", "Ops"],
      some.map(({ has, lacks, why, some }) => [has.name, `${why} on ${lacks.name}`, some.join(", ")]),
      sum(some.map(({ some }) => some.length)),
    );

  const recorded = shared.filter((op) => [from, to].every((target) => total(target.ops[op].dtypes)));
  const dtypes = results.dtypes
    .map((dtype) => [
      dtype,
      ...both.map(([has, lacks]) =>
        recorded.filter((op) => has.ops[op].dtypes[dtype] && !lacks.ops[op].dtypes[dtype]),
      ),
    ])
    .filter(([, left, right]) => left.length + right.length)
    .map(([dtype, ...sides]) => [
      element("code", dtype),
      ...sides.map((some) => opList(some, recorded) || dim("–")),
    ]);

  const oneSided = (status) =>
    both.flatMap(([has, lacks]) =>
      metBy(has, status)
        .map((met) => ({
          ...met,
          some: met.shapes
            .map(({ op }) => op)
            .filter((op) => shared.includes(op) && !own(lacks.ops[op][status], met.name)),
        }))
        .filter(({ some }) => some.length)
        .map(({ name, source, some }) => [
          has.name,
          [name, element("small.dim", withLinks(source))],
          opList(some.sort(), shared),
        ]),
    );
  return [
    tableGroup(
      "Dialects",
      "Deliberate differences from the reference that only one of the two has.",
      ["Only on", "Dialect", "Ops"],
      oneSided("dialect"),
    ),
    opGroup(
      "Missing ops",
      "Ops that only one of the two has.",
      gaps.filter(({ why }) => why !== "not run"),
    ),
    {
      ...tableGroup(
        "Dtypes",
        "The ops in which a dtype ran on one of the two, and never on the other.",
        ["Dtype", `Only on ${from.name}`, `Only on ${to.name}`],
        dtypes,
      ),
      unknown: shared.length > 0 && !recorded.length,
    },
    tableGroup(
      "Unsupported",
      "Reasons for which only one of the two refuses some cases of an op.",
      ["Only on", "Reason", "Ops"],
      oneSided("unsupported"),
    ),
    {
      ...opGroup(
        "Ops not compared",
        "These ran on one of the two only, so nothing is known of how they differ.",
        unrun,
      ),
      tiled: unrun.length > 0,
    },
  ];
}
