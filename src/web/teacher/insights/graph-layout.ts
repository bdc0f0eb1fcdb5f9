import { Graph, layout } from "@dagrejs/dagre";

interface Linked {
  id: string;
  requires: string[];
}

export const BOX = { width: 156, height: 68 };

/** Up to `most` topics, in the author's order: the nearest to `centre` by prerequisites, then by place in the course. */
export function around<Topic extends Linked>(topics: Topic[], centre: string, most: number): Topic[] {
  const neighbours = new Map(topics.map(({ id, requires }) => [id, [...requires]]));
  for (const { id, requires } of topics) for (const needed of requires) neighbours.get(needed)?.push(id);
  const reached = new Set([centre]);
  for (const id of reached) for (const next of neighbours.get(id) ?? []) if (neighbours.has(next)) reached.add(next);
  const place = topics.findIndex(({ id }) => id === centre);
  const nearby = topics.slice(Math.max(0, Math.min(place - (most >> 1), topics.length - most))).map(({ id }) => id);
  const kept = new Set([...new Set([...reached, ...nearby])].slice(0, most));
  return topics.filter(({ id }) => kept.has(id));
}

export interface Drawing {
  width: number;
  height: number;
  /** The top left corner of each topic's box. */
  corners: { left: number; top: number }[];
  /** SVG paths, each from a prerequisite to what needs it. */
  arrows: string[];
}

type Point = { x: number; y: number };

/** Rounds off the corners between the first point and the last. */
function curve(points: Point[]): string {
  const bends = points.slice(1, -1).map(({ x, y }, i) => {
    const next = points[i + 2]!;
    return `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`;
  });
  return `M${points[0]!.x},${points[0]!.y}${bends.join("")}L${points.at(-1)!.x},${points.at(-1)!.y}`;
}

function drawTowards(rankdir: "LR" | "TB", topics: Linked[]): Drawing {
  const graph = new Graph().setGraph({ rankdir, nodesep: 14, ranksep: 32, edgesep: 10, marginx: 4, marginy: 4 });
  // Nodes are named by number, as an author's id may be "constructor".
  const numbers = new Map(topics.map(({ id }, i) => [id, String(i)]));
  for (const number of numbers.values()) graph.setNode(number, { ...BOX });
  const links = topics.flatMap(({ id, requires }) =>
    requires.filter((needed) => numbers.has(needed)).map((needed) => [numbers.get(needed)!, numbers.get(id)!] as const),
  );
  for (const [from, to] of links) graph.setEdge(from, to, {});
  layout(graph);
  const { width, height } = graph.graph();
  return {
    width,
    height,
    corners: [...numbers.values()]
      .map((number) => graph.node(number))
      .map(({ x, y }) => ({ left: x - BOX.width / 2, top: y - BOX.height / 2 })),
    arrows: links.map(([from, to]) => curve(graph.edge(from, to).points)),
  };
}

/** Left to right if that fits in `room` pixels, and otherwise whichever way is narrower. */
export function draw(topics: Linked[], room: number): Drawing {
  const across = drawTowards("LR", topics);
  if (across.width <= room) return across;
  const down = drawTowards("TB", topics);
  return down.width < across.width ? down : across;
}
