import type { Landing, Launch, MessageType, Preview } from "./launch.ts";
import { beginChoosing } from "./linking/pending.ts";
import { openLink } from "./open-link.ts";
import type { Tool } from "./tool.ts";

/** A `TutorError` that one of these throws is shown to the person as a page. */
export const MESSAGES: Record<MessageType, (tool: Tool, launch: Launch) => Promise<Landing | Preview>> = {
  LtiResourceLinkRequest: openLink,
  LtiDeepLinkingRequest: beginChoosing,
};
