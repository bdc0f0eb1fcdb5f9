import { type ReactNode, useState } from "react";
import { Pager, spanOf, within } from "../insights/pager.tsx";

interface Props<Item> {
  of: string;
  items: Item[];
  size: number;
  ruled?: boolean;
  children: (item: Item) => ReactNode;
}

/** A list that draws only one page of itself. */
export function Paged<Item>({ of, items, size, ruled = true, children }: Props<Item>): ReactNode {
  const [start, setStart] = useState(0);
  const span = spanOf(start, size, items.length);
  return (
    <>
      <Pager of={of} span={span} onMove={setStart} />
      <ul className={ruled ? "plain ruled" : "plain stack tight"}>
        {within(items, span).map((item, at) => (
          <li key={span.start + at}>{children(item)}</li>
        ))}
      </ul>
    </>
  );
}
