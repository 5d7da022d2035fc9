// The search box. Above the matrix, which it also filters, its results stay in view.
"use strict";

{
  const input = document.getElementById("search");
  const list = document.getElementById("search-results");
  const isOnMatrix = Boolean(input.closest("#matrix"));
  const MOST_RESULTS = isOnMatrix ? 3 : 12; // the matrix itself lists the other operators
  const CLOSE = 3; // operators rank below this
  const IN_PASSING = CLOSE + 2; // a section that only has the words somewhere
  let active = 0;

  function inWords({ dialect, type, opset, targets, releases }) {
    const labels = dialect.targets
      .filter(({ name }) => targets.includes(name))
      .map(({ name, label, releaseLabels }) => (releases.has(name) ? `${label} ${releaseLabels[releases.get(name)]}` : label));
    const parts = [type && `with ${type}`, opset && `at ${dialect.opsetWord} ${opset}`, labels.length && `on ${series(labels)}`];
    return parts.filter(Boolean).join(" ");
  }

  function operatorResults(text, dialect) {
    const phrase = new Phrase(text, dialect);
    const { type, targets, releases, unrecorded } = phrase;
    const filters = (opset) => [["type", type], ["opset", opset], ...releasePairs(releases), ...unrecorded.map((each) => ["release", each])];
    if (!phrase.names.length) {
      const query = queryOf([["dialect", dialect.name], ...filters(phrase.opset), ...targets.map((name) => ["target", name]), ["runs", "1"]]);
      const whole = { title: `What runs ${inWords(phrase)}`, context: dialect.title, link: `matrix.html${query}`, rank: 0.5 };
      return phrase.hasFilters && !isOnMatrix ? [whole] : [];
    }
    const place = targets.length ? `#on-${targets[0]}` : "";
    const found = phrase.operators().sort((a, b) => a.rank - b.rank);
    return found.slice(0, isOnMatrix ? 1 : MOST_RESULTS).map(({ name, domain, page, rank }) => {
      const opset = domain === phrase.countedDomain ? phrase.opset : "";
      const title = `${name} ${inWords({ ...phrase, opset })}`.trim();
      return { title, context: domain, link: `${page}.html${queryOf(filters(opset))}${place}`, rank: rank + 0.1 * unrecorded.length };
    });
  }

  /** A message shows an id in brackets, and may be pasted whole. */
  function otherResults(text, { entries, ids }) {
    const wanted = bare(text.match(/\[([\w-]+)\]/)?.[1] ?? text);
    const words = text.toLowerCase().split(/\s+/);
    const ranked = ([title, context, link, body]) => {
      const [name, all] = [bare(title), `${title} ${context} ${body}`.toLowerCase()];
      const place = [name.startsWith(wanted), name.includes(wanted), words.every((word) => all.includes(word))].indexOf(true);
      return place < 0 ? [] : [{ title, context, link, rank: name === wanted ? 0.25 : CLOSE + place }];
    };
    return [...entries, ...ids.filter(([id]) => /[[-]/.test(text) && bare(id).startsWith(wanted))].flatMap(ranked);
  }

  function option({ title, context, link }, position) {
    const properties = { id: `search-result-${position}`, href: siteRoot + link, tabIndex: -1, role: "option" };
    return element("a", properties, title, " ", element("small", {}, context));
  }

  function activate(position) {
    const options = [...list.querySelectorAll("a")];
    active = (position + options.length) % options.length;
    options.forEach((anchor, index) => anchor.setAttribute("aria-selected", index === active));
    input.setAttribute("aria-activedescendant", options[active]?.id ?? "");
  }

  function setOpen(isOpen) {
    list.hidden = !isOpen;
    input.setAttribute("aria-expanded", isOpen);
  }

  async function search() {
    const index = await loadData("search");
    const text = input.value.trim();
    if (!bare(text)) return setOpen(false);
    const shown = document.querySelector("[name=dialect]:checked")?.value;
    const dialects = [...index.dialects].sort((a, b) => (b.name === shown) - (a.name === shown));
    const found = [...dialects.flatMap((dialect) => operatorResults(text, dialect)), ...otherResults(text, index)]
      .sort((a, b) => a.rank - b.rank)
      .filter(({ rank }, _, [first]) => !isOnMatrix || rank < IN_PASSING || first.rank >= CLOSE)
      .slice(0, MOST_RESULTS);
    list.replaceChildren(...(found.length ? found.map(option) : [element("small", {}, "Nothing matches.")]));
    activate(0);
    setOpen(isOnMatrix ? found.length > 0 : document.activeElement === input);
  }

  input.addEventListener("focus", search);
  input.addEventListener("input", search);
  input.addEventListener("reread", search); // the matrix changed the text, or the dialect that it is read in
  input.addEventListener("blur", () => isOnMatrix || setOpen(false));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // or the list closes before the click
  input.addEventListener("keydown", (event) => {
    const actions = {
      ArrowDown: () => activate(active + 1),
      ArrowUp: () => activate(active - 1),
      Enter: () => list.querySelector('[aria-selected="true"]')?.click(),
      Escape: () => setOpen(false),
    };
    if (list.hidden || !(event.key in actions)) return;
    event.preventDefault();
    actions[event.key]();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.closest("input, select")) return;
    event.preventDefault();
    input.focus();
  });
}
