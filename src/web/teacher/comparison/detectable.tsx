import type { ReactNode } from "react";
import type { Detectable } from "../../../server/comparison-api.ts";
import { count } from "../strings.ts";

interface Props {
  learners: number;
  detectable?: Detectable;
}

export function CanDetect({ learners, detectable }: Props): ReactNode {
  const size = count(learners, "learner", "learners");
  return (
    <section className="card compact stack tight">
      <h2>What a class of this size can show</h2>
      {detectable ? (
        <p>
          With {size}, a real difference of <strong>{Math.ceil(detectable.score)} points</strong> out of 100, or one
          half taking <strong>{Math.ceil(100 * detectable.time)}% longer</strong>, is found about 4 times in 5 by the
          last day. Smaller differences will often be missed.
        </p>
      ) : (
        <p>With {size}, too few are at work to show any difference. Each half needs at least 5.</p>
      )}
    </section>
  );
}
