// The report, unpacked from the page's JSON.

const LABELS = ["unreadable", "neutral", "readable"];
let report;
let methods;
let methodsById;
let details;

function loadReport() {
  report = JSON.parse(byId("report").textContent);
  const files = report.files.map(unpackFile);
  methods = JSON.parse(byId("methods").textContent).map((row, index) => {
    const [name, file, start, end, score, limit, label, extras] = row;
    return {
      index,
      name,
      start,
      end,
      score,
      limit,
      file: files[file],
      label: LABELS[label],
      ...extras,
    };
  });
  report.hasTests = files.some((file) => file.isTest);
  report.limits = [...new Set(methods.map((method) => method.limit))];
  identifyMethods();
}

function unpackFile([path, module, packageName, isTest]) {
  const folder = path.slice(0, Math.max(path.lastIndexOf("/"), 0)) || ".";
  return { path, folder, module, packageName: packageName || "(no package)", isTest };
}

// By name and not by line, so that a link still holds in next week's report.
function identifyMethods() {
  const namesakes = new Map();
  methodsById = new Map();
  for (const method of methods) {
    const id = methodId(method.file.path, method.name);
    const count = (namesakes.get(id) ?? 0) + 1;
    namesakes.set(id, count);
    method.id = methodId(method.file.path, method.name, count);
    methodsById.set(method.id, method);
  }
}

function methodId(path, name, overload = 1) {
  return `${path}:${name}${overload > 1 ? `*${overload}` : ""}`;
}

function detailOf(method) {
  details ??= JSON.parse(byId("details").textContent);
  return details[method.index];
}

function placeOf(method) {
  return `${method.file.path}:${method.start}`;
}

function lengthOf(method) {
  return method.end - method.start + 1;
}

function fails(method) {
  return method.status === "fails";
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

// `Math.max(...numbers)` overflows the stack on a large report.
function largest(numbers) {
  return numbers.reduce((most, number) => Math.max(most, number), 0);
}
