// Builds elements. Strings become text nodes, so nothing of the user's is read as markup.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

function byId(id) {
  return document.getElementById(id);
}

function element(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function shape(tag, attributes, ...children) {
  return filled(document.createElementNS(SVG_NAMESPACE, tag), attributes, children);
}

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (isGiven(value)) node.setAttribute(name, value);
  }
  return setChildren(node, children);
}

// Children may be nested in arrays, and `condition && child` leaves one out.
function setChildren(node, children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity).filter(isGiven)) node.append(child);
  return node;
}

function isGiven(value) {
  return value !== undefined && value !== null && value !== false;
}

function hint(...children) {
  return element("p", { class: "hint" }, children);
}

function panel(id, title, ...children) {
  return element("section", { id }, element("h2", { tabindex: -1 }, title), children);
}

function sideBySide(...children) {
  return element("div", { class: "side-by-side" }, children);
}

// A long name then wraps after a dot or a slash, and not inside a word.
function breakable(name) {
  return name.split(/(?<=[./])(?=\D)/).map((piece) => [piece, element("wbr", {})]);
}

function bar(share) {
  const fill = element("span", {});
  fill.style.width = `${100 * share}%`;
  return element("span", { class: "bar" }, fill);
}
