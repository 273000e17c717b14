// Every word on a page comes from its catalogue.

let language, lines;

export async function learnWords(page) {
  ({ language, lines } = await (await fetch(`/words/${page}.json`)).json());
}

// say("owner.packs.size", { n: 3 }). What fills a blank is never read again for blanks, so users' text stays text.
export function say(key, blanks = {}) {
  const line = lines[key] ?? key;
  const text = typeof line === "string" ? line : (line[new Intl.PluralRules(language).select(blanks.n)] ?? line.other);
  return text.replace(/\{(\w+)\}/g, (blank, name) => blanks[name]?.toLocaleString(language) ?? blank);
}

export const listing = (items) => new Intl.ListFormat(language, { type: "unit", style: "short" }).format(items);

export const decimal = (number, places) =>
  number.toLocaleString(language, { minimumFractionDigits: places, maximumFractionDigits: places, useGrouping: false });

// The box's problems are written to follow a colon, as they do on the command line.
export const sentence = (text) =>
  text[0].toLocaleUpperCase(language) + text.slice(1) + (/\p{Sentence_Terminal}$/u.test(text) ? "" : ".");
