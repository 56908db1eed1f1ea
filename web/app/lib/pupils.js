// The class as a list of pupils, each of whom keeps a variant for good.

/** The service takes no more. */
const MOST_ALIASES = 20;

/**
 * Gives a variant to each pupil who has none, as the service would.
 * @param {Omit<Order, "pupils"> & { pupils: GivenPupils }} order
 * @returns {Order}
 */
export function withVariants(order) {
  const listed = Array.isArray(order.pupils) ? order.pupils : numbered(Number(order.pupils));
  /** @type {Partial<Pupil>[]} */
  const given = listed.map((pupil) => (typeof pupil === "object" ? pupil : { name: String(pupil) }));
  let next = Math.max(
    Number(order.next_variant ?? 1),
    ...given.map(({ variant = 0 }) => Number(variant) + 1),
  );
  const pupils = given.map((pupil) => ({ ...pupil, variant: Number(pupil.variant ?? next++) }));
  return { ...order, pupils, next_variant: next };
}

/**
 * @param {number} count
 * @returns {Partial<Pupil>[]}
 */
export const numbered = (count) => Array.from({ length: count }, () => ({}));

/**
 * The same pupils with the variants from 1 on, for a homework that nobody has yet.
 * @param {Order} order
 */
export const renumbered = (order) =>
  withVariants({ ...order, next_variant: 1, pupils: order.pupils.map(({ variant, ...pupil }) => pupil) });

/**
 * The old name becomes an alias, since the pupil's link was made for it.
 * @param {Pupil} pupil
 * @param {Partial<Pupil>} changes
 * @returns {Pupil}
 */
export function corrected(pupil, changes) {
  const changed = { ...pupil, ...changes };
  if (changed.name === pupil.name) return changed;
  const aliases = new Set([...(pupil.aliases ?? []), pupil.name ?? String(pupil.variant)]);
  return { ...changed, aliases: [...aliases].filter((alias) => alias !== changed.name).slice(-MOST_ALIASES) };
}

/** @param {unknown} text */
const plain = (text) =>
  String(text ?? "")
    .normalize()
    .toLowerCase()
    .split(/[\s,]+/)
    .sort()
    .join(" ");

/**
 * What a pupil is known by, the surest first.
 * @type {((pupil: Partial<Pupil>) => unknown[])[]}
 */
const CLUES = [({ id }) => [id], ({ email }) => [email], ({ name, aliases = [] }) => [name, ...aliases]];

/**
 * The listed pupils, in which those who are in the class already keep their variants.
 * @param {Pupil[]} pupils
 * @param {Partial<Pupil>[]} listed
 * @returns {Partial<Pupil>[]}
 */
export function recognised(pupils, listed) {
  const left = new Set(pupils);
  /** @type {Map<Partial<Pupil>, Pupil>} */
  const known = new Map();
  for (const cluesOf of CLUES) {
    /** @type {Map<string, Pupil[]>} */
    const byClue = new Map();
    for (const pupil of left)
      for (const clue of cluesOf(pupil).map(plain)) byClue.set(clue, [...(byClue.get(clue) ?? []), pupil]);
    for (const item of listed.filter((item) => !known.has(item))) {
      const [clue] = cluesOf(item).map(plain);
      const hasAnotherId = (/** @type {Pupil} */ { id }) => id && item.id && plain(id) !== plain(item.id);
      const pupil = clue && byClue.get(clue)?.find((pupil) => left.has(pupil) && !hasAnotherId(pupil));
      if (!pupil) continue;
      known.set(item, pupil);
      left.delete(pupil);
    }
  }
  const nameless = [...left].filter(({ name }) => name === undefined);
  return listed.map((item) => {
    const pupil = known.get(item) ?? (item.name === undefined ? nameless.shift() : undefined);
    return pupil ? corrected(pupil, item) : item;
  });
}

/**
 * What tells this pupil from another of the same name. It is empty if there is no other.
 * @param {Pupil} pupil
 * @param {Pupil[]} pupils
 */
export function distinction({ name, variant, id, email }, pupils) {
  const hasNamesake = name && pupils.some((other) => other.name === name && other.variant !== variant);
  return hasNamesake ? (id ?? email ?? `#${variant}`) : "";
}
