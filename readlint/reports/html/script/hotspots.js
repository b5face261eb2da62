// The failures that keep being changed.

function hotspotsPanel(chosen) {
  const ranked = chosen.filter((method) => fails(method) && method.past);
  ranked.sort((a, b) => b.past.urgency - a.past.urgency);
  if (!ranked.length) return panel("hotspots", "Hotspots", hint("No method fails today."));
  const columns = [
    { title: "#", kind: "tight rank", cell: (_method, _key, index) => index + 1 },
    SCORE_COLUMN,
    { title: "Method", cell: hotspotCell },
    { title: "Changes", kind: "number wide", cell: (method) => grouped(method.past.changes) },
    PAST_COLUMN,
  ];
  return panel(
    "hotspots",
    "Hotspots",
    hint("Clean these up first: they score low, and people keep having to change them."),
    sideBySide(element("div", {}, table("hotspots", columns, ranked)), hotspotChart(ranked)),
  );
}

function hotspotCell(method, key) {
  const changes = element(
    "p",
    { class: "hint narrow" },
    plural(method.past.changes, "change"),
  );
  return [plainNameCell(method, key), changes, splitHint(method)];
}

function splitHint({ splitScores: scores }) {
  if (!scores) return null;
  if (!scores.length) return hint("No safe split");
  const [left, first, ...others] = scores.map(shownScore);
  if (!others.length) return hint(`Best split: ${left} and ${first}`);
  return hint(`Best split: ${left}, with ${scores.length - 1} new methods`);
}

function hotspotChart(ranked) {
  const across = axisFromZero(largest(ranked.map((method) => method.past.changes)), 1);
  const top = Math.max(1.5, Math.ceil(2 * largest(ranked.map((each) => each.score))) / 2);
  const up = upright(linearAxis(1, top, 0.5, shownScore));
  const dots = ranked.map((method, index) => {
    const place = [across.at(method.past.changes), up.at(method.score)];
    return hotspotDot(method, place, index + 1);
  });
  return element(
    "figure",
    {},
    chart("Each failure's score against its number of changes", across, up, dots.reverse()),
    element("figcaption", { class: "hint" }, "Score (up) against changes (across)"),
  );
}

// The table is the keyboard's way to these methods, so Tab passes over the dots.
function hotspotDot(method, [x, y], rank) {
  const changes = plural(method.past.changes, "change");
  const tooltip = `${method.name}: ${shownScore(method.score)}, ${changes}`;
  const isNumbered = rank <= SHORT_LIST;
  return shape(
    "a",
    { href: addressWith({ method: method.id }), tabindex: -1 },
    isNumbered
      ? dot("fails ringed", [x, y], 10, tooltip)
      : dot("fails faint", [x, y], 4, tooltip),
    isNumbered && shape("text", { class: "numeral", x: `${x}%`, y: `${y}%` }, rank),
  );
}
