// Keeps a state arriving: by its stream, or by polling where the stream does not get through.

import { pause, Refusal, requestAt, requestId } from "./api.js";

const TICK_MS = 1000;
const PULSE_MS = 5000;
const SILENCE_MS = 25000;
const SLOW_MOVE_MS = 3000;
const PROBE_WITHIN_MS = 2500; // Browsers keep only six connections to a server.
const ASLEEP_MS = 4000;
const TRIES = 2; // Of a move that the server could not save.

/** @template {{seq: number}} State */
export class Connection {
  /**
   * @param {string} path Of the room or the sheet.
   * @param {(state: State) => void} onState
   * @param {() => void} onTrouble Called when `troubled` changes.
   * @param {{watch?: boolean}} [how] A screen that only watches is nobody, whatever its cookies.
   */
  constructor(path, onState, onTrouble, { watch = false } = {}) {
    this.watch = watch;
    this.path = path;
    this.onState = onState;
    this.onTrouble = onTrouble;
    this.troubled = false;
    /** @type {EventSource | null} */
    this.stream = null;
    this.streaming = false;
    this.fetching = false;
    this.seq = -1;
    this.heardAt = 0;
    this.pulsedAt = 0;
    this.tickedAt = Date.now();
    this.lag = 0;
  }

  start() {
    document.addEventListener("visibilitychange", () => this.recover());
    addEventListener("online", () => this.recover());
    addEventListener("pageshow", (event) => event.persisted && this.recover());
    setInterval(() => this.tick(), TICK_MS);
    this.recover();
  }

  /** The one way back from any trouble: get the state, and open the stream anew. */
  recover() {
    this.stream?.close();
    this.stream = null;
    this.streaming = false;
    if (document.hidden) return;
    this.heardAt = Date.now();
    this.fetching = false;
    this.refresh();
    this.pulse();
    const stream = new EventSource(`${this.path}/events${this.query()}`);
    const heard = () => {
      this.streaming = true;
      this.heardAt = Date.now();
    };
    stream.addEventListener("heartbeat", heard);
    stream.addEventListener("state", (event) => {
      heard();
      this.accept(JSON.parse(event.data));
    });
    stream.addEventListener("error", () => {
      stream.close();
      if (this.stream === stream) this.stream = null;
    });
    this.stream = stream;
  }

  tick() {
    const slept = Date.now() - this.tickedAt > ASLEEP_MS; // A laptop's lid fires no event.
    this.tickedAt = Date.now();
    if (document.hidden) return;
    const silence = Date.now() - this.heardAt;
    if (this.troubled && !slept) {
      this.probe();
      return;
    }
    if (slept || this.stream === null || silence > SILENCE_MS) this.recover();
    else if (!this.streaming && silence > TICK_MS / 2) this.probe();
    if (Date.now() - this.pulsedAt >= PULSE_MS) this.pulse();
  }

  /** Poll, without waiting for requests that hang. After trouble, the stream is dead too. */
  async probe() {
    const path = this.path + this.query();
    const state = await requestAt("GET", path, undefined, PROBE_WITHIN_MS).catch(() => null);
    if (!state) return this.refresh();
    const wasTroubled = this.troubled;
    this.accept(state);
    if (wasTroubled) this.recover();
  }

  query() {
    const parts = [this.seq >= 0 && `since=${this.seq}`, this.watch && "watch=1"].filter(Boolean);
    return parts.length ? `?${parts.join("&")}` : "";
  }

  async refresh() {
    if (this.fetching) return;
    this.fetching = true;
    const state = await requestAt("GET", this.path + this.query()).catch(() => null);
    this.fetching = false;
    if (state) this.accept(state);
    else this.setTroubled(true);
  }

  /** Tells the host that this screen is awake and how far away it is, and catches missed steps. */
  async pulse() {
    const sent = Date.now();
    this.pulsedAt = sent;
    const body = { lag_ms: this.lag };
    const seen = this.seq;
    const answer = await requestAt(
      "POST",
      `${this.path}/pulses${this.watch ? "?watch=1" : ""}`,
      body,
    ).catch(() => null);
    if (answer?.seq < seen) location.reload(); // The host has restored a backup.
    if (answer) this.lag = Math.max(0, Date.now() - sent);
    if (!answer || answer.seq > this.seq || this.troubled) this.refresh();
  }

  /** @param {State} state */
  accept(state) {
    this.setTroubled(false);
    if (state.seq < this.seq) return;
    this.seq = state.seq;
    this.onState(state);
  }

  /** @param {boolean} troubled */
  setTroubled(troubled) {
    if (troubled === this.troubled) return;
    this.troubled = troubled;
    this.onTrouble();
  }

  /**
   * A request that the state answers.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async send(method, path, body) {
    this.accept(await requestAt(method, this.path + path, body));
  }

  /**
   * Send a move until it is answered. Its id makes sure that it is applied once.
   * @param {string} path
   * @param {object} body
   */
  async insist(path, body) {
    const attempt = { id: requestId(), ...body };
    const slow = setTimeout(() => this.setTroubled(true), SLOW_MOVE_MS);
    try {
      for (let refusals = 0; ; ) {
        try {
          return await this.send("POST", path, attempt);
        } catch (error) {
          if (error instanceof Refusal && !(error.passing && ++refusals < TRIES)) throw error;
          await pause(TICK_MS);
        }
      }
    } finally {
      clearTimeout(slow);
    }
  }
}
