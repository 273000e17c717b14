// The table as it stands, the figures, and the buttons' health.

import { draw, fill, h, makeSure, toast } from "./dom.js";
import { about, animal, nameplate } from "./parts.js";
import { ask, live } from "./visit.js";
import { decimal, say } from "./words.js";

const STATES = {
  playing: "owner.tonight.playing",
  paused: "owner.tonight.paused",
  short_of_players: "owner.tonight.short_of_players",
  saved: "owner.tonight.saved",
};
const SCENES = {
  attract: "owner.tonight.attract",
  lobby: "owner.tonight.lobby",
  menu: "owner.tonight.menu",
  finale: "owner.tonight.finale",
};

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

// Pause and Resume each keep their own place, so that a double tap on one can't land on the other.
function controls({ id, state }, title, change) {
  const order = (name) => ask("POST", "command", { name, match: id });
  const end = () => change(() => order("end").then(() => toast(say("owner.tonight.ended"))));
  const askFirst = () =>
    makeSure(
      say("owner.tonight.end_question", { game: title }),
      say("owner.tonight.end_warning"),
      say("owner.tonight.end"),
      end,
    );
  const button = (name, label, disabled) =>
    h("button.gold", { onclick: () => change(() => order(name)), disabled }, label);
  return [
    state !== "saved" &&
      h(
        "div.buttons",
        null,
        button("pause", say("owner.tonight.pause"), state === "paused"),
        button("resume", say("owner.tonight.resume"), state !== "paused"),
      ),
    h("button.danger", { onclick: askFirst }, say("owner.tonight.end")),
  ];
}

function now({ scene, underway: game, seats, notices }, change) {
  const title = about.lessons[game?.game]?.title;
  const players = game ? Object.entries(game.names) : seats.map(({ seat, name }) => [seat, name]);
  return [
    h("h2", null, game ? say(STATES[game.state], { game: title }) : say(SCENES[scene] ?? SCENES.lobby)),
    players.length > 0 &&
      h(
        "div.players",
        null,
        players.map(([seat, name]) => nameplate(seat, name)),
      ),
    game && controls(game, title, change),
    notices.map((notice) => h("p.trouble", null, notice)),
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
      [say("owner.figures.what"), say("owner.figures.tonight"), say("owner.figures.ever")],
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
      ? h("span.trouble", null, say(ailing[seat] === "worn" ? "owner.buttons.worn" : "owner.buttons.set_aside"))
      : tonight.buttons[seat]
        ? say("owner.buttons.fine")
        : "–",
  ];
  return [
    h("h2", null, say("owner.buttons.title")),
    grid(
      [
        say("owner.buttons.seat"),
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
  const { start, change, troubles } = live(place, "tonight", (facts) => {
    if (facts.table) draw(panels[0], facts.table, () => now(facts.table, change));
    draw(panels[1], facts.figures, () => figures(facts.figures));
    draw(panels[2], [facts.figures, facts.ailing], () => buttons(facts.figures, facts.ailing));
  });
  await start();
  fill(place, panels, troubles);
}
