// A method's source, with its heat, its changed lines and its reasons where they apply.

function codePane(method, detail) {
  const changed = new Set(detail.changed);
  const notes = groupBy(notesOf(detail), (note) => note.line);
  const lines = highlightedLines(detail.code).map((pieces, index) => {
    const number = method.start + index;
    const isChanged = changed.has(number);
    const gutter = element("span", { class: "gutter", "data-line": number });
    const text = element(isChanged ? "ins" : "span", { class: "text" }, pieces);
    text.style.setProperty("--indent", `${text.textContent.search(/\S|$/)}ch`);
    const kind = `line heat-${detail.heat[index]}${isChanged ? " changed" : ""}`;
    const own = notes.get(number) ?? [];
    return [
      own.map((note) => element("p", { class: `note ${note.kind}` }, withCode(note.text))),
      element("div", { class: kind }, gutter, text),
    ];
  });
  const attributes = { id: "code", tabindex: 0, role: "region", "aria-label": "Code" };
  const pane = element("div", attributes, lines);
  pane.style.setProperty("--digits", String(method.end).length);
  return pane;
}

function notesOf({ reasons, parts }) {
  const moves = parts.map(([line, end, name]) => {
    return { line, kind: "part", text: `split: lines ${line}-${end} become ${name}` };
  });
  return [...moves, ...reasons.map(([line, text]) => ({ line, kind: "reason", text }))];
}

function codeLegend({ heat, changed }) {
  return legend(
    /[1-9]/.test(heat) && ["heat", "The redder a line, the more it costs the score."],
    changed.length > 0 && ["changed", "Added or edited by this change"],
  );
}

function showLine(number) {
  const pane = byId("code");
  const line = pane.querySelector(`[data-line="${number}"]`).parentElement;
  pane.querySelector(".chosen")?.classList.remove("chosen");
  line.classList.add("chosen");
  pane.scrollTop = line.offsetTop - pane.clientHeight / 2;
  line.scrollIntoView({ block: "nearest" });
}
