// What the gate would have done with each commit of a history.

const MOST_BLOCKS_OF_A_COMMIT = 5;

function replayPanels() {
  return sideBySide(blockedPanel(), limitsPanel());
}

function limitsPanel() {
  const trials = report.timeline.limits.filter((trial) => trial.commits);
  const title = "Which limit?";
  if (!trials.length) return panel("limits", title, hint("There is no commit to replay."));
  const most = largest(trials.map((trial) => trial.blocked)) || 1;
  const limit = (trial) => [trial.limit, trial.isInUse && mark("your limit", "")];
  const blocked = (trial) => [
    `${grouped(trial.blocked)} (${percent(trial.blocked, trial.commits)})`,
    bar(trial.blocked / most),
  ];
  const columns = [
    { title: "Limit", cell: limit },
    { title: "Commits blocked", kind: "number", cell: blocked },
    { title: "Unreadable", kind: "number", cell: (trial) => grouped(trial.unreadable) },
  ];
  const commits = plural(trials[0].commits, "commit");
  const scope = wantsTests() ? "" : " Test code is counted here.";
  const about = `What each would block of ${commits}, and the methods below it today.`;
  return panel(
    "limits",
    title,
    hint(about, scope),
    table("limits", columns, trials, Infinity),
  );
}

function blockedPanel() {
  const hasTests = wantsTests();
  const commits = report.timeline.blocked
    .map((blocks) => blocks.filter((block) => hasTests || !block.isTest))
    .filter((blocks) => blocks.length);
  if (!commits.length) {
    return panel("replay", "Replay", hint("The gate would have blocked no commit."));
  }
  const commit = ([first]) => [element("code", {}, first.commit), hint(first.date)];
  const columns = [
    { title: "Commit", kind: "tight", cell: commit },
    { title: "Blocked for", cell: blocksCell },
  ];
  const about = `The gate would have blocked ${plural(commits.length, "commit")}.`;
  return panel("replay", "Replay", hint(about), table("replay", columns, commits));
}

function blocksCell(blocks, key) {
  const setting = `${key}-all`;
  const shown = currentState()[setting] ? blocks : blocks.slice(0, MOST_BLOCKS_OF_A_COMMIT);
  const keyOf = (index) => (index ? `${key}-${index}` : key);
  const lines = shown.map((block, index) => blockLine(block, keyOf(index)));
  const left = blocks.length - shown.length;
  const more = link(addressWith({ [setting]: 1 }), keyOf(shown.length), `${left} more`);
  return [lines, left > 0 && hint(more)];
}

// A method that has since been renamed, moved or deleted cannot be opened.
function blockLine({ path, name, start, score, was }, key) {
  const id = methodId(path, name);
  const text = breakable(name);
  const isOverloaded = methodsById.has(methodId(path, name, 2));
  const address = isOverloaded
    ? addressOfView("methods", { q: `${path} ${name}` })
    : addressWith({ method: id });
  const scores = was
    ? `${shownScore(was)} → ${shownScore(score)}`
    : `new, ${shownScore(score)}`;
  const label = methodsById.has(id)
    ? link(address, key, text)
    : element("span", { tabindex: -1, "data-key": key }, text);
  return element("p", { title: `${path}:${start}` }, label, mark(scores, "was"));
}
