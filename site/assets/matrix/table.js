// Draws the matrix. A filter draws the rows that fill a screen at once, and the others in the frames after it.
"use strict";

class MatrixTable {
  static ROWS_AT_ONCE = 20;

  #drawn = new Map(); // a pattern for each cell
  #pending;
  #isAtTop = true;

  constructor(table) {
    this.table = table;
    this.body = table.tBodies[0];
    enliven(table);
    addEventListener("scroll", () => (this.#isAtTop = table.getBoundingClientRect().top >= 0), { passive: true });
  }

  draw(selection, filters, isWhole) {
    this.#showColumns(selection.columns);
    const makers = selection.rows.flatMap((row, position, rows) => [
      ...(row.section === rows[position - 1]?.section ? [] : [() => this.#heading(row, selection, filters)]),
      () => this.#row(row, selection, filters),
    ]);
    clearTimeout(this.#pending);
    // Further down, the old rows hold the reader's place until they are replaced.
    if (this.#isAtTop) this.body.replaceChildren();
    for (const surplus of [...this.body.rows].slice(makers.length)) surplus.remove();
    this.#drawFrom(0, makers, isWhole ? Infinity : MatrixTable.ROWS_AT_ONCE);
  }

  #drawFrom(first, makers, count) {
    const last = Math.min(first + count, makers.length);
    const old = [...this.body.rows];
    for (let position = first; position < last; position += 1) {
      if (old[position]) old[position].replaceWith(makers[position]());
      else this.body.append(makers[position]());
    }
    this.table.ariaBusy = last < makers.length;
    if (last < makers.length) this.#pending = setTimeout(() => this.#drawFrom(last, makers, 2 * MatrixTable.ROWS_AT_ONCE), 16);
  }

  #showColumns(columns) {
    let group;
    for (const heading of this.table.tHead.querySelectorAll("[data-target]")) {
      heading.hidden = !columns.some(({ name }) => name === heading.dataset.target);
      if (heading.hidden) continue;
      heading.classList.toggle("first", heading.dataset.group !== group);
      group = heading.dataset.group;
    }
    this.table.style.setProperty("--columns", columns.length);
  }

  #heading({ section, opset }, { columns }, { dialect, opset: asked }) {
    const text = asked ? `${section}, ${opset ? `${dialect.opsetWord} ${opset}` : `any ${dialect.opsetWord}`}` : section;
    const heading = element("th", { colSpan: columns.length + 1, scope: "colgroup" }, element("span", {}, text));
    return element("tr", { className: "group" }, heading);
  }

  /** Its links keep the question, so that the operator's page answers the same one. */
  #row({ name, page, opset, cells }, { columns }, { type, releases }) {
    const link = `${page}.html${queryOf([["type", type], ["opset", opset], ...releasePairs(releases)])}`;
    const breakable = name.split(/(?<=_)|(?<=[a-z])(?=[A-Z])/).flatMap((part) => [part, element("wbr", {})]);
    const heading = element("th", { scope: "row" }, element("a", { href: link }, ...breakable));
    return element("tr", {}, heading, ...cells.map((cell, column) => this.#cell(cell, `${link}#on-${columns[column].name}`)));
  }

  #cell(cell, link) {
    if (!this.#drawn.has(cell)) {
      this.#drawn.set(cell, element("td", {}, Object.assign(Answers.drawn(cell, "a"), { tabIndex: -1, title: cell.meaning })));
    }
    const made = this.#drawn.get(cell).cloneNode(true);
    made.firstChild.setAttribute("href", link);
    return made;
  }
}
