// One method, opened over the view so that the view keeps its place.

function drawMethodDialog(id) {
  const dialog = byId("method");
  if (!id) return dialog.close();
  const method = methodsById.get(id);
  const detail = method && detailOf(method);
  setChildren(dialog, method ? methodContents(method, detail) : missingMethod(id));
  dialog.classList.toggle("with-code", Boolean(detail));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  (byId("code") ?? byId("method-name")).focus({ preventScroll: true });
  if (detail) showLine(detail.firstShown);
}

function closeMethod() {
  if (currentState().method) go(addressWith({ method: null }));
}

function methodContents(method, detail) {
  const about = hint(breakable(placeOf(method)), ` · ${plural(lengthOf(method), "line")}`);
  const title = [scoreBadge(method), " ", breakable(method.name)];
  const source =
    detail &&
    element("div", { class: "source" }, codePane(method, detail), codeLegend(detail));
  return [dialogHeading(title, marks(method), about), source, advicePane(method, detail)];
}

function missingMethod(id) {
  const why = "It may have been renamed, moved or deleted since the link was made.";
  const advice = element("div", { class: "advice" }, element("p", {}, why));
  return [dialogHeading("This report has no such method", null, hint(breakable(id))), advice];
}

function dialogHeading(title, tags, about) {
  const name = element("h2", { id: "method-name", tabindex: -1 }, title);
  const close = element("button", { id: "close", type: "button" }, "Close");
  close.addEventListener("click", closeMethod);
  return element("header", {}, element("div", {}, name, tags, about), close);
}
