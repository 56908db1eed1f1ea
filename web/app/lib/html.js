import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

/** Whatever is put into a template stays text. */
export const html = htm.bind(h);
