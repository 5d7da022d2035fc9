// Which rows and columns the filters leave, with their cells and their counts.
"use strict";

/** As with `opmatrix query`, an operator runs if every target that is named runs it or, with none named, if any does. */
function select(answers, { dialect, phrase, domain, type, opset, runs, targets, releases }) {
  const chosen = dialect.targets.filter(({ name }) => targets.includes(name));
  const columns = chosen.length ? chosen : dialect.targets;
  const candidates = [chosen, columns.filter(({ isOwn }) => isOwn), columns.filter(({ isReference }) => !isReference), columns];
  const judges = candidates.find((found) => found.length);
  const needsAll = chosen.length > 0;
  const counts = dialect.targets.map(() => 0);
  const number = isOpset(opset) ? Number(opset) : 0;
  const counted = dialect.operators.find(([, , section]) => section === domain)?.[1] ?? phrase.countedDomain;

  const rows = [];
  for (const operator of phrase.operators().filter(({ section }) => !domain || section === domain)) {
    const at = operator.domain === counted ? number : 0; // each domain counts its opsets apart
    const cells = new Map(dialect.targets.map((each) => [each, answers.cell(each, releases.get(each.name), operator.position, at, type)]));
    dialect.targets.forEach((target, position) => (counts[position] += cells.get(target).runs));
    if (columns.every((target) => cells.get(target).name === "undefined")) continue;
    const isRun = judges[needsAll ? "every" : "some"]((target) => cells.get(target).runs);
    rows.push({ ...operator, opset: at, isRun, cells: columns.map((target) => cells.get(target)) });
  }
  const running = rows.filter(({ isRun }) => isRun);
  return { columns, judges, needsAll, counts, defined: rows.length, running: running.length, rows: closestFirst(runs ? running : rows) };
}

/** Keep each section together. It stands where its closest match would. */
function closestFirst(rows) {
  const ranked = rows.sort((a, b) => a.rank - b.rank);
  const sections = [...new Set(ranked.map(({ section }) => section))];
  return sections.flatMap((wanted) => ranked.filter(({ section }) => section === wanted));
}
