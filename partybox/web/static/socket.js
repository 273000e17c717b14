// The line to the box. It comes back by itself after a locked screen, a gap in the Wi-Fi or a restart of the box.

import { keeper } from "./dom.js";

const PING_MS = 4000;
const RETRY_MS = 1500;

// What it returns sends a message, and says whether there was a line to send it on.
export function connect({ onOpen, onMessage, onOffline }) {
  const token = keeper("localStorage", "partybox.token");
  let socket, timer, heard;

  function send(message) {
    const isOpen = socket?.readyState === WebSocket.OPEN;
    if (isOpen) socket.send(JSON.stringify(message));
    return isOpen;
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function retry() {
    hangUp();
    onOffline();
    timer = setTimeout(open, RETRY_MS);
  }

  // A socket whose network has gone looks open for minutes.
  function ping() {
    if (!heard) return retry();
    heard = false;
    send({ type: "ping" });
    timer = setTimeout(ping, PING_MS);
  }

  function open() {
    hangUp();
    heard = false;
    timer = setTimeout(ping, PING_MS);
    socket = new WebSocket(`ws://${location.host}/play`);
    socket.onopen = () => {
      send({ type: "hello", token: token.get() });
      onOpen();
    };
    socket.onclose = retry;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      heard = true;
      if (message.type === "token") token.set(message.token);
      else onMessage(message);
    };
  }

  document.addEventListener("visibilitychange", () => document.hidden || open());
  open();
  return send;
}
