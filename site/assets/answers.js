// Every answer was worked out when the site was built (data/matrix.js), and is only looked up here.
"use strict";

class Answers {
  #data;
  #typeSets;
  #cells;

  constructor(data) {
    this.#data = data;
    this.#typeSets = data.typeSets.map((types) => new Set(types));
    this.#cells = data.cells.map(([state, ...details]) => ({ ...data.states[state], details }));
    this.notDefined = { ...data.states.at(-1), details: [] };
  }

  /** Return the cell of the operator at a position in its dialect. The release, opset and type may be left empty. */
  cell(target, release, position, opset, type) {
    const { targets, entries, lookups } = this.#data;
    const [anyOpset, ...runs] = entries[targets[target.name][target.releases.indexOf(release ?? target.shown)][position]];
    const [anyType, ...byType] = lookups[opset ? runs.findLast(([first]) => first <= opset)[1] : anyOpset];
    return this.#cells[type ? byType.find(([types]) => this.#typeSets[types].has(type))?.[1] : anyType] ?? this.notDefined;
  }

  static drawn(cell, tag = "span") {
    const { name, style, mark, label, details } = cell;
    const parts = [element("b", { ariaHidden: "true" }, mark), element("span", {}, label)];
    const made = element(tag, { className: `cell ${style}` }, ...parts, ...details.flatMap((text) => [" ", element("small", {}, text)]));
    made.dataset.state = name;
    return made;
  }
}
