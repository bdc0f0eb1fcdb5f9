import type { ReactNode } from "react";

interface Props<Column> {
  column: Column;
  title: string;
  order: { column: Column; sign: number };
  onSort: (order: Props<Column>["order"]) => void;
  children?: ReactNode;
}

/** A column's heading, which sorts by it, and then the other way. */
export function SortHeader<Column>({ column, title, order, onSort, children }: Props<Column>): ReactNode {
  const sign = order.column === column ? order.sign : 0;
  return (
    <th scope="col" aria-sort={sign === 0 ? undefined : sign > 0 ? "ascending" : "descending"}>
      <button type="button" onClick={() => onSort({ column, sign: -sign || 1 })}>
        {title} <span aria-hidden="true">{sign === 0 ? "↕" : sign > 0 ? "↑" : "↓"}</span>
      </button>
      {children}
    </th>
  );
}
