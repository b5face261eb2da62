// The packages that have failures, ranked.

function packagesPanel(chosen) {
  const all = [...groupBy(chosen, (method) => method.file.folder).values()].map(tallyPackage);
  const ranked = all.filter((each) => each.failures);
  ranked.sort((a, b) => b.failures - a.failures || b.failingLines - a.failingLines);
  const title = "Worst packages";
  if (!ranked.length) return panel("packages", title, hint("No package has a failure."));
  const verb = ranked.length === 1 ? "has" : "have";
  return panel(
    "packages",
    title,
    hint(`${grouped(ranked.length)} of ${plural(all.length, "package")} ${verb} failures.`),
    table("packages", packageColumns(ranked[0].failures), ranked),
  );
}

function tallyPackage(members) {
  const failures = members.filter(fails);
  return {
    file: members[0].file,
    isTest: members.every((method) => method.file.isTest),
    methods: members.length,
    failures: failures.length,
    failingLines: failures.reduce((sum, method) => sum + lengthOf(method), 0),
  };
}

function packageColumns(mostFailures) {
  const failures = (each) => [grouped(each.failures), bar(each.failures / mostFailures)];
  const share = (each) => percent(each.failures, each.methods);
  return [
    { title: "Package", cell: packageCell },
    { title: "Failures", kind: "number", cell: failures },
    { title: "Share", kind: "number wide", cell: share },
  ];
}

function packageCell({ file, isTest, methods: count, failingLines }, key) {
  const address = addressOfView("methods", { package: file.folder });
  const name = nameLink(address, key, file.packageName);
  const size = `${plural(count, "method")} · ${plural(failingLines, "failing line")}`;
  return [
    name,
    isTest && mark("test", "test"),
    hint(file.module && `${file.module} · `, size),
  ];
}
