// The last races, as the judge reads their traces.

import { fill, h } from "./dom.js";
import { animal, animalName, panel, tint } from "./parts.js";
import { ask, save } from "./visit.js";
import { decimal, listing, say } from "./words.js";

const VERDICTS = {
  first: { alone: "owner.races.first", by: "owner.races.first_by", level: "owner.races.first_level" },
  last: { alone: "owner.races.last", by: "owner.races.last_by", level: "owner.races.last_level" },
};

const ms = (time) => say("owner.milliseconds", { time: decimal(time, 1) });

function lane({ seat, needs, presses_ms: presses, finish_ms: finish, false_start, head_start }, longest, last) {
  const share = (time) => `${(100 * time) / longest}%`;
  const facts = [
    presses.length ? say("owner.races.reaction", { time: decimal(presses[0], 1) }) : say("owner.races.no_press"),
    presses.length && finish === null && say("owner.races.presses", { n: presses.length, needed: needs }),
    false_start && say("owner.races.false_start"),
    head_start && say("owner.races.head_start"),
  ];
  const dots = presses.map((time) => h("i", { style: { "--at": share(time) }, title: ms(time) }));
  return h(
    "li.lane",
    { style: tint(seat), data: { last } },
    animal(seat),
    h("div.timeline", { style: { "--end": share(presses.at(-1) ?? 0) } }, dots),
    h("b", null, finish === null ? say("owner.races.no_finish") : ms(finish)),
    h("span.aside", null, facts.filter(Boolean).join(" · ")),
  );
}

function race({ name, trace, photo: { lanes, picked, margin_ms: margin, looked_for: end } }) {
  const longest = Math.max(1, ...lanes.flatMap((lane) => lane.presses_ms));
  const names = listing(picked.map((seat) => say("owner.races.racer", { animal: animalName(seat), seat })));
  const { level, alone, by } = VERDICTS[end];
  const verdict = say(picked.length > 1 ? level : margin === null ? alone : by, {
    names,
    time: decimal(margin ?? 0, 1),
  });
  const byFinish = [...lanes].sort((a, b) => (a.finish_ms ?? 1e9) - (b.finish_ms ?? 1e9));
  const keep = h("button.small", { onclick: () => save(new Blob([trace]), name) }, say("owner.races.trace"));
  return h(
    "section.panel",
    null,
    h(
      "div.bar",
      null,
      h("h2", null, say("owner.races.title", { number: decimal(Number(name.match(/\d+/)), 0) })),
      keep,
    ),
    h(
      "ol.list",
      null,
      byFinish.map((each) => lane(each, longest, picked.includes(each.seat))),
    ),
    h("p.aside", null, picked.length ? verdict : say("owner.races.nobody")),
  );
}

export async function races(place) {
  const found = await ask("GET", "races");
  const key = h("p.panel.aside", null, say("owner.races.help"));
  fill(
    place,
    found.length
      ? [key, found.map(race)]
      : panel("paw", say("owner.races.none_title"), h("p", null, say("owner.races.none"))),
  );
}
