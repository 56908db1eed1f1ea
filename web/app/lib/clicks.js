// Presses that must not be repeated by accident.

/**
 * The second click of a double click is no move.
 * @param {() => void} act
 */
export const once = (act) => (/** @type {MouseEvent} */ event) => event.detail < 2 && act();
