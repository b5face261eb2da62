// Finds methods by the ways that Java developers write them.

const STACK_FRAME = /\(([^()\s]+:\d+)\)/;
const PLACE = /^(.+?):(\d+)(?::\d+)?:?$/;

// Methods that have the words whole come before those that only contain them.
function search(candidates, query) {
  const terms = termsOf(query);
  if (!terms.length) return { whole: candidates, partial: [] };
  const found = { whole: [], partial: [] };
  for (const method of candidates) {
    if (!terms.every((term) => matches(method, term))) continue;
    const isWhole = terms.every((term) => searchText(method).includes(`.${term.text}.`));
    found[isWhole ? "whole" : "partial"].push(method);
  }
  return found;
}

function termsOf(query) {
  const wanted = STACK_FRAME.exec(query)?.[1] ?? query.replace(/\([^)]*\)?/g, " ");
  const words = wanted.split(/\s+/).filter(Boolean);
  return words.map((word) => {
    const [, text = word, line] = PLACE.exec(word) ?? [];
    return { text: dotted(text).replace(/^\.+/, ""), line: line && Number(line) };
  });
}

function matches(method, { text, line }) {
  if (line === undefined) return searchText(method).includes(text);
  return method.start <= line && line <= method.end && isFile(method.file, text);
}

// What was typed may be the end of the path, or a longer one from an editor.
function isFile(file, text) {
  const path = `.${dotted(file.path)}`;
  const typed = text.endsWith(".java") ? `.${text}` : `.${text}.java`;
  return path.endsWith(typed) || typed.endsWith(path);
}

function searchText(method) {
  const { folder, path } = method.file;
  return (method.searchText ??= dotted(`.${folder}.${method.name}. .${path}.`));
}

// `a/b/Cart`, `Cart#total`, `Cart::total` and `Cart$Line` all become names with dots.
function dotted(text) {
  return text.toLowerCase().replace(/::|[/\\#$]/g, ".");
}
