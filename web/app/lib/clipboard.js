// Copying, which plain http and the browsers inside apps may refuse.

/**
 * False if nothing was copied. The text then stays selected, to be copied by hand.
 * @param {HTMLTextAreaElement} box
 */
export async function copyFrom(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.focus();
    box.setSelectionRange(0, box.value.length);
    return document.execCommand("copy");
  }
}
