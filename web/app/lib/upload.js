// A dropped sheet, and which of its columns is which.

import { useEffect, useState } from "../vendor/hooks.js";
import { PARTS } from "./order.js";
import { ask } from "./service.js";
import { TYPING, useRequest } from "./work.js";

/**
 * Sends the file with the settings that fit it. The others are kept for the next file.
 * @param {string} route
 * @param {File | undefined} file
 * @param {Record<string, string>} settings
 */
export function useUpload(route, file, settings) {
  const [known, setKnown] = useState({ file, columns: /** @type {string[]} */ ([]) });
  const columns = known.file === file ? known.columns : [];
  /** @param {[string, string]} setting */
  const fits = ([name, value]) => {
    if (name === "worksheet") return value && file && !isCsv(file);
    return value && (!name.endsWith("_column") || !columns.length || columns.includes(value));
  };
  const fields = withMoodlesParts(Object.entries(settings).filter(fits));
  // A form, so that not even a header goes into an address.
  const form = new FormData();
  for (const [name, value] of fields) form.append(name, value);
  if (file) form.append("file", file);
  /** @type {Work<Marks>} */
  const marks = useRequest(
    (signal) => ask(`${route}?format=json`, form, signal),
    [fields, file && numberOf(file)],
    TYPING,
  );
  useEffect(() => {
    const found = (marks.data ?? marks.problem)?.columns;
    if (found && !marks.isBusy) setKnown({ file, columns: found });
  }, [marks.data, marks.problem]);
  return {
    form,
    marks,
    columns,
    isMapped: (/** @type {string} */ name) => fields.some(([field]) => field === name),
  };
}

/** @type {WeakMap<File, number>} */
const numbers = new WeakMap();

/**
 * Two files may have the same name.
 * @param {File} file
 */
function numberOf(file) {
  if (!numbers.has(file)) numbers.set(file, Math.random());
  return numbers.get(file);
}

/**
 * Moodle puts a question's answers into one cell. So parts that share a column are numbered, which other cells ignore.
 * @param {[string, string][]} fields
 * @returns {[string, string][]}
 */
function withMoodlesParts(fields) {
  return fields.map(([name, value]) => {
    const sharing = fields
      .filter(([other, header]) => header === value && other.endsWith("_column"))
      .map(([other]) => other);
    const place = sharing.sort((one, other) => orderOf(one) - orderOf(other)).indexOf(name) + 1;
    return [name, place && sharing.length > 1 ? `${value}#${place}` : value];
  });
}

/** @param {string} mapping */
function orderOf(mapping) {
  const [, question = 0, part] = mapping.match(/^(?:q(\d+)_)?(.*)_column$/) ?? [];
  return Number(question) * PARTS.length + PARTS.indexOf(part);
}

/** @param {File} file */
export const isCsv = (file) => /\.(csv|tsv|txt)$/i.test(file.name);
