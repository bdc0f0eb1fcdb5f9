import { all, child, descendants, idOf, type Node, textOf } from "../node.ts";
import { metadata } from "./material.ts";

// Blackboard and ILIAS leave part of a question's meaning to conventions of their own. These spell it out, in place.

function made(name: string, attributes: Node["attributes"], ...content: (Node | string)[]): Node {
  return { name, attributes, content, children: content.filter((part) => typeof part !== "string"), start: 0 };
}

const equals = (response: Node, value: string, name = "varequal"): Node =>
  made(name, { respident: idOf(response) }, value);

export function standardise(item: Node): void {
  const about = child(item, "itemmetadata");
  if (about && child(about, "bbmd_questiontype")) fromBlackboard(item);
  if (metadata(about, "ILIAS_VERSION")) fromIlias(item, metadata(about, "textgaprating"));
}

function fromBlackboard(item: Node): void {
  const processing = child(item, "resprocessing");
  // A rule is right because it shows the feedback called "correct". Its marks are "SCORE.max", or not given.
  for (const rule of all(processing, "respcondition")) {
    if (all(rule, "displayfeedback").some(({ attributes }) => attributes.linkrefid === "correct"))
      rule.children.unshift(made("setvar", {}, "100"));
  }
  const flows = descendants(child(item, "presentation")).filter(({ name }) => name === "flow");
  const rights = flows.find(({ attributes }) => attributes.class === "RIGHT_MATCH_BLOCK")?.children.splice(0);
  for (const flow of flows) {
    const response = child(flow, "response_lid");
    if (!response) continue;
    // A left side stands beside its response, whose options are the right sides by position.
    if (rights)
      response.children.push(...flow.children.splice(0, Infinity, response).filter((part) => part !== response));
    for (const [at, label] of all(response, "response_label").entries()) {
      if (rights) label.children = rights.slice(at, at + 1);
      // An option's feedback has the option's name.
      const link = made("displayfeedback", { linkrefid: idOf(label) });
      processing?.children.push(
        made("respcondition", {}, made("conditionvar", {}, equals(response, idOf(label))), link),
      );
    }
  }
}

function fromIlias(item: Node, rating: string | undefined): void {
  const conditions = all(item, "conditionvar");
  for (const response of all(item, "response_str", "response_num")) {
    const isOwn = (test: Node): boolean => test.name === "varequal" && test.attributes.respident === idOf(response);
    // A menu is a text response, whose options are named by their words.
    if (child(response, "render_choice")) {
      response.name = "response_lid";
      for (const label of all(response, "response_label")) label.attributes.ident = textOf(label);
    }
    // A numeric gap's tolerance is given as the bounds of its field.
    const { minnumber, maxnumber } =
      (response.name === "response_num" && child(response, "render_fib")?.attributes) || {};
    for (const { children } of conditions.filter(({ children }) => children.some(isOwn))) {
      if (minnumber && maxnumber)
        children.push(equals(response, minnumber, "vargte"), equals(response, maxnumber, "varlte"));
      if (rating === "cs") children.find(isOwn)!.attributes.case = "Yes";
    }
  }
}
