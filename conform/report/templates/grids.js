// A finding's tensors, and the links from each element of a result to the input element that it holds.

// About how many characters a line of a grid may take, counting two for each cell's padding.
const LINE = 64;
const NO_RESULT = {
  crash: "the process dies",
  hang: "the process hangs",
  "rejects-valid": "raises an error",
};

function unravel(flat, shape) {
  const index = [];
  for (const size of shape.toReversed()) {
    index.unshift(flat % size);
    flat = Math.floor(flat / size);
  }
  return index;
}

const subscript = ({ name, shape }, flat) => (shape.length ? `${name}[${unravel(flat, shape)}]` : name);

// One table for each plane of the last two axes. A long last axis is folded over several lines.
function planes({ shape }, spots) {
  const fitting = LINE / (Math.max(...spots.map(({ text }) => text.length), 3) + 2);
  const fold = fitting >= 10 ? 10 : 5;
  const folded = shape.at(-1) > Math.max(fitting, fold);
  const width = folded ? fold : (shape.at(-1) ?? 1);
  const labelled = folded || shape.length > 1;
  const columns = Array.from({ length: width }, (_, column) =>
    element("th", `${folded ? "+" : ""}${column}`),
  );
  const [tables, lines] = [[], []];
  let line;
  for (const { flat, cell } of spots) {
    const index = unravel(flat, shape);
    const column = (index.at(-1) ?? 0) % width;
    if (!line || (shape.length > 2 && !index.at(-1) && !index.at(-2))) {
      const caption = shape.length > 2 && element("caption", `[${index.slice(0, -2)},:,:]`);
      const ruler = element(
        "tr",
        labelled && element("td"),
        columns.map((heading) => heading.cloneNode(true)),
      );
      tables.push(element("table", caption, shape.length > 0 && element("thead", ruler), element("tbody")));
    }
    if (!line || !column) {
      const label = [...index.slice(-2, -1), ...(folded ? [index.at(-1) - column] : [])].join(", ");
      const skipped = Array.from({ length: column }, () => element("td.skipped", "…"));
      line = element("tr", labelled && element("th", { scope: "row" }, label), skipped);
      tables.at(-1).tBodies[0].append(line);
      lines.push([]);
    }
    line.append(cell);
    lines.at(-1).push(cell);
  }
  const box = element("div.planes", tables);
  roam(box, lines, spots.find((spot) => spot.wrong)?.cell);
  return box;
}

// `role` is input, expected or actual. Each element that is drawn joins `spots`.
function figure(role, grid, other, spots) {
  const { name, dtype, shape, cells, start = 0, wrong = [], sources = [] } = grid;
  const mine = cells.map((text, place) => {
    const [flat, differs] = [start + place, wrong.includes(place)];
    const label = `${subscript(grid, flat)}${differs ? " differs" : ""}`;
    const cell = element("td.cell", { title: label }, differs ? element("mark", text) : text);
    return { role, grid, other, flat, text, cell, wrong: differs, source: sources[place] };
  });
  spots.push(...mine);
  const trait = (text, differs) => element(differs ? "mark" : "span", text);
  const [retyped, reshaped] = other ? [other.dtype !== dtype, `${other.shape}` !== `${shape}`] : [];
  const size = shape.reduce((product, length) => product * length, 1);
  return element(
    `figure.${role}`,
    element(
      "figcaption",
      role !== "input" && `${role} `,
      between(
        [
          element("b", name),
          trait(dtype, retyped),
          trait(shape.length ? `[${shape.join(", ")}]` : "0-D", reshaped),
        ],
        " ",
      ),
      role === "actual" &&
        other &&
        !retyped &&
        !reshaped &&
        !wrong.length &&
        element("span.good", " ✓ right"),
    ),
    cells.length ? planes(grid, mine) : element("p.none", "no elements"),
    cells.length > 0 &&
      cells.length < size &&
      element(
        "small.dim",
        `${number(cells.length)} of ${number(size)} elements, from ${subscript(grid, start)} on`,
      ),
  );
}

function pair({ expected, actual }, kind, spots) {
  const side = (role, grid, other, absent) =>
    grid
      ? figure(role, grid, other, spots)
      : element(`figure.${role}`, element("figcaption", role), element("p.none", absent));
  return element(
    "div.pair",
    side("expected", expected, actual, "an error"),
    side("actual", actual, expected, own(NO_RESULT, kind) ?? "no tensor"),
  );
}

const holds = (spot, input) => spot.source?.[0] === input.grid.name && spot.source[1] === input.flat;

// Lights up what an element is linked with, and says so in words.
function trace(spot, spots, inputs) {
  for (const { cell } of spots) cell.classList.remove("pointed", "lit", "wanted");
  const sample = ({ grid, flat }) => element("code", subscript(grid, flat));
  if (spot.role === "input") {
    spot.cell.classList.add("pointed");
    const words = [sample(spot), " is ", element("code", spot.text), "."];
    for (const [role, light, lead] of [
      ["expected", "wanted", " Expected at "],
      ["actual", "lit", " Found at "],
    ]) {
      const holders = spots.filter((each) => each.role === role && holds(each, spot));
      for (const { cell } of holders) cell.classList.add(light);
      const more = holders.length > 4 && ` and ${holders.length - 4} more`;
      if (holders.length) words.push(lead, between(holders.slice(0, 4).map(sample), ", "), more, ".");
    }
    return words;
  }
  const aligned = `${spot.other?.shape}` === `${spot.grid.shape}`;
  const twin = aligned && spots.find((each) => each.grid === spot.other && each.flat === spot.flat);
  const [expected, actual] = spot.role === "expected" ? [spot, twin] : [twin, spot];
  const tell = (each, light) => {
    each.cell.classList.add("pointed");
    const grid = inputs.find(({ name }) => name === each.source?.[0]);
    const drawn = spots.find((input) => input.role === "input" && holds(each, input));
    drawn?.cell.classList.add(light);
    const origin = grid && [
      ", from ",
      element(`code.${light}`, subscript(grid, each.source[1])),
      !drawn && " (not drawn)",
    ];
    return [element("code", each.text), origin];
  };
  if (!actual) return [sample(spot), " should be ", tell(expected, "wanted"), "."];
  const words = [sample(spot), " is ", tell(actual, "lit")];
  if (expected && (actual.wrong || actual.text !== expected.text)) {
    return [
      words,
      actual.wrong ? "; expected " : ", which is allowed, as is ",
      tell(expected, "wanted"),
      ".",
    ];
  }
  if (expected) expected.cell.classList.add("pointed");
  return [words, expected ? ", as expected." : "."];
}

// Scrolls a grid, and not the page, until it shows the cell.
function bringIn(frame, cell) {
  if (!cell) return;
  const [outer, inner] = [frame, cell].map((each) => each.getBoundingClientRect());
  const shift = (low, high) =>
    inner[low] < outer[low] || inner[high] > outer[high]
      ? (inner[low] + inner[high] - outer[low] - outer[high]) / 2
      : 0;
  frame.scrollBy(shift("left", "right"), shift("top", "bottom"));
}

function evidence({ inputs, comparisons, kind }) {
  if (!inputs.length && !comparisons.length) return null;
  const spots = [];
  const readout = element("p.readout", { "aria-live": "polite" });
  const box = element(
    "div.evidence",
    inputs.length > 0 && [
      element("h3", "Inputs"),
      element(
        "div.inputs",
        inputs.map((grid) => figure("input", grid, null, spots)),
      ),
    ],
    comparisons.length > 0 && [
      element("h3", "Expected and actual"),
      element(
        "div.pairs",
        comparisons.map((each) => pair(each, kind, spots)),
      ),
    ],
    spots.length > 0 && readout,
  );
  function show(spot, pointed) {
    if (!spot) return;
    fill(readout, trace(spot, spots, inputs));
    // The grid under the pointer must stay where it is.
    for (const frame of box.querySelectorAll(".planes")) {
      if (!frame.contains(pointed))
        bringIn(frame, frame.querySelector(".pointed, .lit") ?? frame.querySelector(".wanted"));
    }
  }
  for (const type of ["pointerover", "focusin"]) {
    box.addEventListener(type, ({ target }) =>
      show(
        spots.find(({ cell }) => cell.contains(target)),
        target,
      ),
    );
  }
  if (spots.some(({ source }) => source))
    fill(readout, dim("Point at an element to see where it comes from."));
  requestAnimationFrame(() =>
    show(
      spots.find((spot) => spot.role === "actual" && spot.wrong),
      null,
    ),
  );
  return box;
}
