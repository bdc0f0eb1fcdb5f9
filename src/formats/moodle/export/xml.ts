/** Characters that XML cannot hold in any form. */
const FORBIDDEN = /[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/gu;

export const escapeXml = (text: string): string =>
  text.replace(FORBIDDEN, "").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** Outside CDATA, Moodle drops a space that its parser meets alone: between entities, or at the end of a buffer. */
function characterData(text: string): string {
  const allowed = text.replace(FORBIDDEN, "");
  return /[\s&<>]/.test(allowed) ? `<![CDATA[${allowed.replaceAll("]]>", "]]]]><![CDATA[>")}]]>` : allowed;
}

/** A list is child elements, and anything else is text. */
export function element(
  tag: string,
  content: string | number | string[],
  attributes: Record<string, string | number> = {},
): string {
  const settings = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escapeXml(String(value)).replaceAll('"', "&quot;")}"`,
  );
  const inner = Array.isArray(content) ? `\n${content.join("\n")}\n` : characterData(String(content));
  return `<${tag}${settings.join("")}>${inner}</${tag}>`;
}

export const named = (tag: string, text: string): string => element(tag, [element("text", text)]);
