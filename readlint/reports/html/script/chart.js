// Axes and lines. Places are percentages, so a chart fits any width with text of one size.

const MOST_TICKS = 5;

// An axis has `at`, from a value to its place, and `ticks`, each a place with its text.
function linearAxis(low, high, step, format = grouped) {
  const at = (value) => (100 * (value - low)) / (high - low);
  const count = Math.floor((high - low) / step + 1e-6) + 1;
  const values = Array.from({ length: count }, (_, index) => low + index * step);
  return { at, ticks: values.map((value) => [at(value), format(value)]) };
}

function axisFromZero(most, leastStep, format) {
  const rough = Math.max(most / MOST_TICKS, leastStep);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((each) => each >= rough);
  return linearAxis(0, Math.max(1, Math.ceil(most / step)) * step, step, format);
}

function upright(axis) {
  const ticks = axis.ticks.map(([place, text]) => [100 - place, text]);
  return { at: (value) => 100 - axis.at(value), ticks };
}

// The places of some dates in the history's range; evenly spaced if that is a single day.
function placesInTime(dates) {
  const [first, last] = timeAxis().ticks.map(([, date]) => Date.parse(date));
  if (last <= first) return dates.map((_, index) => (100 * index) / (dates.length - 1 || 1));
  let place = 0; // a commit may be dated before its parent
  return dates.map((date) => {
    place = Math.max(place, (100 * (Date.parse(date) - first)) / (last - first));
    return Math.min(place, 100);
  });
}

function timeAxis() {
  const { trend } = report.timeline;
  return {
    ticks: [
      [0, trend[0].date],
      [100, trend.at(-1).date],
    ],
    isFlush: true,
  };
}

function chart(description, across, up, ...contents) {
  const grid = up.ticks.map(([place, text]) => [
    rule("grid", [0, place], [100, place]),
    shape("text", { class: "up", x: -8, y: `${place}%` }, text),
  ]);
  const captions = across.ticks.map(([place, text]) => {
    const flush = place ? "end" : "start";
    const anchor = across.isFlush ? flush : "middle";
    return shape("text", { x: `${place}%`, y: "100%", dy: 20, "text-anchor": anchor }, text);
  });
  const attributes = { role: "img", "aria-label": description };
  return element(
    "div",
    { class: "chart" },
    shape("svg", attributes, grid, captions, contents),
  );
}

function rule(kind, [x1, y1], [x2, y2]) {
  return shape("line", {
    class: kind,
    x1: `${x1}%`,
    y1: `${y1}%`,
    x2: `${x2}%`,
    y2: `${y2}%`,
  });
}

function curve(kind, points) {
  const line = shape("polyline", { class: `curve ${kind}`, points: points.join(" ") });
  return shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, line);
}

function dot(kind, [x, y], radius, tooltip) {
  const attributes = { class: `dot ${kind}`, cx: `${x}%`, cy: `${y}%`, r: radius };
  return shape("circle", attributes, tooltip && shape("title", {}, tooltip));
}

function legend(...entries) {
  const keys = entries
    .filter(Boolean)
    .map(([kind, text]) =>
      element("li", {}, element("span", { class: `swatch ${kind}` }), text),
    );
  return element("ul", { class: "legend" }, keys);
}
