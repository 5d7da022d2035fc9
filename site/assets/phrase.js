// Reads what was typed, such as "Conv cuda float16", as an operator's name, targets, a type and an opset.
"use strict";

const bare = (text) => text.toLowerCase().replace(/[\s_-]/g, "");

const bareNames = new Map(); // by dialect

function bareNamesOf(dialect) {
  if (!bareNames.has(dialect)) bareNames.set(dialect, dialect.operators.map(([name]) => bare(name)));
  return bareNames.get(dialect);
}

class Phrase {
  static FILLERS = ["and", "at", "for", "in", "on", "with", "opset", "version"];

  names = []; // alternatives, each a list of words that an operator's name must all have
  nameText = ""; // what was typed of them
  domain = "";
  type = "";
  opset = "";
  targets = [];
  releases = new Map();
  unrecorded = []; // releases that the registry lacks, each as name@version

  /** Read a text for the first dialect in which it finds an operator, starting with the preferred one. */
  static read(text, preferred) {
    const phrases = [preferred, ...opmatrixSearchIndex.dialects].map((dialect) => new Phrase(text, dialect));
    const found = phrases.find((phrase) => phrase.operators().length);
    return found ?? phrases[0].orAnyWord();
  }

  constructor(text, dialect) {
    this.dialect = dialect;
    text = this.#spelledOut(text);
    const isName = !dialect.types.includes(text.trim().toLowerCase()) && this.#isInAName(text);
    const pieces = isName ? [text.trim()] : text.split(/,(?![^(]*\))/).map((piece) => this.#withoutFilters(piece));
    this.nameText = pieces.filter(Boolean).join(", ");
    for (const piece of pieces.filter(Boolean)) {
      const [, domain, name] = piece.match(/^(?:([\w.-]*)::)?(.*)$/s);
      this.domain ||= domain?.toLowerCase() ?? "";
      this.names.push(name.split(/\s+/).map(bare));
    }
  }

  /** Messages write "MaxPool-22" for a version, and people write a domain with a dot. */
  #spelledOut(text) {
    const domains = [...new Set(this.dialect.operators.map(([, domain]) => domain))].filter((each) => each.includes("."));
    const spelled = (word) => {
      const [domain] = domains.filter((each) => `${word}.`.startsWith(`${each}.`)).sort((a, b) => b.length - a.length);
      const named = domain && !word.includes("::") ? `${domain}::${word.slice(domain.length + 1)}` : word;
      return this.dialect.targets.some(({ name }) => name === word) ? word : named.replace(/^([\w.:]+)-(\d+)$/, "$1 opset $2");
    };
    return text.replace(/[^\s,]+/g, spelled);
  }

  #isInAName(text) {
    const wanted = bare(text);
    return bareNamesOf(this.dialect).some((name) => name.includes(wanted));
  }

  /** Take the words that are filters, and return the others. */
  #withoutFilters(piece) {
    const [words, rest] = [piece.split(/\s+/).filter(Boolean), []];
    for (let at = 0; at < words.length; at += 1) {
      const word = words[at].toLowerCase();
      const isCounted = ["opset", "version"].includes(words[at - 1]?.toLowerCase());
      const mayPair = at + 1 < words.length && !word.includes("@"); // as in Core ML
      if (mayPair && this.#takeTargets(word + words[at + 1], true)) at += 1;
      else if (!this.#takeType(word) && !this.#takeNumber(word, isCounted) && !this.#takeTargets(word)) {
        const isOperator = at === 0 && bareNamesOf(this.dialect).includes(word); // And is one
        if (words.length === 1 || isOperator || !Phrase.FILLERS.includes(word)) rest.push(words[at]);
      }
    }
    return (rest.length || this.hasFilters ? rest : words).join(" ");
  }

  #takeType(word) {
    const type = spelledType(word.replace(/^\w+=/, ""));
    if (!this.dialect.types.includes(type)) return false;
    this.type = type;
    return true;
  }

  #takeNumber(word, isCounted) {
    const named = isCounted ? [] : this.dialect.targets.filter(({ name }) => this.targets.includes(name));
    const owner = named.find((target) => releaseFor(target, word)) ?? (/^\d+\.\d/.test(word) && named[0]);
    if (owner) this.#takeRelease(owner, word);
    else if (this.dialect.opsetWord && isOpset(word)) this.opset = word;
    else return false;
    return true;
  }

  #takeRelease(target, version) {
    const release = releaseFor(target, version);
    if (release) this.releases.set(target.name, release);
    else this.unrecorded.push(`${target.name}@${version}`);
  }

  #takeTargets(word, isWhole = false) {
    const [wanted, release] = word.split("@");
    const is = (text) => bare(text) === bare(wanted);
    let found = this.dialect.targets.filter(({ name, label }) => is(name) || is(label));
    if (!found.length && !isWhole && !Phrase.FILLERS.includes(wanted)) {
      found = this.dialect.targets.filter(({ name, label, group }) => `${name} ${label} ${group}`.split(/[\s-]+/).some(is));
    }
    if (!bare(wanted) || !found.length) return false;
    this.targets.push(...found.map(({ name }) => name));
    if (release) this.#takeRelease(found[0], release);
    return true;
  }

  /** Each domain counts its opsets apart, and a number is of this one. */
  get countedDomain() {
    return this.domain || this.dialect.domain;
  }

  get hasFilters() {
    return Boolean(this.type || this.opset || this.targets.length);
  }

  /** Let each word stand for a name of its own, if every one of them is in some name. */
  orAnyWord() {
    const words = this.names.flat();
    if (words.every((word) => this.#isInAName(word))) this.names = words.map((word) => [word]);
    return this;
  }

  /** Return the operators that it names, each with its position in the dialect and a rank: lower is closer. */
  operators() {
    return this.dialect.operators.flatMap(([name, domain, section, page], position) => {
      const own = bareNamesOf(this.dialect)[position];
      const ranks = this.names
        .filter((words) => words.every((word) => own.includes(word)))
        .map((words) => (own === words.join("") ? 0 : own.startsWith(words[0]) ? 1 : 2));
      const isNamed = (ranks.length || !this.names.length) && [domain.toLowerCase(), ""].includes(this.domain);
      return isNamed ? [{ name, domain, section, page, position, rank: Math.min(2, ...ranks) }] : [];
    });
  }
}

/** Return "float" for float32 or tensor(float). */
function spelledType(text) {
  const { spellings } = opmatrixSearchIndex;
  const name = text.replace(/(?<!_)tensor\((\w+)\)/, "$1");
  return Object.hasOwn(spellings, name) ? spellings[name] : name;
}
