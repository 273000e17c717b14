// Before a phone has a seat.

import { art, h } from "./dom.js";
import { about, animal, nameplate, panel, tint } from "./parts.js";
import { say } from "./words.js";

function advice({ chairs, open, invited }) {
  if (!chairs.length) return say("phone.how_to_join");
  if (open || invited) return say("phone.why_pair");
  return say(chairs.some((chair) => chair.phone) ? "phone.how_to_invite_again" : "phone.how_to_invite");
}

export function choosing({ room, saved_seat: saved }, trouble, pair) {
  const seat = ({ seat, name, phone }) =>
    h(
      "button.chair",
      { onclick: () => pair(seat), style: tint(seat), data: { wanted: room.open || room.invited === seat } },
      animal(seat),
      nameplate(seat, name),
      phone && h("span.badge", null, say("phone.has_a_phone")),
    );
  return [
    saved && panel(about.mascots[saved].animal, say("phone.game_saved"), h("p", null, say("phone.how_to_resume"))),
    (room.chairs.length > 0 || !saved) &&
      panel(
        room.chairs.length ? null : "tap",
        room.chairs.length ? say("phone.which_seat") : say("phone.nobody_yet"),
        trouble ? h("p.trouble", { role: "alert" }, trouble) : h("p", null, advice(room)),
      ),
    h("div.chairs", null, room.chairs.map(seat)),
  ];
}

export const confirming = ({ seat, code }) =>
  h(
    "div.panel.centred.tinted",
    { style: tint(seat) },
    animal(seat),
    h("h2", null, say("phone.look_at_the_tv")),
    h("p", null, say("phone.above_the_code")),
    h("div.code", null, code),
    h("p.gesture", null, art("hold"), say("phone.below_the_code")),
  );
