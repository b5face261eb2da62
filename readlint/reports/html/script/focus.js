// Keeps the keyboard's place when the view is drawn again.

const focusByAddress = new Map();

// Runs `redraw`, which replaces the view at the address `from` with the one at `to`.
function keepingFocus(from, to, redraw) {
  const before = document.activeElement;
  const key = before.dataset?.key;
  focusByAddress.set(from, key);
  redraw();
  if (!from || (before.isConnected && before !== document.body)) return;
  const same = withKey(key) ?? withKey(focusByAddress.get(to));
  (same ?? byId("view").querySelector("h2")).focus({ preventScroll: true });
}

function withKey(key) {
  return key ? document.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
}

function focusSearchOnSlash(event) {
  const isPlainSlash = event.key === "/" && !event.ctrlKey && !event.metaKey;
  if (!isPlainSlash || event.target === byId("search") || byId("method").open) return;
  event.preventDefault();
  byId("search").focus();
  byId("search").select();
}
