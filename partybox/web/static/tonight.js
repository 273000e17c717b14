// The table as it stands, the figures, and the buttons' health.

import { draw, fill, h, makeSure } from "./dom.js";
import { about, animal, nameplate } from "./parts.js";
import { ask, trying } from "./visit.js";
import { decimal, say } from "./words.js";

const REFRESH_MS = 3000;
const SCENES = {
  attract: "owner.tonight.attract",
  lobby: "owner.tonight.lobby",
  menu: "owner.tonight.menu",
  finale: "owner.tonight.finale",
};
const AILMENTS = { worn: "owner.buttons.worn", set_aside: "owner.buttons.set_aside" };

const grid = (headings, rows) =>
  h(
    "table",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        headings.map((heading) => h("th", null, heading)),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map((cells) =>
        h(
          "tr",
          null,
          cells.map((cell) => h("td", null, cell)),
        ),
      ),
    ),
  );

function now({ scene, game, seats, notices }, command) {
  const title = about.lessons[game]?.title;
  const playing = game && scene !== "finale";
  const end = () =>
    makeSure(
      say("owner.tonight.end_question"),
      say("owner.tonight.end_warning"),
      say("owner.tonight.end"),
      command("end"),
    );
  const [name, label] =
    scene === "paused" ? ["resume", say("owner.tonight.resume")] : ["pause", say("owner.tonight.pause")];
  return [
    h(
      "h2",
      null,
      playing
        ? say(scene === "paused" ? "owner.tonight.paused" : "owner.tonight.playing", { game: title })
        : scene in SCENES && say(SCENES[scene]),
    ),
    seats.length > 0 &&
      h(
        "div.players",
        null,
        seats.map(({ seat, name }) => nameplate(seat, name)),
      ),
    notices.map((notice) => h("p.trouble", null, notice)),
    playing &&
      h(
        "div.buttons",
        null,
        h("button.gold", { onclick: command(name) }, label),
        h("button.danger", { onclick: end }, say("owner.tonight.end")),
      ),
  ];
}

function figures({ tonight, ever }) {
  const row = (label, read) => [label, read(tonight), read(ever)];
  const fastest = ({ fastest }) =>
    fastest
      ? [say("owner.milliseconds", { time: decimal(fastest.reaction_ms, 0) }), h("div.aside", null, fastest.name)]
      : "–";
  const wavedOff = Object.entries(ever.not_ok)
    .sort((a, b) => b[1] - a[1])
    .slice(0, 10);
  return [
    h("h2", null, say("owner.figures.title")),
    grid(
      ["", say("owner.figures.tonight"), say("owner.figures.ever")],
      [
        ...Object.entries(about.lessons).map(([game, { title }]) =>
          row(say("owner.figures.games", { game: title }), ({ games }) => games[game] ?? 0),
        ),
        row(say("owner.figures.players"), ({ players }) => players),
        row(say("owner.figures.fastest"), fastest),
      ],
    ),
    wavedOff.length > 0 &&
      grid(
        [say("owner.figures.waved_off"), say("owner.figures.tonight"), say("owner.figures.ever")],
        wavedOff.map(([text, times]) => [text, tonight.not_ok[text] ?? 0, times]),
      ),
  ];
}

function buttons({ tonight, ever }, ailing) {
  const rate = (wear) => (wear?.presses ? decimal(wear.bounces / wear.presses, 1) : "–");
  const row = (seat) => [
    seat in about.mascots ? [animal(seat), seat] : say("owner.buttons.staff"),
    tonight.buttons[seat]?.presses ?? 0,
    rate(tonight.buttons[seat]),
    rate(ever.buttons[seat]),
    ailing[seat]
      ? h("span.trouble", null, say(AILMENTS[ailing[seat]]))
      : tonight.buttons[seat]
        ? say("owner.buttons.fine")
        : "–",
  ];
  return [
    h("h2", null, say("owner.buttons.title")),
    grid(
      [
        "",
        say("owner.buttons.presses"),
        say("owner.buttons.bounce"),
        say("owner.buttons.usual"),
        say("owner.buttons.state"),
      ],
      [...Object.keys(about.mascots), "0"].map(row),
    ),
    h("p.aside", null, say("owner.buttons.help")),
  ];
}

export async function tonight(place) {
  const panels = [h("section.panel"), h("section.panel"), h("section.panel")];
  const trouble = h("p.panel.trouble", { role: "alert" });
  const refresh = async () => {
    const facts = await ask("GET", "tonight");
    if (facts.table) draw(panels[0], facts.table, () => now(facts.table, command));
    draw(panels[1], facts.figures, () => figures(facts.figures));
    draw(panels[2], [facts.figures, facts.ailing], () => buttons(facts.figures, facts.ailing));
  };
  const command = (name) =>
    trying(async () => {
      await ask("POST", "command", { name });
      await refresh();
    });
  await refresh();
  fill(place, trouble, panels);
  const timer = setInterval(() => {
    if (!place.isConnected) clearInterval(timer);
    else if (!document.hidden) trying(refresh, trouble)();
  }, REFRESH_MS);
}
