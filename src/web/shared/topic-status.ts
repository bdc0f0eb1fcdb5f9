import type { Progress } from "../../server/api.ts";
import type { IconName } from "./icon.tsx";
import type { Tone } from "./notice.tsx";

export type Topic = Progress["topics"][number];

export const statusLooks: Record<Topic["status"], { icon: IconName; tone?: Tone }> = {
  locked: { icon: "lock" },
  open: { icon: "ring" },
  started: { icon: "started", tone: "calm" },
  stuck: { icon: "flag", tone: "warm" },
  skipped: { icon: "skip", tone: "calm" },
  placed: { icon: "done", tone: "good" },
  mastered: { icon: "done", tone: "good" },
  practised: { icon: "done", tone: "good" },
  examined: { icon: "done", tone: "good" },
  diagnosed: { icon: "done", tone: "good" },
  read: { icon: "done", tone: "good" },
};

export const isSkipped = ({ status }: Pick<Topic, "status">): boolean => status === "skipped";

export const isCompleted = ({ status }: Pick<Topic, "status">): boolean => statusLooks[status].icon === "done";
