import type { Domain, Finding, NetworkSource } from "../../inference/domain.ts";
import type { NetworkData, Variable } from "../../inference/network.ts";
import { descendantsOf } from "../../inference/network-reasoner.ts";
import type { DiagnosisSettings } from "../course.ts";
import { didYouMean } from "../names.ts";
import { quote, type Report } from "../problems.ts";
import { inWords } from "./wording.ts";

const MAX_HYPOTHESES = 50;
const TRUE_STATE = /^(true|yes|y|t|1|present|positive|pos|abnormal)$/i;
const QUIET_STATE = /^(false|no|0|absent|negative|neg|normal|none|ok|healthy)$/i;

export type FrontMatter = { report: Report; lineOf(...path: PropertyKey[]): number };
/** `Variable`, or `Variable=state`. */
type Mention = { variable: Variable; state?: string; line: number };

/** Applies the front matter to a network. Gives nothing if that has an error. */
export function domainOf(
  network: NetworkData,
  roles: DiagnosisSettings,
  { report, lineOf }: FrontMatter,
): Domain | undefined {
  const variables = new Map(network.variables.map((variable) => [variable.name, variable]));
  let sound = true;
  const refuse = (line: number, message: string): [] => {
    sound = false;
    report.error(line, message);
    return [];
  };

  function resolve(text: string, line: number): Mention[] {
    const [, name = text, state] = variables.has(text)
      ? []
      : (/^([^=]*)=(.*)$/s.exec(text)?.map((part) => part.trim()) ?? []);
    const variable = variables.get(name);
    if (!variable) {
      const advice = didYouMean(
        name,
        variables.keys(),
        `Use one of: ${[...variables.keys()].slice(0, 40).join(", ")}.`,
      );
      return refuse(line, `The network has no variable ${quote(name)}. ${advice}`);
    }
    if (state !== undefined && !variable.states.includes(state))
      return refuse(line, `${quote(name)} has no state ${quote(state)}. Use one of: ${variable.states.join(", ")}.`);
    return [{ variable, state, line }];
  }
  const listed = (key: "hypotheses" | "findings"): Mention[] | undefined =>
    roles[key]?.flatMap((text, at) => resolve(text, lineOf(key, at)));

  const wording = new Map(
    Object.entries(roles.wording ?? {}).flatMap(([text, words]) =>
      resolve(text.normalize(), lineOf("wording", text)).map(
        ({ variable, state }) => [keyOf(variable, state), words] as const,
      ),
    ),
  );
  const labelOf = (variable: Variable): string =>
    wording.get(variable.name) ?? variable.label ?? inWords(variable.name);

  const claims = new Map<string, { label: string } & NetworkSource["claims"][number]>();
  const causes =
    listed("hypotheses") ??
    refuse(lineOf("diagnosis"), 'Say which variables are the causes, as in "hypotheses: [Disease]".');
  for (const { variable, state: named } of causes)
    for (const state of named === undefined ? claimedStates(variable) : [named]) {
      const isPlain = state === plainState(variable);
      const usual = isPlain && TRUE_STATE.test(state) ? labelOf(variable) : `${labelOf(variable)}: ${inWords(state)}`;
      const label = wording.get(keyOf(variable, state)) ?? usual;
      claims.set(isPlain ? variable.name : keyOf(variable, state), { variable: variable.name, state, label });
    }

  const isCause = (variable: Variable): boolean => causes.some((cause) => cause.variable === variable);
  const findings = new Map<string, Finding>();
  const shown =
    listed("findings") ??
    leavesOf(network)
      .filter((leaf) => !isCause(leaf))
      .map((variable): Mention => ({ variable, line: lineOf("diagnosis") }));
  for (const { variable, state: present = presentState(variable), line } of shown) {
    if (isCause(variable) || findings.has(variable.name))
      refuse(line, `${quote(variable.name)} is listed twice among the hypotheses and findings. Remove one.`);
    const states = [...new Set([present, ...variable.states])].map((id) => ({
      id,
      label: wording.get(keyOf(variable, id)) ?? inWords(id),
    }));
    findings.set(variable.name, { id: variable.name, label: labelOf(variable), states });
  }

  if (sound && (claims.size < 2 || claims.size > MAX_HYPOTHESES))
    refuse(
      lineOf("hypotheses"),
      `Learners rank from 2 to ${MAX_HYPOTHESES} hypotheses, and these make ${claims.size}. ${claims.size < 2 ? 'Add a variable, or name each state, as in "[Cancer=True, Cancer=False]".' : "Shorten the list."}`,
    );
  if (
    sound &&
    !causes.some(({ variable }) => [...descendantsOf(variable.name, network)].some((name) => findings.has(name)))
  )
    refuse(
      lineOf("diagnosis"),
      'No hypothesis leads to any finding. List variables that they affect under "findings:".',
    );
  if (!sound) return undefined;
  return {
    hypotheses: [...claims].map(([id, { label }]) => ({ id, label })),
    findings: [...findings.values()],
    source: {
      kind: "network",
      network,
      claims: [...claims.values()].map(({ variable, state }) => ({ variable, state })),
    },
  };
}

const keyOf = ({ name }: Variable, state?: string): string => (state === undefined ? name : `${name}=${state}`);

function leavesOf({ variables }: NetworkData): Variable[] {
  const parents = new Set(variables.flatMap((variable) => variable.parents));
  return variables.filter(({ name }) => !parents.has(name));
}

/** Of two states, the one that plainly says that the variable holds. */
function plainState({ states }: Variable): string | undefined {
  if (states.length !== 2) return undefined;
  return states.find((state) => TRUE_STATE.test(state)) ?? states.find((_, at) => QUIET_STATE.test(states[1 - at]!));
}

/** "Normal" explains nothing, and would head every ranking. */
function claimedStates(variable: Variable): string[] {
  const plain = plainState(variable);
  return plain === undefined ? variable.states.filter((state) => !QUIET_STATE.test(state)) : [plain];
}

const presentState = (variable: Variable): string => claimedStates(variable)[0] ?? variable.states[0]!;
