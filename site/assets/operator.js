// An operator's page answers for the releases, the type and the opset that its address names.
"use strict";

{
  const table = document.getElementById("grid");
  const address = new URLSearchParams(location.search);
  const type = address.get("type") ?? "";
  const opset = /^[1-9]\d*$/.test(address.get("opset") ?? "") ? address.get("opset") : "";

  /** Put the answer to the question that was asked on each card, in place of that for any type and opset. */
  async function answerQuestion() {
    const [{ dialects }, data] = await Promise.all([loadData("search"), loadData("matrix")]);
    const isHere = ([, , , page]) => page === table.dataset.page;
    const dialect = dialects.find(({ operators }) => operators.some(isHere));
    const [answers, releases, wanted] = [new Answers(data), chosenReleases(document), spelledType(type)];
    if ((type && !dialect.types.includes(wanted)) || (opset && !dialect.opsetWord)) return;
    const words = [wanted && `with ${wanted}`, opset && `at ${dialect.opsetWord} ${opset}`].filter(Boolean).join(" ");
    for (const target of dialect.targets) {
      const cell = answers.cell(target, releases.get(target.name), dialect.operators.findIndex(isHere), Number(opset), wanted);
      const caption = element("small", {}, words.replace(/^./, (first) => first.toUpperCase()));
      document.getElementById(`on-${target.name}`).querySelector(".answer").replaceChildren(caption, Answers.drawn(cell));
    }
    for (const row of table.querySelectorAll("[data-types]")) {
      row.ariaCurrent = row.dataset.types.split(" ").includes(wanted) ? "true" : null;
    }
  }

  function openNamedCard() {
    const card = document.getElementById(location.hash.slice(1));
    for (const details of card?.querySelectorAll(".why details") ?? []) details.open = true;
  }

  function choose({ target: picker }) {
    if (!picker.dataset.releaseOf) return;
    showReleases(document, chosenReleases(document).set(picker.dataset.releaseOf, picker.value));
    const query = queryOf([["type", type], ["opset", opset], ...releasePairs(chosenReleases(document))]);
    history.replaceState(null, "", location.pathname + query + location.hash);
    if (type || opset) answerQuestion();
  }

  function warnOfUnrecorded(releases) {
    const chosen = (name) => pickersIn(table).find((picker) => picker.dataset.releaseOf === name)?.value;
    const lacking = [...releases].filter(([name, release]) => chosen(name) && chosen(name) !== release);
    const names = lacking.map((pair) => pair.join("@")).join(", ");
    if (names) table.before(element("p", { className: "note", role: "status" }, `Not in this registry, and so ignored: ${names}.`));
  }

  enliven(table);
  showReleases(document, askedReleases(address));
  warnOfUnrecorded(askedReleases(address));
  openNamedCard();
  if (type || opset) answerQuestion();
  document.addEventListener("input", choose);
  addEventListener("hashchange", openNamedCard);
}
