// The box describes its settings, so a new one needs no change here.

import { fill, h, toast } from "./dom.js";
import { ask, trying } from "./visit.js";
import { say, sentence } from "./words.js";

const HAS_ITS_OWN_TAB = "packs_off";

function control({ key, value, allowed, choices }) {
  if (typeof value === "boolean") return h("input", { name: key, type: "checkbox", checked: value });
  const options = choices.map((choice) =>
    h("option", { value: choice.value, selected: choice.value === value }, choice.label),
  );
  if (options.length) return h("select", { name: key }, options);
  return h("input", {
    name: key,
    value: [value].flat().join(", "),
    placeholder: say("owner.form.empty_list"),
    title: allowed,
    autocapitalize: "none",
  });
}

const entered = (input) => (input.type === "checkbox" ? input.checked : input.value);

function row(field, input) {
  const format = Array.isArray(field.value) ? say("owner.form.list_help") : sentence(field.allowed);
  const meaning = field.help.replace(/`(.*?)`/g, (_, text) => say("owner.form.quoted", { text }));
  const help = input.type === "text" ? `${meaning} ${format}` : meaning;
  const words = h("span", null, field.title, h("span.aside", null, help));
  return h(input.type === "checkbox" ? "label.setting.bar" : "label.setting", null, words, input);
}

function form(place, all) {
  const fields = all.filter(({ key }) => key !== HAS_ITS_OWN_TAB);
  const inputs = fields.map(control);
  const before = inputs.map(entered);
  const trouble = h("p.trouble", { role: "alert" });
  // Only what was changed is sent, or every other setting would be pinned and no longer follow the preset.
  const save = async () => {
    const changed = inputs.filter((input, index) => entered(input) !== before[index]);
    form(
      place,
      await ask("POST", "settings", Object.fromEntries(changed.map((input) => [input.name, entered(input)]))),
    );
    toast(say("owner.form.saved"));
  };
  fill(
    place,
    h(
      "form.panel",
      { onsubmit: trying(save, trouble) },
      h("h2", null, say("owner.form.title")),
      h("p.aside", null, say("owner.form.help")),
      fields.map((field, index) => row(field, inputs[index])),
      h("div.save", null, trouble, h("button.gold", null, say("owner.form.save"))),
    ),
  );
}

export const settings = async (place) => form(place, await ask("GET", "settings"));
