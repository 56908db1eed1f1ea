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
  const reply = await fetch(`v1/${route}`, {
    method: "POST",
    headers,
    signal,
    body:
      body instanceof FormData || body instanceof Blob || typeof body === "string"
        ? body
        : JSON.stringify(body),
  });
  if (!reply.ok) throw new Refusal(parseExactly(await reply.text()));
  return reply;
}

/**
 * @param {string} route
 * @param {object | string} body
 * @param {AbortSignal} signal
 */
export async function ask(route, body, signal) {
  return parseExactly(await (await post(route, body, signal)).text());
}

/**
 * @param {string} route
 * @param {object | string} body
 * @param {AbortSignal} signal
 */
export async function askForFile(route, body, signal) {
  return (await post(route, body, signal)).blob();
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
