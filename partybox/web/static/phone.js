import { $, art, draw, fill, h, makeSure, sheet, toast } from "./dom.js";
import { choosing, confirming } from "./pairing.js";
import { about, animal, animalName, learnAbout, nameplate, tint } from "./parts.js";
import { connect } from "./socket.js";
import * as table from "./table.js";
import { say } from "./words.js";

const NS_A_MS = 1e6;

let page = {};
let trouble = "";
let ahead = 0; // Game time less this page's clock, in milliseconds.
let ticking, opening, send;

const until = (moment) => moment / NS_A_MS - ahead - performance.now();
const me = () => page.hand.view.seats.find(({ seat }) => seat === page.hand.seat);
const answer = (key) => send({ type: "answer", ticket: page.hand.answer_ticket, key });
const use = (action, card = "") => send({ type: "use", ticket: page.hand.use_ticket, action, card });

function take(message) {
  document.body.dataset.offline = false;
  if (message.type === "pong") return;
  if (message.type === "named") return $("dialog").close();
  if (message.type !== "refused") {
    if (page.hand && !message.hand) $("dialog").close();
    if (message.type !== "choosing" || message.room.invited) trouble = "";
    if (message.hand) ahead = message.now / NS_A_MS - performance.now();
    page = message;
  } else {
    const why = message.text || say(message.why);
    if (message.what === "pair") trouble = why;
    else if (message.what === "name" && $("dialog[open] .trouble")) fill($("dialog .trouble"), why);
    else toast(why);
  }
  render();
}

function render() {
  $("#seated").hidden = $("#open-menu").hidden = !page.hand;
  $("#unseated").hidden = Boolean(page.hand);
  if (page.hand) return renderSeated(page.hand);
  clearTimeout(ticking);
  draw($("#me"), null, () => [art("bear"), h("h1", null, say("phone.title"))]);
  draw($("#unseated"), [page, trouble], () =>
    page.type === "confirming" ? confirming(page) : choosing(page, trouble, (seat) => send({ type: "pair", seat })),
  );
}

function renderSeated({ seat, view }) {
  const { prompt } = view;
  const { name, away } = me();
  const said = view.stage.type === "Lesson" ? "" : [view.bulletin?.text, view.caption].filter(Boolean).join(" ");
  const caption = away ? say("phone.you_are_away") : said;
  const gathering = view.stage.type === "Lobby" && !prompt;
  const fromHand = table.choosesFromHand(view);
  draw($("#me"), [seat, name], () =>
    h(
      "button.me",
      { onclick: askName, style: tint(seat), title: say("phone.change_your_name") },
      animal(seat),
      nameplate(seat, name),
    ),
  );
  draw($("#caption"), caption, () => caption);
  draw($("#stage"), [view.stage, view.timed_to_the_edge, gathering], () => (gathering ? welcome() : table.stage(view)));
  const offer = [prompt?.id, prompt?.voted.includes(seat), prompt?.options.length ? prompt.options : view.hint];
  draw($("#choices"), offer, () => table.choices(view, seat, answer));
  $("#hand-title").hidden = view.scene === "finale" || !view.game || !view.with_cards;
  draw($("#hand-title"), view.hand_summary, () => table.handTitle(view.hand_summary));
  $("#hand").hidden = fromHand;
  $("#seated").dataset.fromHand = Boolean(fromHand);
  $("#seated").dataset.steady = view.game !== null && view.scene !== "finale";
  draw($("#hand"), view.hand, () => table.hand(view.hand, use));
  draw($("#seats"), [view.seats, view.game], () => table.seats(view));
  if ($("dialog[open] .menu")) drawMenu();
  open(prompt);
  tick();
}

const welcome = () =>
  h(
    "div.panel.centred",
    null,
    art("phone"),
    h("h2", null, say("phone.welcome_title")),
    h("p", null, say("phone.welcome")),
    h("button.gold", { onclick: askName }, say("phone.choose_a_name")),
  );

// As on the buttons, a touch in a prompt's first moments was meant for the one before.
function open(prompt) {
  const choices = $("#choices");
  const id = String(prompt?.id);
  if (choices.dataset.prompt === id) return;
  choices.dataset.prompt = id;
  choices.disabled = Boolean(prompt) && until(prompt.opens_at) > 0;
  clearTimeout(opening);
  if (choices.disabled) opening = setTimeout(() => (choices.disabled = false), until(prompt.opens_at));
  if (!prompt?.options.length || prompt.news) return;
  scrollTo(0, 0);
  // Only for a choice: a buzz when asked in confidence would tell the neighbours who is able to answer.
  if (!prompt.call && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
}

function tick() {
  clearTimeout(ticking);
  const timer = page.hand.view.prompt?.timer;
  $("#timer").hidden = !timer;
  if (!timer) return;
  const left = Math.max(until(timer.ends_at), 0);
  fill($("#timer"), Math.ceil(left / 1000));
  $("#timer").style.setProperty("--left", (left * NS_A_MS) / timer.length);
  if (left) ticking = setTimeout(tick, left % 250 || 250);
}

function askName() {
  const input = h("input", {
    maxLength: about.longest_name,
    placeholder: animalName(page.hand.seat),
    autocomplete: "nickname",
  });
  input.value = me().named ? me().name : "";
  const onsubmit = (event) => {
    event.preventDefault();
    send({ type: "name", name: input.value });
  };
  const label = h("label", null, say("phone.name_help"), input);
  sheet(
    say("phone.name_title"),
    h("form", { onsubmit }, label, h("p.trouble", { role: "alert" }), h("button.gold", null, say("phone.save"))),
  );
  input.focus();
}

const WARNINGS = new Map([
  ["leave", ["phone.leave_question", "phone.leave_warning"]],
  ["unpair", ["phone.unpair_question", "phone.unpair_warning"]],
]);

function drawMenu() {
  const item = ({ key, label }) => {
    const onclick = () => {
      if (WARNINGS.has(key)) return makeSure(...WARNINGS.get(key).map((line) => say(line)), label, () => use(key));
      $("dialog").close();
      use(key);
    };
    return h("button", { onclick }, label);
  };
  const actions = table.menuActions(page.hand.view);
  draw($("dialog .menu"), actions, () => [
    h("button", { onclick: askName }, say("phone.change_name")),
    actions.length ? actions.map(item) : h("p.aside", null, say("phone.menu_is_short")),
  ]);
}

function showRules() {
  const game = page.hand?.view.game;
  const lessons = game in about.lessons ? [about.lessons[game]] : Object.values(about.lessons);
  const step = (picture, text) => h("li", null, art(picture), text);
  sheet(
    say("phone.rules_title"),
    lessons.map(({ title, panels }) => [
      h("h3", null, title),
      h(
        "ol.rules",
        null,
        panels.map(({ picture, text }) => step(picture, text)),
      ),
    ]),
    h("h3", null, say("phone.rules_phone_title")),
    h("ol.rules", null, step("phone", say("phone.rules_touch")), step("water", say("phone.rules_not_ok"))),
  );
}

async function start() {
  const offline = () => (document.body.dataset.offline = true);
  try {
    await learnAbout("phone");
  } catch {
    offline();
    return setTimeout(start, 2000);
  }
  $("#open-rules").onclick = showRules;
  $("#open-menu").onclick = () => {
    sheet(say("phone.menu_title"), h("div.menu"));
    drawMenu();
  };
  send = connect(take, offline);
}

start();
