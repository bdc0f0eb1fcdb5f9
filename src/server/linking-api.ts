export type { Item, Outline, Picker } from "../classes/lti/linking/views.ts";
export type {
  Checks,
  LtiOverview,
  PlatformRequest,
  PlatformView,
  RegistrationAddress,
} from "../classes/lti/registration/views.ts";
