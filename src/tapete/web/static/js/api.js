// Requests to the server.

import { t } from "./words.js";

/** @import { Words } from "./types.js" */

const ANSWER_WITHIN_MS = 6000;

/** The server answered, and said no. */
export class Refusal extends Error {
  /**
   * @param {{detail: string, key: string, parts: Words}} answer
   * @param {number} status
   */
  constructor(answer, status) {
    super(answer.detail);
    this.status = status;
    this.key = answer.key;
    this.parts = answer.parts;
  }

  /** Whether nothing was wrong with the request, so that it may work in a moment. */
  get passing() {
    return this.status === 429 || this.status >= 500;
  }
}

/**
 * Any error but a `Refusal` means that no answer came, so the request may or may not have landed.
 * @param {string} method
 * @param {string} address
 * @param {object} [body]
 * @param {number} [within] Milliseconds.
 */
export async function requestAt(method, address, body, within = ANSWER_WITHIN_MS) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), within);
  try {
    const response = await fetch(address, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: giveUp.signal,
    });
    const answer = response.status === 204 ? null : await response.json();
    if (!response.ok) throw new Refusal(answer, response.status);
    return answer;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} method
 * @param {string} path Under `/api/v1/rooms`.
 * @param {object} [body]
 */
export function request(method, path, body) {
  return requestAt(method, `/api/v1/rooms${path}`, body);
}

/**
 * @param {unknown} error
 * @returns {Words}
 */
export function reasonFor(error) {
  return error instanceof Refusal ? error.parts : [t("page.no_answer")];
}

/** `randomUUID` needs a secure context, which a table on plain http is not. */
export function requestId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}
