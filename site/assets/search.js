// The search box. Its index is loaded when the box is first used.
"use strict";

{
  const MOST_RESULTS = 12;
  const root = `${document.documentElement.dataset.root}/`;
  const input = document.getElementById("search");
  const list = document.getElementById("results");
  let active = 0;

  const bare = (text) => text.toLowerCase().replace(/[\s_]/g, "");

  /** Lower is better, and -1 is no match. */
  function rank([title, context, , words], text) {
    const [name, wanted] = [bare(title), bare(text)];
    const all = `${title} ${context} ${words}`.toLowerCase();
    const hasEveryWord = text.toLowerCase().split(/\s+/).every((word) => all.includes(word));
    return [name === wanted, name.startsWith(wanted), name.includes(wanted), hasEveryWord].indexOf(true);
  }

  function option([title, context, link], position) {
    const anchor = Object.assign(document.createElement("a"), { id: `result-${position}`, href: root + link, tabIndex: -1 });
    anchor.setAttribute("role", "option");
    anchor.append(title, Object.assign(document.createElement("small"), { textContent: context }));
    return anchor;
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

  function search() {
    const text = input.value.trim();
    if (!text || !window.opmatrixSearchIndex) return setOpen(false);
    const found = window.opmatrixSearchIndex
      .map((entry) => ({ entry, rank: rank(entry, text) }))
      .filter(({ rank }) => rank >= 0)
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MOST_RESULTS)
      .map(({ entry }, position) => option(entry, position));
    const nothing = Object.assign(document.createElement("small"), { textContent: "Nothing matches." });
    list.replaceChildren(...(found.length ? found : [nothing]));
    activate(0);
    setOpen(true);
  }

  function loadIndex() {
    document.head.append(Object.assign(document.createElement("script"), { src: `${root}data/search.js`, onload: search }));
  }

  input.addEventListener("focus", loadIndex, { once: true });
  input.addEventListener("focus", search);
  input.addEventListener("input", search);
  input.addEventListener("blur", () => setOpen(false));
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
