// The matrix's filters: as an address holds them, and as the form shows them.
"use strict";

/** Return no filters, for a dialect. */
const noFilters = (dialect) => ({ dialect, q: "", domain: "", type: "", opset: "", runs: false, targets: [], releases: new Map() });

const hasOwnTargets = (dialect) => dialect.targets.some(({ isOwn }) => isOwn);

/** Return the filters of an address, and what it names that the registry lacks. */
function readAddress(address) {
  const { dialects } = opmatrixSearchIndex;
  const ignored = [];
  const known = (key, value, isKnown) => {
    if (value && !isKnown) ignored.push(`${key} ${value}`.trim());
    return isKnown ? value : "";
  };
  const targets = address.getAll("target").flatMap((text) => text.split(","));
  const releases = [...address.getAll("release"), ...targets.filter((text) => text.includes("@"))];
  const nameIn = (text) => text.split("@")[0];
  const first = nameIn(targets[0] ?? releases[0] ?? "");
  const byTarget = dialects.find((dialect) => dialect.targets.some(({ name }) => name === first));
  const byName = dialects.find(({ name }) => name === address.get("dialect"));
  const dialect = byName ?? byTarget ?? dialects[0];
  const targetNamed = (wanted) => dialect.targets.find(({ name }) => name === wanted);
  const [domain, type, opset] = ["domain", "type", "opset"].map((key) => address.get(key) ?? "");
  known("dialect", address.get("dialect"), byName);
  const filters = {
    dialect,
    q: address.get("q") ?? "",
    domain: known("domain", domain, dialect.operators.some(([, , section]) => section === domain)),
    type: known("type", spelledType(type), dialect.types.includes(spelledType(type))),
    opset: known("opset", opset, dialect.opsetWord && isOpset(opset)),
    runs: String(address) ? address.get("runs") === "1" : hasOwnTargets(dialect), // a backend's readers come for that
    targets: targets.map(nameIn).filter((name) => known("target", name, targetNamed(name))),
    releases: new Map(),
  };
  for (const [name, version] of releasesIn(releases)) {
    const release = releaseFor(targetNamed(name), version);
    if (known("", `${name}@${version ?? ""}`, release)) filters.releases.set(name, release);
  }
  return { filters, ignored };
}

function addressOf({ dialect, q, domain, type, opset, runs, targets, releases }) {
  const isFirst = dialect === opmatrixSearchIndex.dialects[0];
  const pairs = [
    ...Object.entries({ q, dialect: isFirst ? "" : dialect.name, domain, type, opset }),
    ...targets.map((name) => ["target", name]),
    ...releasePairs(releases),
  ];
  const isUsual = queryOf(pairs) ? !runs : runs === hasOwnTargets(dialect);
  return queryOf([...pairs, ["runs", isUsual ? "" : String(Number(runs))]]);
}

/** Return the filters with what the search box says in place of their own. */
function withPhrase(filters) {
  const phrase = Phrase.read(filters.q, filters.dialect);
  const own = phrase.dialect === filters.dialect ? filters : { ...noFilters(phrase.dialect), q: filters.q };
  return {
    ...own,
    phrase,
    type: phrase.type || own.type,
    opset: phrase.opset || own.opset,
    targets: phrase.targets.length ? phrase.targets : own.targets,
    releases: new Map([...own.releases, ...phrase.releases]),
  };
}

class FilterForm {
  #dialect;

  constructor(form, head) {
    this.form = form;
    this.head = head;
    this.fields = form.elements;
    form.addEventListener("click", ({ target }) => target.matches(".chips button") && this.#toggleGroup(target.parentElement));
    if (matchMedia("(max-width: 820px)").matches) form.querySelector("#targets").open = false;
  }

  get #boxes() {
    return [...this.form.querySelectorAll("[name=target]")];
  }

  #toggleGroup(group) {
    const boxes = [...group.querySelectorAll("input")];
    const checked = !boxes.every((box) => box.checked);
    for (const box of boxes) box.checked = checked;
    boxes[0].dispatchEvent(new Event("input", { bubbles: true }));
  }

  #layOut(dialect) {
    const layout = document.getElementById(`layout-${dialect.name}`).content.cloneNode(true);
    const part = (name) => layout.querySelector(`[data-for=${name}]`).childNodes;
    this.fields.domain.replaceChildren(...part("domain"));
    this.fields.type.replaceChildren(...part("type"));
    this.form.querySelector(".chips").replaceChildren(...part("targets"));
    this.form.querySelector("#targets").hidden = dialect.targets.length < 2;
    this.head.replaceChildren(layout.querySelector("tr"));
    document.getElementById("opset-word").textContent = capitalised(dialect.opsetWord);
    this.fields.opset.closest("label").hidden = !dialect.opsetWord;
    for (const radio of this.form.querySelectorAll("[name=dialect]")) radio.checked = radio.value === dialect.name;
    this.#dialect = dialect;
  }

  show(filters) {
    if (filters.dialect !== this.#dialect) this.#layOut(filters.dialect);
    for (const key of ["q", "domain", "type", "opset"]) {
      if (this.fields[key].value !== filters[key]) this.fields[key].value = filters[key];
    }
    this.fields.runs.checked = filters.runs;
    for (const box of this.#boxes) box.checked = filters.targets.includes(box.value);
    showReleases(this.head, filters.releases);
  }

  showCounts({ columns, counts, running, judges, needsAll }) {
    const labels = (targets) => targets.map(({ label }) => label);
    this.#boxes.forEach((box, position) => (box.nextElementSibling.textContent = counts[position]));
    const isAll = columns.length === counts.length;
    this.form.querySelector("#targets summary span").textContent = isAll ? "all" : series(labels(columns));
    const where = judges.length <= 3 ? series(labels(judges), needsAll ? "and" : "or") : needsAll ? `all ${judges.length}` : "some target";
    this.fields.runs.nextElementSibling.textContent = `Only what runs on ${where} (${running})`;
  }

  read() {
    const { q, domain, type, opset, runs } = this.fields;
    return {
      dialect: this.#dialect,
      ...Object.fromEntries([q, domain, type, opset].map(({ name, value }) => [name, value])),
      runs: runs.checked,
      targets: this.#boxes.filter(({ checked }) => checked).map(({ value }) => value),
      releases: chosenReleases(this.head),
    };
  }
}
