// Calls to the public routes.

/** A refusal, or a failure to reach the service. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/**
 * For whatever comes over the network: its failure is not the page's own.
 * @template T
 * @param {Promise<T>} arriving
 */
export const fromTheService = (arriving) =>
  arriving.catch(() => Promise.reject(new Refusal({ code: "unreachable" })));

/**
 * Ends work whose result nobody waits for any more.
 * @param {AbortSignal} signal
 */
export function stopIfCancelled(signal) {
  if (signal.aborted) throw new Refusal({ code: "cancelled" });
}

/**
 * True if the service itself has said no.
 * @param {unknown} error
 */
export const isRefused = (error) => error instanceof Refusal && error.problem.message !== undefined;

/**
 * Integers that a number cannot hold become strings.
 * @param {string} text
 */
export function parseExactly(text) {
  const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
  return JSON.parse(text.replace(tokens, (token) => (/^-?\d{16,}$/.test(token) ? `"${token}"` : token)));
}

/**
 * The address is relative, so that the page works under any prefix.
 * @param {string} route
 * @param {object | string} body
 * @param {AbortSignal} signal
 */
async function post(route, body, signal) {
  const headers = { "accept-language": document.documentElement.lang };
  const sending = fetch(`v1/${route}`, {
    method: "POST",
    headers,
    signal,
    body:
      body instanceof FormData || body instanceof Blob || typeof body === "string"
        ? body
        : JSON.stringify(body),
  });
  const reply = await fromTheService(sending);
  // A proxy in front of the service may answer with a page of its own.
  if (!reply.ok) throw new Refusal(await fromTheService(reply.text().then(parseExactly)));
  return reply;
}

/**
 * @param {string} route
 * @param {object | string} body
 * @param {AbortSignal} signal
 */
export async function ask(route, body, signal) {
  const reply = await post(route, body, signal);
  return parseExactly(await fromTheService(reply.text()));
}

/**
 * @param {string} route
 * @param {object | string} body
 * @param {AbortSignal} signal
 */
export async function askForFile(route, body, signal) {
  const reply = await post(route, body, signal);
  return fromTheService(reply.blob());
}

/**
 * Reads it now, since a browser will not send a file that has changed on disk.
 * @param {File} file
 */
export const inMemory = async (file) => new File([await file.arrayBuffer()], file.name, { type: file.type });

/**
 * @param {Blob} file
 * @param {string} name
 */
export function save(file, name) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
