// Before a phone has a seat.

import { $, art, draw, h } from "./dom.js";
import { about, animal, nameplate, panel, tint } from "./parts.js";
import { rest, wish } from "./wishes.js";
import { say } from "./words.js";

let page;
let trouble = "";
let picked = null; // In a game, the seat that this phone will ask for once its player has invited it.

export function follow(latest) {
  page = latest;
  if (page.type !== "choosing") trouble = "";
  const chair = page.room?.chairs.find(({ seat }) => seat === picked);
  if (!chair) picked = null;
  else if (chair.step === "ask") ask(picked, { touched: false });
  render();
}

export function fail(why) {
  trouble = why;
  render();
}

function ask(seat, options) {
  picked = null;
  trouble = "";
  wish({ type: "pair", seat }, { ...options, refused: fail });
}

function pick(seat) {
  picked = seat;
  trouble = "";
  rest();
  render();
}

function render() {
  draw($("#unseated"), page.hand ? null : [page, trouble, picked], () => {
    if (page.hand) return null;
    if (page.type === "confirming") return confirming(page);
    return picked ? inviting(page.room.chairs.find(({ seat }) => seat === picked)) : choosing(page);
  });
}

const complaint = () => trouble && h("p.trouble", { role: "alert" }, trouble);

function choosing({ room, saved_seat: saved }) {
  const chair = ({ seat, name, phone, step }) =>
    h(
      "button.chair",
      { onclick: () => (step === "ask" ? ask(seat) : pick(seat)), style: tint(seat) },
      animal(seat),
      nameplate(seat, name),
      phone && h("span.badge", null, say("phone.has_a_phone")),
    );
  const resume = () => wish({ type: "resume", match: room.resumable });
  const anyone = room.chairs.length > 0;
  return [
    saved &&
      panel(
        about.mascots[saved].animal,
        say("phone.game_saved"),
        h("p", null, say("phone.how_to_resume")),
        room.resumable && h("button.gold", { onclick: resume }, say("phone.resume")),
      ),
    (anyone || !saved) &&
      panel(
        anyone ? null : "tap",
        say(anyone ? "phone.which_seat" : "phone.nobody_yet"),
        complaint() || h("p", null, say(anyone ? "phone.why_pair" : "phone.how_to_join")),
      ),
    h("div.chairs", null, room.chairs.map(chair)),
  ];
}

const forSeat = (seat, cancel, ...children) => [
  h("div.panel.centred.tinted", { style: tint(seat) }, animal(seat), children, complaint()),
  h("button", { onclick: cancel }, say("phone.wrong_seat")),
];

// What a hold does changes from moment to moment, so the box says when one is safe.
function inviting({ seat, phone, step }) {
  const [title, advice] = {
    open_menu: ["phone.hold_now_title", "phone.hold_now"],
    in_menu: ["phone.in_menu_title", phone ? "phone.in_menu_unpair" : "phone.in_menu"],
  }[step] ?? ["phone.wait_title", "phone.wait"];
  const words = h("div.advice", { role: "status" }, h("h2", null, say(title)), h("p", null, say(advice)));
  return forSeat(seat, () => pick(null), words);
}

const confirming = ({ seat, code }) =>
  forSeat(
    seat,
    () => wish({ type: "withdraw", code }),
    h("h2", null, say("phone.look_at_the_tv")),
    h("p", null, say("phone.above_the_code")),
    h("div.code", null, code),
    h("p.gesture", null, art("hold"), say("phone.below_the_code")),
  );
