// Light or dark. It follows the system until the reader chooses, and runs before the page is drawn.
"use strict";

{
  const root = document.documentElement;
  const withStorage = (action) => {
    try {
      return action(localStorage);
    } catch {
      return null; // a browser may refuse storage, and the choice then lasts for this page
    }
  };
  const chosen = withStorage((storage) => storage.getItem("opmatrix-theme"));
  if (chosen) root.dataset.theme = chosen;

  addEventListener("DOMContentLoaded", () => {
    document.getElementById("theme").addEventListener("click", () => {
      const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
      withStorage((storage) => storage.setItem("opmatrix-theme", root.dataset.theme));
    });
  });
}
