import { cards } from "./cards.js";
import { $, art, fill, h, makeSure, toast } from "./dom.js";
import { learnAbout } from "./parts.js";
import { races } from "./races.js";
import { settings } from "./settings.js";
import { tonight } from "./tonight.js";
import { ask, chooser, download, token, trying } from "./visit.js";
import { say, sentence } from "./words.js";

const TABS = { tonight, races, cards, settings, backup };

function backup(place) {
  const trouble = h("p.trouble", { role: "alert" });
  const name = `partybox-${new Date().toLocaleDateString("sv")}.zip`;
  const restore = (file) => {
    const upload = async () => {
      await ask("POST", "restore", file);
      toast(say("owner.restore.done"));
    };
    const consequence = say("owner.restore.warning");
    makeSure(
      say("owner.restore.question", { file: file.name }),
      consequence,
      say("owner.restore.confirm"),
      trying(upload, trouble),
    );
  };
  fill(
    place,
    h(
      "section.panel",
      null,
      h("h2", null, say("owner.backup.title")),
      h("p", null, say("owner.backup.help")),
      h("button.gold", { onclick: trying(() => download("backup", name)) }, say("owner.backup.download")),
    ),
    h(
      "section.panel",
      null,
      h("h2", null, say("owner.restore.title")),
      h("p", null, say("owner.restore.help")),
      trouble,
      chooser(say("owner.restore.choose"), restore),
    ),
  );
}

// Each tab gets an element of its own, so that a late answer can't land in the tab that came after it.
async function show(name) {
  const place = h("main");
  $("main").replaceWith(place);
  fill($("#toast"));
  $("nav").hidden = $("#leave").hidden = false;
  history.replaceState(null, "", `#${name}`);
  const tab = (other) =>
    h(
      other === name ? "button.small.gold" : "button.small",
      { onclick: () => show(other) },
      say(`owner.tabs.${other}`),
    );
  fill($("nav"), Object.keys(TABS).map(tab));
  try {
    await TABS[name](place);
  } catch (error) {
    fill(place, h("p.panel.trouble", null, sentence(error.message)));
  }
}

const showLastTab = () =>
  show(Object.keys(TABS).find((name) => location.hash.toLowerCase() === `#${name}`) ?? "tonight");

function showSignIn(why) {
  const input = h("input.code", {
    inputMode: "numeric",
    autocomplete: "off",
    placeholder: "0000 0000",
    required: true,
  });
  const trouble = h("p.trouble", { role: "alert" }, why);
  const enter = async () => {
    token.set(await ask("POST", "enter", { code: input.value }));
    await showLastTab();
  };
  const form = h(
    "form.panel.centred",
    { onsubmit: trying(enter, trouble) },
    art("crown"),
    h("label", null, say("owner.how_to_sign_in"), input),
    trouble,
    h("button.gold", null, say("owner.sign_in")),
  );
  token.set("");
  $("dialog").close();
  $("nav").hidden = $("#leave").hidden = true;
  $("main").replaceWith(h("main", null, form));
}

addEventListener("shutout", ({ detail }) => token.get() && showSignIn(detail));
$("#leave").onclick = () =>
  ask("POST", "leave")
    .catch(() => {})
    .then(() => showSignIn());
trying(async () => {
  await learnAbout("owner");
  return token.get() ? showLastTab() : showSignIn();
})();
