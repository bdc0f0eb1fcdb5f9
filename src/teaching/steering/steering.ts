/** The teacher's switches for one class. They name pages by id, so they outlive edits of the course. */
export interface Steering {
  /** The class's model learns nothing. What is known of each learner still changes. */
  frozen: boolean;
  /** No policy chooses, though each goes on learning. */
  inOrder: boolean;
  /** By task. */
  pages: Map<string, PageState>;
}

export type PageState = "pinned" | "paused";

export type Flip = { on: boolean } & ({ switch: "frozen" | "inOrder" } | { switch: PageState; task: string });

/** A fact. A page is pinned or paused, never both: the later word stands. */
export type Steered = Flip & { type: "steered"; by: string; at: number };

export const createSteering = (): Steering => ({ frozen: false, inOrder: false, pages: new Map() });

export const isOn = (steering: Steering, flip: Flip): boolean =>
  "task" in flip ? steering.pages.get(flip.task) === flip.switch : steering[flip.switch];

export function applyFlip(steering: Steering, flip: Flip): void {
  if (!("task" in flip)) steering[flip.switch] = flip.on;
  else if (flip.on) steering.pages.set(flip.task, flip.switch);
  else if (isOn(steering, flip)) steering.pages.delete(flip.task);
}

export const pagesThatAre = ({ pages }: Steering, wanted: PageState): Set<string> =>
  new Set([...pages].flatMap(([task, state]) => (state === wanted ? task : [])));
