// Which views each command has, and what is in them.

// The first is where the page opens.
function viewNames() {
  if (report.command === "explain") return { methods: "Methods" };
  if (report.command === "diff") return { methods: "Methods", overview: "Overview" };
  return { overview: "Overview", methods: "Methods" };
}

function viewContents(view) {
  if (view === "methods") return [methodList()];
  const chosen = methodsInScope();
  if (!report.timeline) {
    return [sideBySide(packagesPanel(chosen), scoresPanel(chosen)), worstPanel(chosen)];
  }
  return [
    sideBySide(packagesPanel(chosen), trendPanel()),
    hotspotsPanel(chosen),
    moversPanels(chosen),
    replayPanels(),
  ];
}

function worstPanel(chosen) {
  const worst = worstFirst(chosen).slice(0, SHORT_LIST);
  const failures = chosen.filter(fails).length;
  const address = addressOfView("methods", { show: failures > 0 && "fails" });
  const what = failures ? plural(failures, "failure") : plural(chosen.length, "method");
  const all = element("p", { class: "more" }, link(address, "all", `List ${what}`));
  const rows = table("worst", [SCORE_COLUMN, NAME_COLUMN, LINES_COLUMN], worst);
  return worst.length > 0 && panel("worst", "Worst methods", rows, all);
}
