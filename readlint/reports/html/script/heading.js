// The top of the page.

const FEW_NOTICES = 3;

function drawHeading() {
  byId("project").textContent = report.project;
  byId("command").textContent = `readlint ${report.command}`;
  byId("summary").textContent = report.summary;
  byId("tests").hidden = !report.hasTests;
  const facts = Object.entries(report.facts).map(([name, value]) =>
    element("div", {}, element("dt", {}, name), " ", element("dd", {}, value)),
  );
  setChildren(byId("facts"), facts);
  setChildren(byId("notices"), [
    notice("problem", report.problems, report.isComplete ? "neutral" : "fails"),
    notice("new suppression", report.suppressions, "neutral"),
  ]);
}

function notice(noun, lines, tone) {
  if (!lines.length) return null;
  return element(
    "details",
    { open: lines.length <= FEW_NOTICES && "" },
    element("summary", { class: tone }, plural(lines.length, noun)),
    element(
      "ul",
      {},
      lines.map((line) => element("li", {}, line)),
    ),
  );
}

function drawControls(state) {
  const query = state.q ?? "";
  if (byId("search").value !== query) byId("search").value = query;
  byId("without-tests").checked = !wantsTests();
  const tabs = Object.entries(viewNames()).map(([view, name]) =>
    choiceLink(addressOfView(view), `view-${view}`, view === state.view, name),
  );
  setChildren(byId("views"), tabs);
}

function drawTitle(state) {
  const parts = [methodsById.get(state.method)?.name, report.project];
  document.title = [...parts, `readlint ${report.command}`].filter(Boolean).join(" · ");
}
