// One method's score over time.

const PAST_COLUMN = { title: "Over time", kind: "tight wide", cell: sparkline };

function sparkline(method) {
  if (!method.past?.scores.length) return null;
  const attributes = { class: "sparkline", role: "img", "aria-label": pastInWords(method) };
  return shape("svg", attributes, pastLines(method, pastAxis(method)));
}

function pastSection(method) {
  const { scores, changes } = method.past;
  const up = pastAxis(method);
  const steps = scores.map(({ date, commit, score }) =>
    element("li", {}, `${date} `, element("code", {}, commit), ` ${shownScore(score)}`),
  );
  return [
    element("h3", {}, "Score over time"),
    hint(`Changed in ${plural(changes, "commit")}. The dashed line is its limit.`),
    chart(pastInWords(method), timeAxis(), up, pastLines(method, up)),
    element(
      "details",
      {},
      element("summary", {}, "Each score"),
      element("ol", { class: "steps" }, steps.reverse()),
    ),
  ];
}

function pastAxis({ past, limit }) {
  const scores = [limit, ...past.scores.map((each) => each.score)];
  const low = Math.min(Math.floor(Math.min(...scores)), 4);
  return upright(linearAxis(low, Math.max(Math.ceil(largest(scores)), low + 1), 1));
}

// A score holds until the next change, so the line moves in steps.
function pastLines(method, up) {
  const { scores } = method.past;
  const places = [...placesInTime(scores.map((each) => each.date)), 100];
  const points = scores.flatMap(({ score }, index) => [
    [places[index], up.at(score)],
    [places[index + 1], up.at(score)],
  ]);
  const limit = up.at(method.limit);
  return [
    rule("limit", [0, limit], [100, limit]),
    curve("main-code", points),
    dot(toneOf(method), points.at(-1), 3),
  ];
}

function pastInWords({ past: { scores }, score }) {
  const [first] = scores;
  return `From ${shownScore(first.score)} on ${first.date} to ${shownScore(score)} now`;
}
