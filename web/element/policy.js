// A content security policy gives its reason only in an event, and that comes after the failure.
import { FlipfiveError, messageOf } from '../api/errors.js';

const REPORT_DELAY_MS = 50;
const home = new URL(import.meta.url).origin;

/** Learns which directive the host page lacks. */
export class PolicyWatch {
  /** @type {Set<string>} */
  #missing = new Set();
  #host;

  /** @param {import('./flip-five.js').FlipFive} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected() {
    window.addEventListener('securitypolicyviolation', this.#note);
  }

  hostDisconnected() {
    window.removeEventListener('securitypolicyviolation', this.#note);
  }

  /** @param {SecurityPolicyViolationEvent} event */
  #note = ({ disposition, effectiveDirective, blockedURI }) => {
    if (disposition !== 'enforce') return;
    const origin = URL.parse(blockedURI)?.origin;
    const ours = [home, URL.parse(this.#host.src || home, document.baseURI)?.origin];
    if (blockedURI === 'wasm-eval') this.#missing.add("script-src 'wasm-unsafe-eval'");
    else if (effectiveDirective === 'worker-src' && blockedURI.startsWith('blob')) {
      this.#missing.add('worker-src blob:');
    } else if (/^(connect|worker)-src/.test(effectiveDirective) && ours.includes(origin)) {
      this.#missing.add(`${effectiveDirective} ${origin === self.origin ? "'self'" : origin}`);
    }
  };

  /**
   * @param {unknown} cause
   * @returns {Promise<FlipfiveError>} The same failure, with its cure if the policy caused it.
   */
  async explain(cause) {
    const error =
      cause instanceof FlipfiveError
        ? cause
        : new FlipfiveError('load', messageOf(cause), { cause });
    if (error.code !== 'load' && error.code !== 'worker') return error;
    await new Promise((resolve) => setTimeout(resolve, REPORT_DELAY_MS));
    if (!this.#missing.size) return error;
    const cure = [...this.#missing].join('; ');
    const message = `this page's Content-Security-Policy blocks it: add ${cure}`;
    return new FlipfiveError(error.code, message, { cause });
  }
}
