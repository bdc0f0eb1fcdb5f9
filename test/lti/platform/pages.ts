import { escapeUTF8 } from "entities";

export interface Form {
  method: "get" | "post";
  action: string;
  fields: Record<string, string>;
}

export function page(body: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test LMS</title><main>${body}</main></html>`;
}

export function selfSending({ method, action, fields }: Form, target = "_self"): string {
  const inputs = Object.entries(fields).map(
    ([name, value]) => `<input type="hidden" name="${escapeUTF8(name)}" value="${escapeUTF8(value)}">`,
  );
  return `<form method="${method}" action="${escapeUTF8(action)}" target="${target}">${inputs.join("")}</form>
    <script>document.forms[0].submit()</script>`;
}

/** Client-side postMessage storage 0.1: each origin has its own values. */
const STORAGE = `
  const stored = new Map();
  addEventListener("message", ({ data, origin, source }) => {
    const { subject, message_id, key, value } = data;
    const answer = (fields) => source?.postMessage({ subject: subject + ".response", message_id, ...fields }, origin);
    const refuse = (code) => answer({ error: { code, message: code } });
    const subjects = ["lti.capabilities", "lti.put_data", "lti.get_data"];
    if (!subjects.includes(subject)) return refuse("unsupported_subject");
    if (typeof message_id !== "string") return refuse("bad_request");
    if (subject === "lti.capabilities") return answer({ supported_messages: subjects.map((subject) => ({ subject })) });
    if (typeof key !== "string") return refuse("bad_request");
    const slot = origin + " " + key;
    if (subject === "lti.put_data") value ? stored.set(slot, value) : stored.delete(slot);
    else if (!stored.has(slot)) return refuse("key_not_found");
    answer({ key, value: stored.get(slot) });
  });`;

const CLOSING = `
  addEventListener("message", ({ data }) => {
    if (data.subject === "org.imsglobal.lti.close") document.querySelector("iframe").outerHTML = "<p>Tool added</p>";
  });`;

export const STORAGE_FRAME = "post_message_forwarding";

/** It is slow to load, and so misses the first message. */
const storageFrame = `<iframe name="${STORAGE_FRAME}" title="Storage" hidden srcdoc="${escapeUTF8(
  `<script>addEventListener("message", () => {${STORAGE}}, { once: true })</script>`,
)}"></iframe>`;

/** A page of the LMS that sends `form` into the frame named "tool". */
export function framingPage(form: Form, storage: boolean | string = false): string {
  return page(`<h1>Test LMS</h1><iframe name="tool" title="Tool" style="width:100%;height:85vh"></iframe>
    ${storage === "named" ? storageFrame : ""}
    <script>${CLOSING}${storage === true ? STORAGE : ""}</script>${selfSending(form, "tool")}`);
}
