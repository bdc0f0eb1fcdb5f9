import { type ChangeEvent, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { useStrings } from "../../shared/strings.ts";
import { Prose } from "../prose.tsx";
import type { InputProps } from "./control.ts";
import { Menu } from "./picks.tsx";

const LEAST_WIDTH = 8;

/** Puts an element where each gap stands. One that cannot hold a field, as in a formula, gets its field under the text. */
function withSlots(html: string, marks: string): string {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const [index, mark] of [...marks].entries()) {
    const number = index + 1;
    const slot = page.createElement("span");
    slot.dataset.gap = String(number);
    const texts = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode as Text;
      const at = text.data.indexOf(mark);
      if (at < 0) continue;
      const inFormula = text.parentElement!.closest(".katex");
      text.replaceData(at, 1, inFormula ? `[${number}]` : "");
      if (!inFormula) text.splitText(at).before(slot);
    }
    if (!slot.isConnected) page.body.appendChild(page.createElement("p")).append(`[${number}] `, slot);
  }
  return page.body.innerHTML;
}

export function Gaps({
  control: { gaps = [], gapsHtml = "" },
  label,
  closed,
  value,
  onChange,
}: InputProps<string[]>): ReactNode {
  const { question: words } = useStrings();
  const marks = gaps.map(({ slot }) => slot).join("");
  const html = useMemo(() => withSlots(gapsHtml, marks), [gapsHtml, marks]);
  const root = useRef<HTMLFieldSetElement>(null);
  const [slots, setSlots] = useState<HTMLElement[]>([]);
  useLayoutEffect(() => setSlots(html ? [...root.current!.querySelectorAll<HTMLElement>("[data-gap]")] : []), [html]);
  const field = (at: number): ReactNode => {
    const options = gaps[at]?.options;
    const shared = {
      "aria-label": words.gap(at + 1),
      value: value[at] ?? "",
      onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
        onChange(value.with(at, event.target.value)),
    };
    if (options) return <Menu {...shared} options={options} />;
    // It grows with what is typed: a width from the key would give its length away.
    const size = Math.max(LEAST_WIDTH, shared.value.length + 1);
    return (
      <input
        {...shared}
        size={size}
        maxLength={2000}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
      />
    );
  };
  return (
    <fieldset ref={root} className="choices gaps" disabled={closed}>
      <legend>{label}</legend>
      <Prose html={html} />
      {slots.map(({ dataset: { gap } }, at) => createPortal(field(Number(gap) - 1), slots[at]!, gap))}
    </fieldset>
  );
}
