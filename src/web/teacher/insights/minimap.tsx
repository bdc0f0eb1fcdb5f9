import { type PointerEvent, type ReactNode, useEffect, useRef } from "react";
import type { HeatMap } from "../../../server/insights-api.ts";
import { type Look, lookOf } from "./cells.ts";
import type { Span } from "./pager.tsx";

const MOST_PIXELS = { across: 200, down: 100 };
/** Where several cells share a pixel, one who is stuck must not be lost among the rest. */
const STUCK = "!";

function paint(canvas: HTMLCanvasElement, learners: HeatMap["learners"], topics: number): void {
  const context = canvas.getContext("2d")!;
  const { width, height } = canvas;
  const style = getComputedStyle(canvas);
  const pixels = new Map<Look, Path2D>();
  const mark = (look: Look, x: number, y: number, length: number): void => {
    if (!pixels.has(look)) pixels.set(look, new Path2D());
    pixels.get(look)!.rect(x, y, length, 1);
  };
  for (let y = 0; y < height; y++) {
    const { cells } = learners[Math.floor((y * learners.length) / height)]!;
    const at = (x: number): Look => lookOf(cells[Math.floor((x * topics) / width)]!);
    for (let from = 0, x = 1; x <= width; x++) {
      if (x < width && at(x) === at(from)) continue;
      mark(at(from), from, y, x - from);
      from = x;
    }
  }
  learners.forEach(({ cells }, row) => {
    for (let topic = cells.indexOf(STUCK); topic >= 0; topic = cells.indexOf(STUCK, topic + 1))
      mark("stuck", Math.floor((topic * width) / topics), Math.floor((row * height) / learners.length), 1);
  });
  for (const [look, path] of [...pixels].sort(([a], [b]) => Number(a === "stuck") - Number(b === "stuck"))) {
    context.fillStyle = style.getPropertyValue(`--${look}`);
    context.fill(path);
  }
}

interface Props {
  learners: HeatMap["learners"];
  rows: Span;
  columns: Span;
  onMove: (row: number, column: number) => void;
}

/** The whole class in one picture, with a frame around the part that is shown in detail. */
export function Minimap({ learners, rows, columns, onMove }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const draw = (): void => paint(canvas.current!, learners, columns.total);
    const dark = matchMedia("(prefers-color-scheme: dark)");
    draw();
    dark.addEventListener("change", draw);
    return () => dark.removeEventListener("change", draw);
  }, [learners, columns.total]);
  const move = ({ currentTarget, clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    onMove(
      ((clientY - top) / height) * rows.total - rows.size / 2,
      ((clientX - left) / width) * columns.total - columns.size / 2,
    );
  };
  const part = (n: number, { total }: Span): string => `${(100 * n) / total}%`;
  return (
    <div
      className="minimap"
      aria-hidden="true"
      onPointerDown={move}
      onPointerMove={(event) => event.buttons && move(event)}
    >
      <canvas
        ref={canvas}
        width={Math.min(columns.total, MOST_PIXELS.across)}
        height={Math.min(rows.total, MOST_PIXELS.down)}
      />
      <i
        style={{
          top: part(rows.start, rows),
          height: part(rows.size, rows),
          left: part(columns.start, columns),
          width: part(columns.size, columns),
        }}
      />
    </div>
  );
}
