import type { Generated } from "kysely";

export interface LtiTables {
  /** Ours. The one that is not retired signs. */
  lti_keys: { kid: string; private_json: string; created_at: number; retired_at: number | null };
  /** An administrator's one-time addresses for dynamic registration. */
  lti_invitations: { token_hash: string; account_id: string; expires_at: number };
  lti_platforms: {
    id: string;
    name: string;
    issuer: string;
    client_id: string;
    auth_url: string;
    token_url: string;
    jwks_url: string;
    token_audience: string | null;
    origins_json: string;
    disabled: Generated<number>;
    /** It has asked, by Retry-After, not to be called before this. */
    quiet_until: Generated<number>;
    created_at: number;
  };
  /** One that a signed launch named, and no administrator has approved yet, has `approved` 0. */
  lti_deployments: { platform_id: string; deployment_id: string; approved: number };
  /** The latest launches, for the administrator. `detail` never names a person. */
  lti_attempts: { id: string; at: number; platform_id: string | null; refused: number; detail: string };
  /** Courses that every teacher of a platform may link to. */
  lti_offers: { platform_id: string; course_id: string };
  /** Logins that await their launch. `browser_hash` is of a secret that only the browser which began it holds. */
  lti_logins: {
    state: string;
    platform_id: string;
    nonce: string;
    browser_hash: string;
    request_json: string;
    expires_at: number;
  };
  /** Each is swapped once for a session: an account's, or else a visitor's look at a course. */
  lti_tickets: {
    token_hash: string;
    account_id: string | null;
    course_id: string | null;
    session_ends_at: number;
    expires_at: number;
  };
  /** Launches that are answered later: a teacher is choosing what to link to. */
  lti_launches: { id: string; platform_id: string; account_id: string; json: string; expires_at: number };
  /** A course of the LMS and a course of ours make a class. The addresses and scopes are the latest launch's. */
  lti_contexts: {
    class_id: string;
    platform_id: string;
    deployment_id: string;
    context_id: string;
    course_id: string;
    line_items_url: string | null;
    members_url: string | null;
    scopes_json: string;
    roster_due_at: Generated<number>;
    roster_at: number | null;
    roster_error: string | null;
  };
  /** Learners only. The enrolment may since have been merged into another. */
  lti_members: { class_id: string; subject: string; enrolment_id: string; left_at: number | null };
  /** Those who have launched as a class's staff, and when they last did. That is null once their post has lapsed. */
  lti_posts: { class_id: string; subject: string; account_id: string; launched_at: number | null };
  /** What a link opens. Its id is a secret that the LMS keeps as a custom parameter, in copies too. */
  lti_links: { id: string; platform_id: string; course_id: string; title: string; target_json: string };
  /** A link as placed in one context, with its gradebook column if it has one. */
  lti_line_items: {
    id: string;
    class_id: string;
    link_id: string;
    resource_link_id: string;
    title: string;
    url: string | null;
    /** The number of the last event whose grades are queued. */
    graded_to: Generated<number>;
    /** While it has no column: when to ask for one, and why that last failed. */
    due_at: Generated<number>;
    error: string | null;
  };
  /** Each learner's latest score in a column. `due_at` is null while there is nothing to send. */
  lti_grades: {
    line_item_id: string;
    subject: string;
    enrolment_id: string;
    score_json: string;
    changed_at: number;
    due_at: number | null;
    leased_until: Generated<number>;
    attempts: Generated<number>;
    error: string | null;
    sent_at: number | null;
    sent_json: string | null;
  };
}
