// The fragment holds all state, as in `#target=T&op=O&q=WORDS&id=ID`. `#ID` is short for `#id=ID`.

function address() {
  const fragment = location.hash.slice(1);
  return new URLSearchParams(!fragment || fragment.includes("=") ? fragment : `id=${fragment}`);
}

// The fragment with these changes. A value is a string or an array of them; an empty one takes its name away.
function href(changes, state = address()) {
  for (const [name, values] of Object.entries(changes)) {
    state.delete(name);
    for (const value of [values].flat().filter(Boolean)) state.append(name, value);
  }
  return `#${state}`;
}

const freshHref = (values) => href(values, new URLSearchParams());
const remember = (changes) => history.replaceState(null, "", href(changes));

// The values of one name that this report has. A link may come from another run.
const chosen = (name, values) =>
  address()
    .getAll(name)
    .filter((value) => values.includes(value));

const searchWords = () => (address().get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);

function searchBox(placeholder, changed) {
  const input = ({ target }) => {
    remember({ q: target.value, id: "" });
    changed();
  };
  const value = address().get("q");
  return element("input", { type: "search", name: "q", "aria-label": "Search", placeholder, value, input });
}
