// The methods whose scores moved most during a history's range.

function moversPanels(chosen) {
  return element(
    "div",
    { class: "side-by-side even" },
    moversPanel(chosen, "worse", "sank", "Sank most"),
    moversPanel(chosen, "better", "rose", "Rose most"),
  );
}

function moversPanel(chosen, move, verb, title) {
  const distance = (method) => Math.abs(method.score - method.was);
  const moved = chosen.filter((method) => method.move === move);
  moved.sort((a, b) => distance(b) - distance(a));
  if (!moved.length) return panel(verb, title, hint(`No method ${verb}.`));
  const columns = [
    { title: "Was", kind: "tight", cell: (method) => shownScore(method.was) },
    { ...SCORE_COLUMN, title: "Now" },
    PLAIN_NAME_COLUMN,
    PAST_COLUMN,
  ];
  const count = hint(`${plural(moved.length, "method")} ${verb}.`);
  return panel(verb, title, count, table(verb, columns, moved));
}
