// What a table of targets does: its names stay in view, arrow keys move in it, and each target has a release.
"use strict";

/** The page scrolls down and the body sideways, so the head is a box of its own that follows the body. */
function enliven(table) {
  const [head, body] = [table.tHead, table.tBodies[0]];
  table.classList.add("pinned");
  let leader = body;
  for (const [box, other] of [[head, body], [body, head]]) {
    for (const name of ["pointerdown", "pointerenter", "focusin"]) box.addEventListener(name, () => (leader = box));
    box.addEventListener("scroll", () => box === leader && (other.scrollLeft = box.scrollLeft), { passive: true });
    box.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && uncover(target.closest("th, td"), box, head));
  }
  body.tabIndex = -1;
  body.addEventListener("keydown", moveByArrows);
}

/** A browser takes a cell that is behind a sticky name to be in view. */
function uncover(cell, box, head) {
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  const [own, name] = [cell, cell.parentElement.cells[0]].map((each) => each.getBoundingClientRect());
  if (cell.cellIndex) box.scrollLeft -= Math.max(0, Math.ceil(name.right - own.left));
  if (box !== head) scrollBy(0, Math.min(0, Math.floor(own.top - head.getBoundingClientRect().bottom)));
}

/** Tab then need not stop at every cell. */
function moveByArrows(event) {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  const cell = event.target.closest("th, td");
  if (!step || !cell || event.altKey || event.metaKey) return;
  const rows = [...event.currentTarget.querySelectorAll("tr:not(.group)")];
  const next = rows[rows.indexOf(cell.parentElement) + step[0]]?.cells[cell.cellIndex + step[1]];
  (next?.querySelector("a") ?? next)?.focus();
  event.preventDefault();
}

const pickersIn = (root) => [...root.querySelectorAll("[data-release-of]")];
const usualRelease = (picker) => [...picker.options].find((option) => option.defaultSelected).value;

/** Return the releases that differ from the usual ones, by their targets' names. */
function chosenReleases(root) {
  const changed = pickersIn(root).filter((picker) => picker.value !== usualRelease(picker));
  return new Map(changed.map((picker) => [picker.dataset.releaseOf, picker.value]));
}

/** Return releases that are written as name@release, by their targets' names. */
const releasesIn = (texts) => new Map(texts.map((text) => text.split("@")));

/** Set the pickers, and show what is true of those releases. One that is not recorded gives the usual one. */
function showReleases(root, releases) {
  const shown = new Map();
  for (const picker of pickersIn(root)) {
    picker.value = releases.get(picker.dataset.releaseOf) ?? "";
    picker.value ||= usualRelease(picker);
    shown.set(picker.dataset.releaseOf, picker.value);
  }
  for (const variant of root.querySelectorAll("[data-in]")) {
    variant.hidden = !variant.dataset.in.split(" ").includes(shown.get(variant.closest("[data-target]").dataset.target));
  }
}
