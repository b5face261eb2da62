// All of the page's state is in its address, so links, Back and reloading need no more code.

function currentState() {
  const state = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const views = Object.keys(viewNames());
  return { ...state, view: views.includes(state.view) ? state.view : views[0] };
}

// It always names the view: an address that ends in a bare # would scroll to the top.
function addressOf({ view, ...rest }) {
  const given = Object.entries({ view, ...rest }).filter(([, value]) => value);
  return `#${new URLSearchParams(given)}`.replaceAll("%2F", "/").replaceAll("%3A", ":");
}

function addressWith(changes) {
  return addressOf({ ...currentState(), ...changes });
}

// Another view starts afresh, but for the choice about test code.
function addressOfView(view, settings = {}) {
  return addressOf({ view, tests: currentState().tests, ...settings });
}

function go(address, { replace = false } = {}) {
  if (replace) location.replace(address);
  else location.assign(address);
  draw();
}

// `key` tells the same link when the page is drawn again, so that it can keep the focus.
function link(href, key, ...children) {
  return element("a", { href, "data-key": key }, children);
}

function nameLink(href, key, name) {
  return element("a", { href, "data-key": key, class: "name" }, breakable(name));
}

function choiceLink(href, key, isChosen, ...children) {
  const attributes = { href, "data-key": key, "aria-current": isChosen && "true" };
  return element("a", attributes, children);
}

function wantsTests() {
  return currentState().tests !== "no";
}

function methodsInScope() {
  return wantsTests() ? methods : methods.filter((method) => !method.file.isTest);
}
