// What a seated player sees of the table: the card in play, their choices, their hand, and everybody's scores.

import { art, h } from "./dom.js";
import { animal, card, nameplate, panel, tint } from "./parts.js";
import { say } from "./words.js";

const TONES = { main: "button.gold", quiet: "button", against: "button.danger" };

// The others are offered on the cards that they can be used with.
export const menuActions = ({ actions, hand }) =>
  actions.filter(({ key }) => !hand.some((held) => held.uses.some((use) => use.key === key)));

export const choosesFromHand = ({ prompt, hand }) =>
  prompt?.options.some((option) => option.face && hand.some((held) => held.key === option.key));

export function stage({ stage, seats, timed_to_the_edge: timed }) {
  if (timed) return panel("bear_lurking", say("phone.phone_down_title"), h("p", null, say("phone.phone_down")));
  switch (stage.type) {
    case "Tabletop":
      return stage.card && card(stage.card);
    case "Lesson":
      return card({ ...stage.panels[stage.current], title: stage.title });
    case "PhotoFinish":
      return panel("paw", say("phone.photo_finish_title"), h("p", null, say("phone.photo_finish")));
    case "Curtain":
      return panel("no_peeking", say("phone.look_away"));
    case "Scoreboard":
      return scoreboard(stage, seats);
    case "Sheet":
      return panel(
        null,
        stage.title,
        stage.rows.map((row) => h("p", null, row)),
      );
    default:
      return null;
  }
}

function scoreboard({ title, columns, rows }, seats) {
  const row = ({ seat, numbers, winner }) =>
    h(
      winner ? "li.winner" : "li",
      null,
      animal(seat),
      h("bdi", null, seats.find((other) => other.seat === seat)?.name),
      winner && art("crown"),
      h("b", null, numbers.length === columns.length ? numbers.at(-1) : "…"),
    );
  return h("div.panel", null, h("h2", null, title), h("ul.scores", null, rows.map(row)));
}

export function choices({ prompt, hint, scene, timed_to_the_edge: timed }, seat, answer) {
  const option = ({ key, label, seat, face, copies, enabled, picture, tone }) => {
    const properties = { onclick: () => answer(key), disabled: !enabled, value: key };
    if (face && !seat) return card(face, { copies, properties });
    if (seat) return h("button.chair", { ...properties, style: tint(seat) }, animal(seat), nameplate(seat, label));
    return h(TONES[tone], properties, picture && art(picture, "icon"), label);
  };
  if (prompt?.options.length) return [prompt.options.map(option), prompt.aside && h("p.aside", null, prompt.aside)];
  if (prompt?.voted.includes(seat)) return h("p.waiting", null, say("phone.answer_is_in"));
  if (timed || prompt?.news) return null;
  return [
    h("p.waiting", null, hint.waiting),
    scene === "paused" && h("p.gesture.aside", null, art("hold"), say("phone.hold_to", { text: hint.hold })),
  ];
}

// The buttons stay while a vote or a race shuts them, so that the cards don't jump about.
export const hand = (cards, use) =>
  cards.map((held) => {
    const button = ({ key, label, enabled }) =>
      h("button.small", { onclick: () => use(key, held.key), disabled: !enabled, value: key }, label);
    const footer = held.uses.length > 0 && h("span.uses", null, held.uses.map(button));
    return card(held.face, { copies: held.copies, footer });
  });

export const handTitle = (summary) => [h("h2", null, say("phone.your_hand")), h("span", null, summary)];

export const seats = ({ seats, game, with_cards: withCards }) =>
  seats.map(({ seat, name, score, cards, asked, away, badges }) =>
    h(
      "li",
      { style: tint(seat), data: { asked, away } },
      animal(seat),
      h("bdi", null, name),
      game && h("span.numbers", null, h("b", null, score), withCards && [art("cards"), cards]),
      [...(away ? [say("phone.away")] : []), ...badges].map((badge) => h("span.badge", null, badge)),
    ),
  );
