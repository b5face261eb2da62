// Draws whatever the address asks for, and turns the controls' events into addresses.

let drawn = {};

function start() {
  loadReport();
  drawHeading();
  addEventListener("popstate", draw);
  addEventListener("keydown", focusSearchOnSlash);
  byId("search").addEventListener("input", followSearchBox);
  byId("search").addEventListener("keydown", focusFirstMatchOnEnter);
  byId("without-tests").addEventListener("change", ({ target }) => {
    go(addressWith({ tests: target.checked && "no" }));
  });
  const dialog = byId("method");
  dialog.addEventListener("close", () => dialog.open || closeMethod());
  if (report.command === "explain" && methods.length === 1 && !location.hash) {
    go(addressWith({ method: methods[0].id }), { replace: true });
  }
  draw();
}

function draw() {
  const state = currentState();
  const address = addressWith({ method: null });
  if (address !== drawn.address) {
    keepingFocus(drawn.address, address, () => {
      drawControls(state);
      setChildren(byId("view"), viewContents(state.view));
    });
  }
  // After Back, the browser goes on to restore the old place.
  if (drawn.view && drawn.view !== state.view) scrollTo(0, 0);
  if (state.method !== drawn.method) drawMethodDialog(state.method);
  drawTitle(state);
  drawn = { address, view: state.view, method: state.method };
}

// One search is one step for Back, however many keys it took.
function followSearchBox({ target: { value: q } }) {
  const state = currentState();
  const isListed = state.view === "methods";
  const address = isListed
    ? addressWith({ q, ...FROM_THE_TOP })
    : addressOfView("methods", { q });
  go(address, { replace: isListed && Boolean(state.q) });
}

function focusFirstMatchOnEnter(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  withKey("list-0")?.focus();
}
