// A table that draws only its first rows, which keeps a large report quick.

const SHORT_LIST = 10;
const LONG_LIST = 100;

// A column has a `title`, a `cell(item, key, index)` and perhaps a `kind` and an `order`.
function table(name, columns, items, firstRows = SHORT_LIST) {
  const setting = `${name}-rows`;
  const asked = Number.parseInt(currentState()[setting]);
  const shown = items.slice(0, asked > 0 ? asked : firstRows);
  const rows = shown.map((item, index) => tableRow(columns, item, `${name}-${index}`, index));
  const left = items.length - shown.length;
  const step = Math.min(left, Math.max(LONG_LIST, shown.length));
  const more = step === left ? `the other ${grouped(left)}` : `${grouped(step)} more`;
  // The link has the key of the first row that it adds, so the focus goes on from there.
  const address = addressWith({ [setting]: shown.length + step });
  const moreLink = link(address, `${name}-${shown.length}`, `Show ${more}`);
  return [
    element("table", {}, tableHead(columns), element("tbody", {}, rows)),
    left > 0 && element("p", { class: "more" }, moreLink),
  ];
}

function tableHead(columns) {
  const cells = columns.map(({ title, kind, order }) =>
    element("th", { scope: "col", class: kind, "aria-sort": order }, title),
  );
  return element("thead", {}, element("tr", {}, cells));
}

function tableRow(columns, item, key, index) {
  const cells = columns.map(({ cell, kind }) =>
    element("td", { class: kind }, cell(item, key, index)),
  );
  return element("tr", {}, cells);
}
