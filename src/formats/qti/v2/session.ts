import { tidy } from "../../../grading/math/functions.ts";
import type { Random } from "../../../teaching/random.ts";
import { refuse } from "../item.ts";
import { all, child, descendants, idOf, type Node, textOf } from "../node.ts";
import { evaluate, listOf, parseValue, type Single, type State, type Value } from "./expression.ts";

export type Responses = Map<string, Value>;

/** One drawing of an item. It marks answers by the item's own rules, which is how their keys and feedback are found. */
export class Session {
  readonly declarations: Map<string, Node>;
  readonly start: State;
  /** Every element of the response processing. */
  readonly rules: Node[];
  private readonly processing: Node | undefined;

  constructor(item: Node, random: Random) {
    this.declarations = new Map(
      item.children.filter(({ name }) => name.endsWith("Declaration")).map((node) => [idOf(node), node]),
    );
    this.processing = child(item, "responseProcessing");
    this.rules = descendants(this.processing);
    this.start = this.draw(child(item, "templateProcessing"), random);
  }

  /** Several values as the variable holds them: a set is sorted, so that equal sets are equal lists. */
  shaped(id: string, values: Single[]): Value {
    const cardinality = this.declarations.get(id)?.attributes.cardinality;
    if (values.length === 0) return null;
    return cardinality === "multiple"
      ? values.toSorted()
      : values.length > 1 || cardinality === "ordered"
        ? values
        : values[0]!;
  }

  mapping(id: string): { key: Single; marks: number; exactCase: boolean }[] {
    const declaration = this.declarations.get(id);
    return all(declaration, "mapEntry").map(({ attributes }) => ({
      key: parseValue(attributes.mapKey ?? "", declaration?.attributes.baseType),
      marks: Number(attributes.mappedValue),
      exactCase: attributes.caseSensitive !== "false",
    }));
  }

  marksFor(id: string, value: Single): number {
    const fits = ({ key, exactCase }: { key: Single; exactCase: boolean }): boolean =>
      exactCase ? String(key) === String(value) : String(key).toLowerCase() === String(value).toLowerCase();
    return (
      this.mapping(id).find(fits)?.marks ??
      Number(child(this.declarations.get(id), "mapping")?.attributes.defaultValue ?? 0)
    );
  }

  isMapped(id: string): boolean {
    if (this.rules.length > 0) return this.rules.some((rule) => rule.name === "mapResponse" && idOf(rule) === id);
    return this.mapping(id).length > 0 && !/match_correct/.test(this.processing?.attributes.template ?? "");
  }

  mark(responses: Responses): { score: number; state: State } {
    const values = new Map([...this.start.values, ...responses]);
    const mapped = (id: string): number => {
      const { lowerBound = -Infinity, upperBound = Infinity } =
        child(this.declarations.get(id), "mapping")?.attributes ?? {};
      const sum = listOf(values.get(id)).reduce<number>((sum, value) => sum + this.marksFor(id, value), 0);
      return Math.min(Math.max(sum, Number(lowerBound)), Number(upperBound));
    };
    const state = { ...this.start, values, mapped };
    this.run(this.processing, state);
    const set = new Set(this.rules.filter(({ name }) => name === "setOutcomeValue").map(idOf));
    const byTemplate = ([id, value]: [string, Value]): number =>
      this.isMapped(id) ? mapped(id) : Number(value !== null && String(value) === String(state.correct.get(id)));
    const scores = set.has("SCORE") ? ["SCORE"] : [...set].filter((id) => /score/i.test(id));
    const marks =
      this.rules.length > 0 ? scores.map((id) => Number(values.get(id)) || 0) : [...responses].map(byTemplate);
    return { score: marks.reduce((a, b) => a + b, 0), state };
  }

  private draw(template: Node | undefined, random: Random): State {
    for (let tries = 0; tries < 100; tries++) {
      const state: State = { values: new Map(), correct: new Map(), mapped: () => 0, random };
      for (const [id, declaration] of this.declarations) {
        const { baseType } = declaration.attributes;
        const stated = (name: string): Value =>
          this.shaped(
            id,
            all(child(declaration, name), "value").map((value) => parseValue(textOf(value), baseType)),
          );
        const isNumber = declaration.name === "outcomeDeclaration" && (baseType === "float" || baseType === "integer");
        state.values.set(id, stated("defaultValue") ?? (isNumber ? 0 : null));
        state.correct.set(id, stated("correctResponse"));
      }
      if (this.run(template, state) !== "redraw") return state;
    }
    return refuse("Its variables did not meet their constraint in 100 draws.");
  }

  private run(parent: Node | undefined, state: State): "exit" | "redraw" | undefined {
    for (const rule of parent?.children ?? []) {
      const value = (): Value => {
        const result = evaluate(rule.children[0], state);
        return typeof result === "number" ? tidy(result) : result;
      };
      if (/^set(Outcome|Template|Default)Value$/.test(rule.name)) state.values.set(idOf(rule), value());
      else if (rule.name === "setCorrectResponse") state.correct.set(idOf(rule), value());
      else if (rule.name === "templateConstraint" && value() !== true) return "redraw";
      else if (rule.name.startsWith("exit")) return "exit";
      else if (/(Condition|Fragment)$/.test(rule.name)) {
        const applies = (branch: Node): boolean =>
          branch.name.endsWith("Else") || evaluate(branch.children[0], state) === true;
        const ending = this.run(rule.name.endsWith("Fragment") ? rule : rule.children.find(applies), state);
        if (ending) return ending;
      }
    }
    return undefined;
  }
}

/** Whether a piece of feedback, or of a template, shows in this state. */
export function isShown(node: Node, { values }: State): boolean {
  const { outcomeIdentifier, templateIdentifier, showHide = "show" } = node.attributes;
  const held = listOf(values.get(outcomeIdentifier ?? templateIdentifier ?? "")).map(String);
  return held.includes(idOf(node)) === (showHide === "show");
}
