// What every script uses. A page that is opened from a folder may load no modules, so the scripts share one scope.
"use strict";

const siteRoot = new URL("..", document.currentScript.src).href;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const loadedData = new Map();

/** Return a promise of one of the files under data/, which the page may have already. */
function loadData(name) {
  const variable = { search: "opmatrixSearchIndex", matrix: "opmatrixAnswers" }[name];
  if (!window[variable] && !loadedData.has(name)) {
    const src = `${siteRoot}data/${name}.js`;
    loadedData.set(name, new Promise((onload) => document.head.append(element("script", { src, onload }))));
  }
  return Promise.resolve(loadedData.get(name)).then(() => window[variable]);
}

/** Return "?a=1&b=2" for the pairs that have a value, or nothing. */
function queryOf(pairs) {
  const query = String(new URLSearchParams(pairs.filter(([, value]) => value))).replaceAll("%40", "@");
  return query && `?${query}`;
}

/** Return the pairs of an address for releases, by their targets' names. */
const releasePairs = (releases) => [...releases].map(([name, release]) => ["release", `${name}@${release}`]);

/** Return a target's recorded release for a version, which may be one that it stands for, such as 1.22.1. */
function releaseFor(target, version) {
  if (target?.releases.includes(version)) return version;
  return target && Object.hasOwn(target.standsFor, version) ? target.standsFor[version] : undefined;
}

const isOpset = (text) => /^[1-9]\d*$/.test(text);

const capitalised = (text) => text.replace(/^./, (first) => first.toUpperCase());

const ignoring = (things) => `Not in this registry, and so ignored: ${things.join(", ")}.`;

const series = (words, word = "and") =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} ${word} ${words.at(-1)}` : words.join("");
