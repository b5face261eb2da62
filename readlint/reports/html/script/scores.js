// How many methods have each score.

const BINS_A_POINT = 10;
const TONE_NAMES = {
  fails: "fail",
  excused: "unreadable, but not failing",
  neutral: "neutral",
  readable: "readable",
};

function scoresPanel(chosen) {
  const bins = groupBy(chosen, binOf);
  const across = linearAxis(1, 5, 1);
  const up = upright(axisFromZero(largest([...bins.values()].map((bin) => bin.length)), 1));
  const bars = [...bins].map(([bin, members]) => stackedBar(bin, members, across, up));
  const limits = report.limits.map(across.at).map((x) => rule("limit", [x, 0], [x, 100]));
  const tones = groupBy(chosen, toneOf);
  const keys = Object.entries(TONE_NAMES).map(([tone, name]) => {
    const count = tones.get(tone)?.length;
    return count && [tone, `${grouped(count)} ${name} (${percent(count, chosen.length)})`];
  });
  return panel(
    "scores",
    "Scores",
    hint("How many methods have each score. A dashed line is a limit."),
    chart("The number of methods at each score", across, up, bars, limits),
    legend(...keys),
  );
}

function binOf(method) {
  return Math.min(Math.floor(method.score * BINS_A_POINT + 1e-6), 5 * BINS_A_POINT - 1);
}

function stackedBar(bin, members, across, up) {
  const score = bin / BINS_A_POINT;
  const width = across.at(score + 1 / BINS_A_POINT) - across.at(score);
  let total = 0;
  return [...groupBy(members, toneOf)].map(([tone, { length }]) => {
    total += length;
    const box = {
      x: `${across.at(score)}%`,
      y: `${up.at(total)}%`,
      width: `${0.85 * width}%`,
      height: `${100 - up.at(length)}%`,
    };
    const tooltip = `${shownScore(score)}: ${grouped(length)} ${TONE_NAMES[tone]}`;
    return shape("rect", { class: tone, ...box }, shape("title", {}, tooltip));
  });
}
