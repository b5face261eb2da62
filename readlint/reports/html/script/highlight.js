// Colours Java's comments, literals and the keywords that shape a method.

const JAVA_TOKEN = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*[^]*?(?:\*/|$))`,
    String.raw`(?<literal>"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)`,
    String.raw`\b(?<keyword>if|else|for|while|do|switch|case|default|break|continue|return` +
      String.raw`|yield|try|catch|finally|throw|new|instanceof|synchronized)\b`,
  ].join("|"),
  "g",
);

// For each line, its pieces.
function highlightedLines(code) {
  const lines = [[]];
  const add = (text, kind) => {
    text.split("\n").forEach((piece, index) => {
      if (index) lines.push([]);
      lines.at(-1).push(kind ? element("span", { class: kind }, piece) : piece);
    });
  };
  let position = 0;
  for (const { 0: text, index, groups } of code.matchAll(JAVA_TOKEN)) {
    add(code.slice(position, index));
    add(
      text,
      Object.keys(groups).find((kind) => groups[kind]),
    );
    position = index + text.length;
  }
  add(code.slice(position));
  return lines;
}
