// How a method looks in any list.

const MOVE_SIGNS = { worse: "▼ ", better: "▲ ", new: "" };
const SCORE_COLUMN = { title: "Score", kind: "tight", cell: scoreBadge };
const NAME_COLUMN = {
  title: "Method",
  cell: (method, key) => nameCell(method, key, marks(method)),
};
const PLAIN_NAME_COLUMN = { title: "Method", cell: plainNameCell };
const LINES_COLUMN = {
  title: "Lines",
  kind: "number wide",
  cell: (method) => grouped(lengthOf(method)),
};

// Python has judged each method by its own limit, so no colour comes from the score itself.
function toneOf(method) {
  if (method.label !== "unreadable") return method.label;
  return fails(method) ? "fails" : "excused";
}

function scoreBadge(method) {
  const attributes = { class: `score ${toneOf(method)}`, title: `limit ${method.limit}` };
  return element("span", attributes, shownScore(method.score));
}

// For a list whose title already says what its methods have in common.
function plainNameCell(method, key) {
  return nameCell(method, key, marks({ file: method.file }));
}

function nameCell(method, key, tags) {
  const { packageName, path } = method.file;
  const name = nameLink(addressWith({ method: method.id }), key, method.name);
  const place = `${fileName(path)}:${method.start}`;
  return [name, tags, hint(breakable(packageName), " · ", place)];
}

function marks({ status, move, was, file }) {
  return [
    status && mark(STATUS_NAMES[status], status),
    move && mark(MOVE_SIGNS[move] + move, move),
    was && mark(`was ${shownScore(was)}`, "was"),
    file.isTest && mark("test", "test"),
  ];
}

function mark(text, kind) {
  return [" ", element("span", { class: `mark ${kind}` }, text)];
}
