// What the player asks of the box. Each wish happens once, and the page says what became of it.

import { $, fill, toast } from "./dom.js";
import { connect } from "./socket.js";
import { say } from "./words.js";

const DOUBLE_TAP_MS = 500;
const SLOW_MS = 1500;
const MOST_PINGS_UNANSWERED = 2;
// The box hangs up on a phone that sends more than five messages a second.
const LEAST_GAP_MS = 220;

let send, waiting, slow, resting;
let repeatedAt = -Infinity;

const isResting = () => document.body.dataset.resting === "true";

// No button takes a touch until the finger has been still for a moment: it was meant for what was there before.
export function rest() {
  document.body.dataset.resting = true;
  clearTimeout(resting);
  resting = setTimeout(() => (document.body.dataset.resting = false), DOUBLE_TAP_MS);
}

function complain(why) {
  const place = $("dialog[open] .trouble");
  if (place) fill(place, why);
  else toast(why);
}

export function wish(message, { done = () => {}, refused = complain, touched = true } = {}) {
  if (touched && isResting()) return;
  if (waiting) return complain(say("phone.one_at_a_time"));
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  if (!send({ ...message, id })) return refused(say("phone.not_sent"));
  waiting = { message: { ...message, id }, done, refused, pings: 0, resent: false };
  slow = setTimeout(() => {
    // A sheet dims the page behind it.
    for (const place of [$("#unanswered"), $("dialog .trouble")].filter(Boolean)) fill(place, say("phone.unanswered"));
  }, SLOW_MS);
  rest();
}

// For what is touched again and again, such as applause. The page shows how many have counted.
export function repeat(message) {
  rest();
  if (performance.now() - repeatedAt < LEAST_GAP_MS) return;
  repeatedAt = performance.now();
  if (!send(message)) complain(say("phone.not_sent"));
}

function settle(why) {
  const { done, refused } = waiting;
  waiting = null;
  clearTimeout(slow);
  fill($("#unanswered"));
  if (why) return refused(why);
  rest();
  done();
}

// `show` gets each page, and `notPaired` the reason why a request for a seat has ended without one.
export function start(show, notPaired) {
  function onMessage(message) {
    document.body.dataset.offline = false;
    const isAnswer = waiting && message.id === waiting.message.id;
    if (message.type === "pong") {
      if (waiting && ++waiting.pings > MOST_PINGS_UNANSWERED) settle(say("phone.no_answer"));
    } else if (message.type === "done") {
      if (isAnswer) settle();
    } else if (message.type !== "refused") {
      show(message);
    } else if (isAnswer) {
      // A box that has restarted since can't tell whether it arrived the first time.
      const unknown = waiting.resent && message.why === "phone.no_seat";
      settle(message.text || say(unknown ? "phone.no_answer" : message.why));
    } else if (message.what === "pair" && waiting?.message.type !== "withdraw") {
      notPaired(say(message.why));
    }
  }

  // The box knows a wish by its id, so sending it again can't make it happen twice.
  function onOpen() {
    if (waiting) send(Object.assign(waiting, { pings: 0, resent: true }).message);
  }

  addEventListener("pointerdown", () => isResting() && rest());
  send = connect({ onOpen, onMessage, onOffline: () => (document.body.dataset.offline = true) });
}
