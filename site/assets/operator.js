// An operator's page answers for the releases, the type and the opset that its address names.
"use strict";

{
  const table = document.getElementById("grid");
  const address = new URLSearchParams(location.search);
  const type = address.get("type") ?? "";
  const releases = releasesIn(address.getAll("release"));
  const opset = isOpset(address.get("opset")) ? address.get("opset") : "";
  const isHere = ([, , , page]) => page === table.dataset.page;
  const ownDialect = async () => (await loadData("search")).dialects.find(({ operators }) => operators.some(isHere));

  /** A version may be one that a recorded release stands for, or one that the registry lacks. */
  async function settleReleases() {
    const { targets } = await ownDialect();
    for (const [name, version] of releases) {
      const release = releaseFor(targets.find((target) => target.name === name), version);
      if (release) releases.set(name, release);
      else warnOf(`${name}@${version ?? ""}`);
    }
    showReleases(document, releases);
  }

  /** Put the answer to the question that was asked on each card, in place of that for any type and opset. */
  async function answerQuestion() {
    const [dialect, data] = await Promise.all([ownDialect(), loadData("matrix"), settled]);
    const [answers, chosen, wanted] = [new Answers(data), chosenReleases(document), spelledType(type)];
    if (type && !dialect.types.includes(wanted)) return warnOf(`type ${type}`);
    if (opset && !dialect.opsetWord) return warnOf(`opset ${opset}`);
    const words = [wanted && `with ${wanted}`, opset && `at ${dialect.opsetWord} ${opset}`].filter(Boolean).join(" ");
    for (const target of dialect.targets) {
      const cell = answers.cell(target, chosen.get(target.name), dialect.operators.findIndex(isHere), Number(opset), wanted);
      const caption = element("small", {}, capitalised(words));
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

  function warnOf(ignored) {
    const text = ignoring([ignored]);
    const isSaid = [...document.querySelectorAll("main > .note")].some((note) => note.textContent === text);
    if (isSaid) return;
    const note = element("p", { className: "note", role: "status" }, text);
    table.before(note);
    note.scrollIntoView({ block: "nearest" }); // or a card further down would seem to answer what was asked
  }

  enliven(table);
  showReleases(document, releases);
  const settled = releases.size && settleReleases();
  openNamedCard();
  if (type || opset) answerQuestion();
  document.addEventListener("input", choose);
  addEventListener("hashchange", openNamedCard);
}
