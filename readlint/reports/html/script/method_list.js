// The list of all methods, with its filters and its order.

const FILTERS = {
  fails: ["Failures", fails],
  warning: ["Warnings", (method) => method.status === "warning"],
  excused: ["Already unreadable", (method) => method.status === "excused"],
  suppressed: ["Suppressed", (method) => method.status === "suppressed"],
  worse: ["Worse", (method) => method.move === "worse"],
  better: ["Better", (method) => method.move === "better"],
  new: ["New", (method) => method.move === "new"],
};
const SORT_KEYS = {
  score: (method) => method.score,
  name: (method) => method.name.toLowerCase(),
  lines: lengthOf,
  changes: (method) => method.past?.changes ?? 0,
};
const GRAVITY = { fails: 0, warning: 1 };
const FROM_THE_TOP = { "list-rows": null };

function methodList() {
  const { q: query = "", package: folder, show, sort = "" } = currentState();
  const inFolder = methodsInScope().filter((each) => !folder || each.file.folder === folder);
  const { whole, partial } = search(inFolder, query);
  const found = [...whole, ...partial];
  const isShown = Object.hasOwn(FILTERS, show) ? FILTERS[show][1] : () => true;
  const listed =
    sortedBy(sort, found.filter(isShown)) ??
    [whole, partial].flatMap((group) => worstFirst(group.filter(isShown)));
  const count = `${grouped(listed.length)} of ${plural(methods.length, "method")}`;
  byId("announcement").textContent = count;
  return panel(
    "list",
    count,
    element(
      "div",
      { class: "choices" },
      filterLinks(found, show),
      folder && folderChip(folder),
    ),
    listed.length ? table("list", listColumns(sort), listed, LONG_LIST) : nothingFound(query),
  );
}

function worstFirst(chosen) {
  const gravity = (method) => GRAVITY[method.status] ?? 2;
  return [...chosen].sort((a, b) => gravity(a) - gravity(b) || a.score - b.score);
}

// `sort` is a key of SORT_KEYS, after a minus for the highest first.
function sortedBy(sort, chosen) {
  const name = sort.replace(/^-/, "");
  if (!Object.hasOwn(SORT_KEYS, name)) return null;
  const direction = name === sort ? 1 : -1;
  const keyed = chosen.map((method) => ({ method, key: SORT_KEYS[name](method) }));
  keyed.sort((a, b) => direction * ((a.key > b.key) - (a.key < b.key)));
  return keyed.map(({ method }) => method);
}

function listColumns(sort) {
  const changes = {
    title: "Changes",
    kind: "number wide",
    cell: (each) => each.past?.changes,
  };
  return [
    sortable(SCORE_COLUMN, "score", sort),
    sortable(NAME_COLUMN, "name", sort),
    report.timeline && sortable(changes, "-changes", sort),
    sortable(LINES_COLUMN, "-lines", sort),
  ].filter(Boolean);
}

function sortable(column, firstSort, sort) {
  const name = firstSort.replace(/^-/, "");
  const reversed = firstSort === name ? `-${name}` : name;
  const address = addressWith({ sort: sort === firstSort ? reversed : firstSort });
  const order = (sort === name && "ascending") || (sort === `-${name}` && "descending");
  return { ...column, title: link(address, `sort-${name}`, column.title), order };
}

function filterLinks(found, show) {
  const filterLink = (name, title, count) => {
    const address = addressWith({ show: name, ...FROM_THE_TOP });
    const text = [`${title} `, element("b", {}, grouped(count))];
    return choiceLink(address, `show-${name}`, name === show, text);
  };
  const links = Object.entries(FILTERS).map(([name, [title, isShown]]) => {
    const count = found.filter(isShown).length;
    return (count > 0 || name === show) && filterLink(name, title, count);
  });
  return [filterLink(undefined, "All", found.length), links];
}

function folderChip(folder) {
  const name = methods.find((each) => each.file.folder === folder)?.file.packageName ?? folder;
  const address = addressWith({ package: null, ...FROM_THE_TOP });
  const chip = choiceLink(address, "package", true, breakable(name), " ✕");
  chip.setAttribute("aria-label", `List every package, not only ${name}`);
  return chip;
}

function nothingFound(query) {
  if (!methods.length) return element("p", { class: "empty" }, "No method was checked.");
  const { whole, partial } = search(methods, query);
  const hidden = whole.length + partial.length;
  const unfiltered = addressOf({ view: "methods", q: query });
  const advice = hidden
    ? link(unfiltered, "unfiltered", `Show the ${grouped(hidden)} that the filters hide`)
    : "Try a name such as a.b.Cart or Cart#total, or a line inside a method: Cart.java:40.";
  const verdict = query.trim() ? `No method matches “${query}”. ` : "No method matches. ";
  return element("p", { class: "empty" }, verdict, advice);
}
