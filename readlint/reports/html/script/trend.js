// Unreadable methods over time, with main and test code apart.

const MEASURES = {
  share: {
    title: "Share",
    of: ({ methods: count, unreadable }) => (count ? (100 * unreadable) / count : 0),
    axis: (most) => axisFromZero(most, 0.1, (value) => `${grouped(value)}%`),
  },
  count: {
    title: "Count",
    of: ({ unreadable }) => unreadable,
    axis: (most) => axisFromZero(most, 1),
  },
};

function trendPanel() {
  const { trend } = report.timeline;
  const hasTests = trend.some((point) => point.test.methods);
  const sets = hasTests && wantsTests() ? ["main", "test"] : ["main"];
  const chosen = currentState().trend === "count" ? "count" : "share";
  const choices = Object.entries(MEASURES).map(([name, { title }]) =>
    choiceLink(addressWith({ trend: name }), `trend-${name}`, name === chosen, title),
  );
  return panel(
    "trend",
    "Trend",
    hint("Unreadable methods over time."),
    element("div", { class: "choices" }, choices),
    trendChart(trend, sets, MEASURES[chosen]),
    table("trend", trendColumns(trend[0], trend.at(-1)), sets),
  );
}

function trendChart(trend, sets, measure) {
  const values = sets.flatMap((set) => trend.map((point) => measure.of(point[set])));
  const up = upright(measure.axis(largest(values)));
  const places = placesInTime(trend.map((point) => point.date));
  const lines = sets.map((set) => {
    const points = trend.map((point, index) => [places[index], up.at(measure.of(point[set]))]);
    const dots = trend.map(({ date, commit, [set]: tally }, index) => {
      const tooltip = `${date}, ${commit}: ${tallyText(tally)} in ${set} code`;
      return dot(`${set}-code`, points[index], 2.5, tooltip);
    });
    return [curve(`${set}-code`, points), dots];
  });
  return chart(
    `The ${measure.title.toLowerCase()} of unreadable methods`,
    timeAxis(),
    up,
    lines,
  );
}

function trendColumns(first, last) {
  const tallyColumn = (point) => ({
    title: point.date,
    kind: "number",
    cell: (set) => {
      const { unreadable, methods: count } = point[set];
      return [percent(unreadable, count), hint(`${grouped(unreadable)} of ${grouped(count)}`)];
    },
  });
  const name = (set) => [element("span", { class: `swatch ${set}-code` }), set];
  return [{ title: "Code", cell: name }, tallyColumn(first), tallyColumn(last)];
}

function tallyText({ unreadable, methods: count }) {
  return `${grouped(unreadable)} of ${grouped(count)} (${percent(unreadable, count)})`;
}
