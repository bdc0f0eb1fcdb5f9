/** Names that the 1EdTech specifications fix. They are spelt out here, so that a slip in the tool's copy shows. */
const SPEC = "https://purl.imsglobal.org/spec";
export const LTI = `${SPEC}/lti/claim/`;
export const DEEP_LINKING = `${SPEC}/lti-dl/claim/`;
export const AGS_CLAIM = `${SPEC}/lti-ags/claim/endpoint`;
export const NRPS_CLAIM = `${SPEC}/lti-nrps/claim/namesroleservice`;
export const TOOL_CONFIGURATION = `${SPEC}/lti-tool-configuration`;
export const PLATFORM_CONFIGURATION = `${SPEC}/lti-platform-configuration`;

export const SCOPES = {
  columns: `${SPEC}/lti-ags/scope/lineitem`,
  readColumns: `${SPEC}/lti-ags/scope/lineitem.readonly`,
  results: `${SPEC}/lti-ags/scope/result.readonly`,
  score: `${SPEC}/lti-ags/scope/score`,
  roster: `${SPEC}/lti-nrps/scope/contextmembership.readonly`,
};

export const MEDIA = {
  column: "application/vnd.ims.lis.v2.lineitem+json",
  columns: "application/vnd.ims.lis.v2.lineitemcontainer+json",
  results: "application/vnd.ims.lis.v2.resultcontainer+json",
  score: "application/vnd.ims.lis.v1.score+json",
  roster: "application/vnd.ims.lti-nrps.v2.membershipcontainer+json",
  form: "application/x-www-form-urlencoded",
};

const LIS = "http://purl.imsglobal.org/vocab/lis/v2";
export const ROLES = {
  learner: [`${LIS}/membership#Learner`],
  teacher: [`${LIS}/membership#Instructor`],
  assistant: [`${LIS}/membership#Instructor`, `${LIS}/membership/Instructor#TeachingAssistant`],
  observer: [`${LIS}/membership#Mentor`],
  administrator: [`${LIS}/institution/person#Administrator`, `${LIS}/system/person#Administrator`],
};

export class Refusal extends Error {
  constructor(
    message: string,
    readonly statusCode: number,
  ) {
    super(message);
  }
}

export function demand(condition: unknown, message: string, status = 400): asserts condition {
  if (!condition) throw new Refusal(message, status);
}
