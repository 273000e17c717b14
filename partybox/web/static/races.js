// The last races, each with the verdict that the table reached.

import { fill, h } from "./dom.js";
import { about, animal, animalName, panel, tint } from "./parts.js";
import { ask, save } from "./visit.js";
import { decimal, listing, say } from "./words.js";

const VERDICTS = {
  first: {
    alone: "owner.races.first",
    by: "owner.races.first_by",
    level: "owner.races.first_level",
    presses: "owner.races.first_presses",
    coin: "owner.races.first_coin",
    shared: "owner.races.first_shared",
    again: "owner.races.again",
  },
  last: {
    alone: "owner.races.last",
    by: "owner.races.last_by",
    level: "owner.races.last_level",
    presses: "owner.races.last_presses",
    coin: "owner.races.last_coin",
    again: "owner.races.again",
  },
};

const ms = (time) => say("owner.milliseconds", { time: decimal(time, 1) });

function lane({ seat, needs, presses_ms: presses, finish_ms: finish, false_start, head_start }, longest, last, name) {
  const share = (time) => `${(100 * time) / longest}%`;
  const facts = [
    name,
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

function race({ name, trace, ruling, photo: { lanes, picked, margin_ms: margin, looked_for: end } }) {
  const longest = Math.max(1, ...lanes.flatMap((lane) => lane.presses_ms));
  const called = (seat) => ruling?.names[seat] || animalName(seat);
  const names = listing(picked.map((seat) => say("owner.races.racer", { name: called(seat), seat })));
  const { level, alone, by } = VERDICTS[end];
  const onTime = picked.length > 1 ? level : margin === null ? alone : by;
  const verdict = say(VERDICTS[end][ruling?.grounds] ?? onTime, {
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
    ruling &&
      h(
        "p.aside",
        null,
        say("owner.races.heat", { game: about.lessons[ruling.game]?.title ?? ruling.game, heat: ruling.heat }),
      ),
    h("p", null, picked.length ? verdict : say("owner.races.nobody")),
    h(
      "ol.list",
      null,
      byFinish.map((each) => lane(each, longest, picked.includes(each.seat), called(each.seat))),
    ),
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
