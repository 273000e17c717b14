// Packs on and off, and a file of the venue's own cards, which is shown before it is kept.

import { fill, h, makeSure, toast } from "./dom.js";
import { card } from "./parts.js";
import { ask, chooser, download, trying } from "./visit.js";
import { listing, say } from "./words.js";

function packList(packs, again) {
  const row = (pack) => {
    const onchange = trying(async ({ target }) => {
      const off = packs.filter((other) => (other === pack ? !target.checked : !other.on));
      try {
        await ask("POST", "settings", { packs_off: off.map(({ name }) => name) });
        pack.on = target.checked;
      } finally {
        target.checked = pack.on;
      }
    });
    const remove = trying(() => ask("DELETE", `packs/${encodeURIComponent(pack.name)}`).then(again));
    const onclick = () =>
      makeSure(
        say("owner.packs.remove_question", { pack: pack.name }),
        say("owner.packs.remove_warning"),
        say("owner.packs.remove"),
        remove,
      );
    return h(
      "div.pack.bar",
      null,
      h(
        "span",
        null,
        pack.name,
        h("span.aside", null, say(pack.built_in ? "owner.packs.size_built_in" : "owner.packs.size", { n: pack.cards })),
      ),
      !pack.built_in && h("button.small", { onclick }, say("owner.packs.remove")),
      h("input", {
        type: "checkbox",
        checked: pack.on,
        onchange,
        ariaLabel: say("owner.packs.deal", { pack: pack.name }),
      }),
    );
  };
  return h("section.panel", null, h("h2", null, say("owner.packs.title")), packs.map(row));
}

function preview({ pack, replaces, kinds, dealt, cards, problems, all_problems: skipped, notes }, install) {
  const total = Object.values(kinds).reduce((sum, number) => sum + number, 0);
  const counts = listing(Object.entries(kinds).map(([kind, n]) => say(`owner.kinds.${kind}_count`, { n })));
  const more = (n) => n > 0 && h("p.aside", null, say("owner.upload.more", { n }));
  const label = replaces ? say("owner.upload.replace", { pack }) : say("owner.upload.add", { n: total });
  return [
    h("h3", null, total ? say("owner.upload.found", { pack, counts }) : say("owner.upload.nothing_found")),
    dealt < total && h("p", null, say("owner.upload.dealt", { n: dealt, total })),
    skipped > 0 && h("p.trouble", null, say("owner.upload.skipped", { n: skipped })),
    skipped > 0 &&
      h(
        "ul.list",
        null,
        problems.map(({ where, message }) =>
          h("li", null, h("b", null, say("owner.upload.where", { where })), " ", message),
        ),
      ),
    more(skipped - problems.length),
    notes.map((note) => h("p.aside", null, note)),
    total > 0 && h("button.gold", { onclick: install }, label),
    cards.map((face) => card(face)),
    more(total - cards.length),
  ];
}

export async function cards(place) {
  const { packs, kinds, largest_file: largest } = await ask("GET", "packs");
  const trouble = h("p.trouble", { role: "alert" });
  const result = h("div.menu");
  const options = kinds.map((value) => h("option", { value }, say(`owner.kinds.${value}_all`)));
  const kind = h("select", null, h("option", { value: "" }, say("owner.upload.kind_by_name")), options);
  let chosen;
  const upload = (step) =>
    ask(
      "POST",
      `packs/${step}?${new URLSearchParams({ name: chosen.name, ...(kind.value && { kind: kind.value }) })}`,
      chosen,
    );
  const install = trying(async () => {
    toast(say("owner.upload.added", { pack: await upload("install") }));
    await cards(place);
  });
  const look = trying(async () => {
    if (!chosen) return;
    fill(result);
    if (chosen.size > largest) throw new Error(say("owner.upload.too_large", { n: largest / 1e6 }));
    fill(result, h("p.aside", null, say("owner.upload.reading", { file: chosen.name })));
    const reading = await upload("preview").finally(() => fill(result));
    fill(result, preview(reading, install));
    result.scrollIntoView();
  }, trouble);
  kind.onchange = look;
  const take = (file) => {
    chosen = file;
    look();
  };
  fill(
    place,
    packList(packs, () => cards(place)),
    h(
      "section.panel",
      null,
      h("h2", null, say("owner.upload.title")),
      h("p.aside", null, say("owner.upload.help")),
      h("label", null, say("owner.upload.default_kind"), kind),
      h(
        "div.buttons",
        null,
        chooser(say("owner.upload.choose"), take),
        h("button", { onclick: trying(() => download("template", "cards.xlsx")) }, say("owner.upload.template")),
      ),
      trouble,
      result,
    ),
  );
}
