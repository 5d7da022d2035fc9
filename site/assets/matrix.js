// The matrix. Every answer was worked out when the site was built (data/matrix.js), and is only looked up here.
"use strict";

{
  const { open, states, spellings, dialects } = window.opmatrixAnswers;
  const [UNKNOWN, NO, UNDEFINED] = ["unknown", "no", "undefined"].map((wanted) => states.findIndex(({ name }) => name === wanted));
  const form = document.getElementById("filters");
  const fields = form.elements;
  const table = document.querySelector("#matrix table");
  const status = document.getElementById("status");

  let dialect;
  let releasePickers; // one for each target
  let groups; // by domain: the heading, and a row for each operator
  let ignored = []; // what the address asked for and the registry does not have

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  const bare = (text) => text.toLowerCase().replaceAll("_", "");
  const shownRelease = (target) => target.releases[target.shown];

  // Looking up

  /** Return the stored rows of an operator at an opset or, with none, at every opset that the release reaches. */
  function runsOf(release, position, opset) {
    const reach = release.reach[dialect.operators[position].domain];
    return dialect.timelines[release.timelines[position]]
      .filter(([first, last]) => (opset ? first <= opset && opset <= last : first <= reach))
      .map(([first, last, row]) => ({ first, last: Math.min(last, reach), row: dialect.rows[row] }));
  }

  function answerOf({ overall, types }, type) {
    return type && types ? (types[type] ?? [UNDEFINED]) : [overall];
  }

  function lookUp(release, position, opset, type) {
    const runs = runsOf(release, position, opset).map((run) => ({ ...run, answer: answerOf(run.row, type) }));
    const state = Math.min(...runs.map(({ answer }) => answer[0]));
    const best = runs.filter(({ answer }) => answer[0] === state);
    const keys = [...new Set(best.flatMap(({ answer }) => answer[1]?.split(", ") ?? []))];
    const others = states.slice(0, UNKNOWN).flatMap(({ mark }, other) => {
      const found = other === state ? [] : runs.filter(({ answer }) => answer[0] === other);
      return found.length ? [`${mark}\u00a0${rangesOf(found)}`] : [];
    });
    return { state, keys, opsets: opset || state >= NO || !dialect.opsetWord ? "" : [rangesOf(best), ...others].join(" ") };
  }

  function rangesOf(runs) {
    const joined = [];
    for (const { first, last } of runs) {
      if (joined.at(-1)?.last === first - 1) joined.at(-1).last = last;
      else joined.push({ first, last });
    }
    return joined.map(({ first, last }) => (last === open ? `${first}+` : first === last ? first : `${first}–${last}`)).join(", ");
  }

  /** Say whether the operator has this opset and type in any target's signatures. */
  function isDefined(position, opset, type) {
    const { domain } = dialect.operators[position];
    return dialect.targets.some(({ releases }, column) =>
      [releases.at(-1), releases[releasePickers[column].selectedIndex]].some((release) =>
        runsOf(release, position, opset && Math.min(opset, release.reach[domain])).some(
          ({ row }) => row.types && (!type || type in row.types),
        ),
      ),
    );
  }

  // Drawing

  function setOptions(select, any, values) {
    select.replaceChildren(new Option(any, ""), ...values.map((value) => new Option(value)));
  }

  function layOut(name) {
    dialect = dialects.find((each) => each.name === name) ?? dialects[0];
    fields.dialect.value = dialect.name;
    const domains = [...new Set(dialect.operators.map(({ domain }) => domain))];
    setOptions(fields.domain, "all", domains);
    setOptions(fields.type, "any", dialect.types);
    document.getElementById("opset-word").textContent = dialect.opsetWord.replace(/^./, (first) => first.toUpperCase());
    fields.opset.closest("label").hidden = !dialect.opsetWord;

    releasePickers = dialect.targets.map((target) => {
      const options = target.releases.map(({ name }) => new Option(name ?? ""));
      const picker = element("select", { ariaLabel: `Release of ${target.name}`, hidden: options.length < 2 }, ...options);
      picker.selectedIndex = target.shown;
      return picker;
    });
    const headings = dialect.targets.map((target, column) => {
      const link = element("a", { href: `${target.page}.html`, title: target.title ?? "" }, target.name);
      const picker = releasePickers[column];
      return element("th", { scope: "col" }, link, picker, picker.hidden ? element("small", {}, picker.value) : "");
    });
    table.style.setProperty("--columns", headings.length);
    table.tHead.replaceChildren(element("tr", {}, element("th", { scope: "col" }, "Operator"), ...headings));

    groups = new Map(domains.map((domain) => [domain, { heading: groupHeading(domain), rows: [] }]));
    dialect.operators.forEach((operator, position) => groups.get(operator.domain).rows.push(emptyRow(operator, position)));
    table.tBodies[0].replaceChildren(...[...groups.values()].flatMap(({ heading, rows }) => [heading, ...rows.map(({ tr }) => tr)]));
  }

  function groupHeading(domain) {
    const heading = element("th", { colSpan: dialect.targets.length + 1, scope: "rowgroup" }, element("span", {}, domain));
    return element("tr", { className: "group" }, heading);
  }

  const breakable = (name) => name.split(/(?<=_)|(?<=[a-z])(?=[A-Z])/).flatMap((part) => [part, element("wbr", {})]);

  function emptyRow({ name, page }, position) {
    const cells = dialect.targets.map((target) => {
      const parts = [element("b", { ariaHidden: "true" }), element("span", {}), element("small", {})];
      return element("a", { href: `${page}.html#on-${target.name}`, tabIndex: -1 }, ...parts);
    });
    const heading = element("th", { scope: "row" }, element("a", { href: `${page}.html` }, ...breakable(name)));
    return { position, name: bare(name), cells, tr: element("tr", {}, heading, ...cells.map((cell) => element("td", {}, cell))) };
  }

  function fillCell(cell, { state, keys, opsets }) {
    const { name, style, mark, label, meaning } = states[state];
    const detail = [keys.join(", "), opsets].filter(Boolean).join(" · ");
    if (cell.dataset.state === name && cell.lastChild.textContent === detail) return;
    Object.assign(cell, { className: `cell ${style}`, title: meaning });
    cell.dataset.state = name;
    [mark, label, detail].forEach((text, part) => (cell.children[part].textContent = text));
  }

  function draw() {
    const words = bare(fields.q.value).replaceAll(/[\w.-]*::/g, "").split(/[\s,]+/).filter(Boolean);
    const type = fields.type.value;
    const opset = dialect.opsetWord && fields.opset.validity.valid ? Math.min(Number(fields.opset.value), open) : 0;
    const opsetDomain = fields.domain.value || dialect.domain; // each domain counts its opsets apart
    const releases = dialect.targets.map((target, column) => target.releases[releasePickers[column].selectedIndex]);
    let count = 0;
    for (const [domain, { heading, rows }] of groups) {
      const at = domain === opsetDomain ? opset : 0;
      const before = count;
      for (const { position, name, cells, tr } of rows) {
        const isNamed = [domain, ""].includes(fields.domain.value) && (!words.length || words.some((word) => name.includes(word)));
        tr.hidden = !isNamed || (Boolean(at || type) && !isDefined(position, at, type));
        if (tr.hidden) continue;
        count += 1;
        cells.forEach((cell, column) => fillCell(cell, lookUp(releases[column], position, at, type)));
      }
      heading.hidden = count === before;
      heading.querySelector("span").textContent = opset ? `${domain}, ${at ? `${dialect.opsetWord} ${at}` : `any ${dialect.opsetWord}`}` : domain;
    }
    const sentences = [
      count ? `${count} of ${dialect.operators.length} operators.` : "No operator matches.",
      type && `Those whose data cannot be ${type} are left out.`,
      !fields.opset.validity.valid && `The ${dialect.opsetWord} is ignored: it must be a whole number from 1 up.`,
      ignored.length && `Not in this registry, and so ignored: ${ignored.join(", ")}.`,
    ];
    status.textContent = sentences.filter(Boolean).join(" ");
  }

  // The address

  function readAddress() {
    const asked = new URLSearchParams(location.search);
    layOut(asked.get("dialect"));
    ignored = asked.has("dialect") && asked.get("dialect") !== dialect.name ? [`dialect ${asked.get("dialect")}`] : [];
    for (const name of ["q", "domain", "type", "opset"]) {
      const given = asked.get(name) ?? "";
      const value = name === "type" && Object.hasOwn(spellings, given) ? spellings[given] : given;
      fields[name].value = value;
      if (fields[name].value !== value) {
        fields[name].value = "";
        ignored.push(`${name} ${given}`);
      }
    }
    for (const given of asked.getAll("release")) {
      const column = dialect.targets.findIndex(({ name }) => given.startsWith(`${name}@`));
      const position = dialect.targets[column]?.releases.findIndex(({ name }) => given.endsWith(`@${name}`)) ?? -1;
      if (position < 0) ignored.push(given);
      else releasePickers[column].selectedIndex = position;
    }
    draw();
  }

  function writeAddress() {
    const asked = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    if (dialect === dialects[0]) asked.delete("dialect");
    dialect.targets.forEach((target, column) => {
      const { value } = releasePickers[column];
      if (value && value !== shownRelease(target).name) asked.append("release", `${target.name}@${value}`);
    });
    const query = String(asked).replaceAll("%40", "@");
    history.replaceState(null, "", location.pathname + (query && `?${query}`));
  }

  function update() {
    if (fields.dialect.value !== dialect.name) {
      fields.opset.value = "";
      layOut(fields.dialect.value);
    }
    ignored = [];
    draw();
    writeAddress();
  }

  function clear(event) {
    event.preventDefault();
    fields.q.value = fields.opset.value = "";
    layOut(dialect.name);
    update();
  }

  /** Arrow keys move between cells, so that Tab need stop only once in a row. */
  function move(event) {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    const cell = event.target.closest("th, td");
    const rows = [...table.tBodies[0].querySelectorAll("tr:not(.group, [hidden])")];
    rows[rows.indexOf(cell.parentElement) + step[0]]?.cells[cell.cellIndex + step[1]]?.querySelector("a").focus();
    event.preventDefault();
  }

  fields.dialect.append(...dialects.map(({ name, title }) => new Option(title, name)));
  form.addEventListener("input", update);
  form.addEventListener("reset", clear);
  form.addEventListener("submit", (event) => event.preventDefault());
  table.tHead.addEventListener("input", update);
  table.tBodies[0].addEventListener("keydown", move);
  readAddress();
}
