import { byId } from "./dom.js";
import { unlessRefused } from "./memory.js";
import { language, site, word } from "./site.js";

// A token works only until the server stops. So an old bookmark or tab borrows the latest working one from
// localStorage. Only this origin can read it there, and the server checks it like one from the address.
const TOKEN = "gichul:token";
const borrowedToken = () => unlessRefused(() => localStorage.getItem(TOKEN));
let token = new URLSearchParams(location.search).get("token") ?? borrowedToken() ?? "";

const tab = crypto.randomUUID();
let turn = 0;

/** A failure whose message is meant for the learner. */
export class Trouble extends Error {
  /** Whether the server is there and could not do its part, as with a full disk. */
  isTheMachines = false;
}

/** @typedef {{ body?: Blob, signal?: AbortSignal }} Sending */

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {Sending} sending
 */
async function post(route, query, { body, signal }) {
  if (body && body.size > site.maxBytes) {
    throw new Trouble(word("too-large", site.maxBytes >> 20));
  }
  const address = `/api/${route}?${new URLSearchParams({ lang: language(), ...query })}`;
  /** @param {string} offered */
  const send = (offered) =>
    fetch(address, { method: "POST", headers: { "X-Gichul-Token": encodeURIComponent(offered) }, body, signal }).catch(explain);
  let offered = token;
  let response = await send(offered);
  if (response.status === 403 && (borrowedToken() ?? offered) !== offered) {
    offered = borrowedToken() ?? offered;
    response = await send(offered);
  }
  if (!response.ok) {
    const { trouble } = await response.json().catch(explain);
    throw Object.assign(new Trouble(trouble), { isTheMachines: response.status === 500 });
  }
  token = offered;
  if (borrowedToken() !== token) {
    unlessRefused(() => localStorage.setItem(TOKEN, token));
  }
  return response;
}

/**
 * @param {Error} error
 * @returns {never}
 */
function explain(error) {
  throw error.name === "AbortError" ? error : new Trouble(word("no-server"));
}

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {Sending} sending
 */
export async function ask(route, query, sending = {}) {
  const response = await post(route, query, sending);
  if (byId("trouble").textContent === word("no-server")) {
    byId("trouble").hidden = true;
  }
  return response.json().catch(explain);
}

/**
 * Like ask, with a text as the whole body.
 * @param {string} route
 * @param {Record<string, string>} query
 */
export function askWith(route, query, text = "") {
  return ask(route, query, { body: new Blob([text]) });
}

/** @param {string} route */
export async function askForFile(route) {
  return (await post(route, {}, {})).blob().catch(explain);
}

/**
 * Like ask, but the server drops this tab's earlier request of the kind.
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {Sending} sending
 */
export function askInTurn(route, query, sending) {
  return ask(route, { ...query, tab, turn: String(++turn) }, sending);
}

/**
 * Yields each line of a reply as it arrives. The caller stops at the last, so an end before that is a failure.
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {Sending} sending
 */
export async function* follow(route, query, sending) {
  const body = /** @type {ReadableStream} */ ((await post(route, query, sending)).body);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let partial = "";
  for (;;) {
    const { value } = await reader.read().catch(explain);
    if (value === undefined) {
      throw new Trouble(word("no-server"));
    }
    const lines = (partial + value).split("\n");
    partial = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.trouble) {
        throw new Trouble(line.trouble);
      }
      yield line;
    }
  }
}

/**
 * Returns what to tell the learner, or nothing if the page itself cancelled the request. Any other error is a bug, and
 * is thrown again.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof Trouble) {
    return error.message;
  }
  if (error instanceof DOMException && error.name === "AbortError") {
    return undefined;
  }
  throw error;
}

/** @param {unknown} error */
export function report(error) {
  const reason = reasonOf(error);
  if (reason) {
    Object.assign(byId("trouble"), { textContent: reason, hidden: false });
  }
}

/**
 * Sends the file as bytes, for the server to decode.
 * @param {File} file
 * @returns {Promise<{ text: string, language?: string, problem?: string, doubt?: string[] }>}
 */
export async function decode(file) {
  const bytes = await file.slice(0, site.maxBytes + 1).arrayBuffer().catch(() => {
    throw new Trouble(word("unreadable", file.name));
  });
  return ask("file", { name: file.name }, { body: new Blob([bytes]) });
}
