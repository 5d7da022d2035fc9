// The matrix's page: it keeps the form, the table and the address in step.
"use strict";

{
  const answers = new Answers(opmatrixAnswers);
  const table = new MatrixTable(document.querySelector("#matrix table"));
  const form = new FilterForm(document.getElementById("filters"), table.table.tHead);
  const { q, opset } = form.fields;
  let chosen; // what the reader set, apart from what the search box says
  let shown; // with that

  function status({ rows, defined }, ignored) {
    const { dialect, type, phrase } = shown;
    const left = defined - rows.length;
    const lacking = [...ignored, ...phrase.unrecorded];
    return [
      rows.length > 0 && `${rows.length} of ${dialect.operators.length} operators.`,
      !defined && "No operator matches.",
      left > 0 && `${left} ${rows.length ? "more" : left === 1 ? "operator" : "operators"} ${left === 1 ? "is" : "are"} not known to run.`,
      type && `Those whose data cannot be ${type} are left out.`,
      !opset.validity.valid && `The ${dialect.opsetWord} is ignored: it must be a whole number from 1 up.`,
      lacking.length && ignoring(lacking),
    ].filter(Boolean).join(" ");
  }

  function draw(filters, { ignored = [], isWhole = false } = {}) {
    const [typed, dialect] = [q.value, shown?.dialect];
    [chosen, shown] = [filters, withPhrase(filters)];
    form.show(shown);
    const selection = select(answers, shown);
    table.draw(selection, shown, isWhole);
    form.showCounts(selection);
    document.getElementById("status").textContent = status(selection, ignored);
    if (q.value !== typed || shown.dialect !== dialect) q.dispatchEvent(new Event("reread"));
  }

  function change(filters) {
    draw(filters);
    history.replaceState(null, "", location.pathname + addressOf(filters));
  }

  /** Another control takes over what the search box said, and leaves only the names there. */
  function update({ target }) {
    if (target === q) return change({ ...chosen, q: q.value });
    if (target.name !== "dialect") return change({ ...form.read(), q: shown.phrase.nameText });
    const dialect = opmatrixSearchIndex.dialects.find(({ name }) => name === target.value);
    const keepsName = new Phrase(shown.phrase.nameText, dialect).operators().length > 0;
    const type = dialect.types.includes(shown.type) ? shown.type : "";
    change({ ...noFilters(dialect), q: keepsName ? shown.phrase.nameText : "", type, runs: shown.runs });
  }

  // The manual's overview was once the home page.
  if (location.hash && !document.getElementById(location.hash.slice(1)) && !location.pathname.endsWith("matrix.html")) {
    location.replace(`manual.html${location.hash}`);
  }
  document.getElementById("matrix").addEventListener("input", update);
  form.form.addEventListener("submit", (event) => event.preventDefault());
  form.form.addEventListener("reset", (event) => {
    event.preventDefault();
    change(noFilters(shown.dialect));
  });
  const { filters, ignored } = readAddress(new URLSearchParams(location.search));
  draw(filters, { ignored, isWhole: true });
}
