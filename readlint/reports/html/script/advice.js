// What is said beside a method's code: its verdict, its reasons and its split.

const MOST_RUNS = 8;

function advicePane(method, detail) {
  return element(
    "div",
    { class: "advice" },
    element("p", { id: "verdict" }, breakable(detail?.verdict ?? plainVerdict(method))),
    excuse(method),
    method.past?.scores.length > 0 && pastSection(method),
    detail
      ? [changedRuns(detail), reasonList(detail), splitSection(detail)]
      : howToExplain(method),
  );
}

function plainVerdict({ name, label, score, limit }) {
  return `${name} is ${label} (${shownScore(score)} of 5; the limit is ${limit})`;
}

function excuse({ status, suppressedAt }) {
  if (suppressedAt) return hint(`It cannot fail: it is suppressed at line ${suppressedAt}.`);
  const why = "It passes: it was unreadable before, and this change is not to blame.";
  return status === "excused" && hint(why);
}

function changedRuns({ changed }) {
  const runs = [];
  for (const line of changed) {
    if (runs.at(-1)?.last === line - 1) runs.at(-1).last = line;
    else runs.push({ first: line, last: line });
  }
  const buttons = runs
    .slice(0, MOST_RUNS)
    .map(({ first, last }, index) => [
      index > 0 && ", ",
      lineButton(first, first === last ? first : `${first}-${last}`),
    ]);
  const rest = runs.length > MOST_RUNS && ", …";
  return runs.length > 0 && element("p", { id: "changed" }, "Changed lines: ", buttons, rest);
}

function lineButton(line, text) {
  const button = element("button", { type: "button" }, text);
  button.addEventListener("click", () => showLine(line));
  return button;
}

function reasonList({ reasons }) {
  const items = reasons.map(([line, message]) =>
    element("li", {}, lineButton(line, `line ${line}`), ": ", withCode(message)),
  );
  const list = element("ul", { id: "reasons" }, items);
  return items.length > 0 && [element("h3", {}, "What to fix"), list];
}

function splitSection({ split, command }) {
  const sentences = split.map((line) => element("p", {}, withCode(line)));
  const contents = element("div", { id: "split" }, sentences, command && commandLine(command));
  return split.length > 0 && [element("h3", {}, "Best split"), contents];
}

function howToExplain(method) {
  const place = placeOf(method);
  const isPlain = /^[\w./][\w./:-]*$/.test(place);
  const word = isPlain ? place : `-- '${place.replaceAll("'", "'\\''")}'`;
  const why = "Its code is left out, to keep this page small. To see it:";
  return [hint(why), commandLine(`readlint explain ${word}`)];
}

function commandLine(command) {
  return element("pre", { class: "command" }, command);
}

function withCode(sentence) {
  const pieces = sentence.split(/`([^`]+)`/);
  return pieces.map((piece, index) => (index % 2 ? element("code", {}, piece) : piece));
}
