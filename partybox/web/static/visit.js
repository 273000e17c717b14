// The owner's requests, which carry the visit's token.

import { h, keeper, toast } from "./dom.js";
import { say, sentence } from "./words.js";

export const token = keeper("sessionStorage", "partybox.visit");

async function request(method, path, body) {
  const headers = { Authorization: `Bearer ${token.get()}` };
  if (body !== undefined && !(body instanceof Blob)) body = JSON.stringify(body);
  const response = await fetch(`/owner/${path}`, { method, headers, body }).catch(() => {
    throw new Error(say("owner.offline"));
  });
  if (response.ok) return response;
  const why = await response.text();
  if (response.status === 401 && path !== "enter") dispatchEvent(new CustomEvent("shutout", { detail: why }));
  throw Object.assign(new Error(why), { status: response.status });
}

export const ask = async (method, path, body) => (await request(method, path, body)).json();

export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const download = async (path, name) => save(await (await request("GET", path)).blob(), name);

// An event handler that shows its failure in `place`, or else as a toast.
export const trying = (work, place) => async (event) => {
  event?.preventDefault();
  place?.replaceChildren();
  try {
    await work(event);
  } catch (error) {
    if (place) place.replaceChildren(error.message);
    else if (error.status !== 401) toast(sentence(error.message));
  }
};

// The browser's own control can't be styled, and doesn't notice the same file being chosen again.
export function chooser(label, take) {
  const input = h("input", { type: "file", hidden: true });
  input.onchange = () => {
    const [file] = input.files;
    input.value = "";
    if (file) take(file);
  };
  return [h("button.gold", { type: "button", onclick: () => input.click() }, label), input];
}
