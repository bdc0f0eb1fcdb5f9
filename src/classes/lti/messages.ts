import type { Landing, Launch, MessageType } from "./launch.ts";
import type { Tool } from "./tool.ts";

/** A `TutorError` that one of these throws is shown to the person as a page. */
export const MESSAGES: Partial<Record<MessageType, (tool: Tool, launch: Launch) => Promise<Landing>>> = {};
