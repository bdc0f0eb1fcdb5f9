/** Its size in base units, and the power of each of those. */
export interface Unit {
  size: number;
  powers: Record<string, number>;
  /** Where a temperature scale starts, in kelvins. */
  zero?: number;
}

/** Symbols and names, their size, and the base units that it is in. */
type Row = [spellings: string, size: number, powers: Unit["powers"], zero?: number];

const ENERGY = { g: 1, m: 2, s: -2 };
const PRESSURE = { g: 1, m: -1, s: -2 };
const POWER = { g: 1, m: 2, s: -3 };

const WITH_PREFIXES: Row[] = [
  ["m metre meter mètre metro", 1, { m: 1 }],
  ["g gram gramme gramm gramo", 1, { g: 1 }],
  ["s sec second seconde sekunde sekunden segundo", 1, { s: 1 }],
  ["A amp ampere", 1, { A: 1 }],
  ["K kelvin", 1, { K: 1 }],
  ["mol mole", 1, { mol: 1 }],
  ["cd candela", 1, { cd: 1 }],
  ["rad radian", 1, { rad: 1 }],
  ["L l ℓ litre liter litro", 1e-3, { m: 3 }],
  ["M molar", 1e3, { mol: 1, m: -3 }],
  ["Hz hertz Bq", 1, { s: -1 }],
  ["N newton", 1e3, { g: 1, m: 1, s: -2 }],
  ["Pa pascal", 1e3, PRESSURE],
  ["bar", 1e8, PRESSURE],
  ["J joule Nm", 1e3, ENERGY],
  ["Wh", 3.6e6, ENERGY],
  ["eV", 1.602176634e-16, ENERGY],
  ["cal calorie", 4184, ENERGY],
  ["W watt", 1e3, POWER],
  ["C coulomb", 1, { A: 1, s: 1 }],
  ["Ah", 3600, { A: 1, s: 1 }],
  ["V volt", 1e3, { ...POWER, A: -1 }],
  ["Ω ohm", 1e3, { ...POWER, A: -2 }],
  ["S siemens", 1e-3, { g: -1, m: -2, s: 3, A: 2 }],
  ["F farad", 1e-3, { g: -1, m: -2, s: 4, A: 2 }],
  ["H henry", 1e3, { ...ENERGY, A: -2 }],
  ["Wb weber", 1e3, { ...ENERGY, A: -1 }],
  ["T tesla", 1e3, { g: 1, s: -2, A: -1 }],
  ["Gy Sv", 1, { m: 2, s: -2 }],
];

const WITHOUT_PREFIXES: Row[] = [
  ["min minute minuten minuto", 60, { s: 1 }],
  ["h hr hour stunde stunden heure hora", 3600, { s: 1 }],
  ["d day", 86_400, { s: 1 }],
  ["t tonne", 1e6, { g: 1 }],
  ["ha hectare", 1e4, { m: 2 }],
  ["cc", 1e-6, { m: 3 }],
  ["Å", 1e-10, { m: 1 }],
  ["in inch inches", 0.0254, { m: 1 }],
  ["ft foot feet", 0.3048, { m: 1 }],
  ["yd yard", 0.9144, { m: 1 }],
  ["mi mile", 1609.344, { m: 1 }],
  ["mph", 0.44704, { m: 1, s: -1 }],
  ["kph", 1 / 3.6, { m: 1, s: -1 }],
  ["lb lbs", 453.59237, { g: 1 }],
  ["oz ounce", 28.349523125, { g: 1 }],
  ["atm", 101_325e3, PRESSURE],
  ["mmHg", 133_322.387415, PRESSURE],
  ["psi", 6_894_757.293168, PRESSURE],
  ["° deg degree", Math.PI / 180, { rad: 1 }],
  ["°C", 1, { K: 1 }, 273.15],
  ["°F", 5 / 9, { K: 1 }, (459.67 * 5) / 9],
];

const PREFIXES: [symbols: string, name: string, size: number][] = [
  ["f", "femto", 1e-15],
  ["p", "pico", 1e-12],
  ["n", "nano", 1e-9],
  ["μu", "micro", 1e-6],
  ["m", "milli", 1e-3],
  ["c", "centi", 1e-2],
  ["d", "deci", 0.1],
  ["h", "hecto", 100],
  ["k", "kilo", 1e3],
  ["M", "mega", 1e6],
  ["G", "giga", 1e9],
  ["T", "tera", 1e12],
];

const isName = (spelling: string): boolean => /^\p{Ll}{3,}$/u.test(spelling);

function spelt([spellings, size, powers, zero]: Row): [string, Unit][] {
  const all = spellings.split(" ").flatMap((word) => (isName(word) ? [word, `${word}s`] : word));
  return all.map((spelling) => [spelling, { size, powers, zero }]);
}

const prefixed = WITH_PREFIXES.flatMap(spelt).flatMap(([spelling, unit]) =>
  PREFIXES.flatMap(([symbols, name, size]) =>
    [...symbols, ...(isName(spelling) ? [name] : [])]
      .filter((prefix) => prefix === name || spelling.length <= 3)
      .map((prefix): [string, Unit] => [prefix + spelling, { ...unit, size: unit.size * size }]),
  ),
);

/** A unit's own symbol wins over a prefixed one that looks the same. */
export const UNITS = new Map([...prefixed, ...[...WITH_PREFIXES, ...WITHOUT_PREFIXES].flatMap(spelt)]);
