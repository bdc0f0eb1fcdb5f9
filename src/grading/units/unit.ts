import { UNITS, type Unit } from "./table.ts";

export type OwnUnits = ReadonlyMap<string, Unit>;

const OWN_UNIT = /^(\d*\.?\d+(?:e[-+]?\d+)?(?=\s))?\s*(\S.*)$/i;

/** One spelling for each way to type a power, a degree or a product. */
const respell = (text: string): string =>
  text
    .replace(/[º˚]/g, "°")
    .normalize("NFKC")
    .replace(/−/g, "-")
    .replace(/° (?=[CF])|degrees? (?=[CF])/g, "°")
    .replace(/(?<=°[CF])(?:elsius|ahrenheit)/, "")
    .replace(/ per /g, "/")
    .replace(/\^[({]([-+]?\d)[)}]|\^/g, "$1")
    .trim();

/** `1 m = 100 cm = 0.001 km`. If one of them is a known unit, the others convert to all of its kind. */
export function readOwnUnits(line: string): OwnUnits | undefined {
  const entries = line.split("=").map((part) => OWN_UNIT.exec(part.trim()));
  if (entries.some((entry) => !entry || Number(entry[1]) === 0)) return undefined;
  const amounts = entries.map((entry) => ({ name: respell(entry![2]!), count: Number(entry![1] ?? 1) }));
  const anchor = amounts.find(({ name }) => readUnit(name)) ?? amounts[0]!;
  const unit = readUnit(anchor.name) ?? { size: 1, powers: { [anchor.name]: 1 } };
  return new Map(amounts.map(({ name, count }) => [name, { ...unit, size: (unit.size * anchor.count) / count }]));
}

/** All that follows a slash divides, so `J/kg K` is `J/(kg·K)`. */
export function readUnit(typed: string, own?: OwnUnits): Unit | undefined {
  const text = respell(typed);
  const named = (name: string): Unit | undefined =>
    own?.get(name) ?? UNITS.get(name) ?? (name.length > 3 ? UNITS.get(name.toLowerCase()) : undefined);
  const alone = named(text);
  if (alone) return alone;
  const product: Unit = { size: 1, powers: {} };
  for (const [at, side] of text.split("/").entries()) {
    const factors = side.trim().replace(/^\((.*)\)$/, "$1");
    if (at === 0 && text.includes("/") && /^1?$/.test(factors)) continue;
    for (const factor of factors.split(/[\s*·⋅×.]+/)) {
      const [, name = "", written = "1"] = /^([^\d+-]+)([-+]?\d)?$/.exec(factor) ?? [];
      const unit = named(name);
      if (!unit) return undefined;
      const exponent = at === 0 ? Number(written) : -Number(written);
      product.size *= unit.size ** exponent;
      for (const [base, power] of Object.entries(unit.powers))
        product.powers[base] = (product.powers[base] ?? 0) + power * exponent;
    }
  }
  return product;
}

/** Nothing, if the two measure different things. */
export function convert(value: number, from: Unit, to: Unit): number | undefined {
  const bases = Object.keys({ ...from.powers, ...to.powers });
  if (bases.some((base) => (from.powers[base] ?? 0) !== (to.powers[base] ?? 0))) return undefined;
  return (value * from.size + ((from.zero ?? 0) - (to.zero ?? 0))) / to.size;
}
