export type { ClassLms, LmsColumn, LmsGrade, ResendRequest } from "../classes/lti/services/views.ts";
