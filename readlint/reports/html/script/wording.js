// Numbers and names, as the page says them.

const STATUS_NAMES = {
  fails: "fails",
  warning: "warning",
  excused: "already unreadable",
  suppressed: "suppressed",
};
const GROUPED = new Intl.NumberFormat("en");

function grouped(number) {
  return GROUPED.format(number);
}

function plural(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

function percent(part, whole) {
  return `${(whole ? (100 * part) / whole : 0).toFixed(1)}%`;
}

// Rounded down, so that a failing score never reads as equal to the limit.
function shownScore(score) {
  return (Math.floor(score * 10 + 1e-6) / 10).toFixed(1);
}

function fileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
