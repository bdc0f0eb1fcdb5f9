// biome-ignore-all lint/security/noDangerouslySetInnerHtml: the server renders Markdown with raw HTML turned off.
import { createContext, memo, type ReactNode, use } from "react";
import { useStrings } from "../shared/strings.ts";
import { spokenName } from "./spoken.ts";

export const CourseLanguage = createContext("en");

/** Lets the keyboard reach whatever is too wide and scrolls, and nothing else. */
function watchOverflow(root: HTMLDivElement): () => void {
  const boxes = [root, ...root.querySelectorAll<HTMLElement>("table, pre, .katex-display")];
  const mark = (): void => {
    for (const box of boxes) {
      if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
      else box.removeAttribute("tabindex");
    }
  };
  const observer = new ResizeObserver(mark);
  for (const element of [...boxes, ...root.querySelectorAll(".katex .base")]) observer.observe(element);
  return () => observer.disconnect();
}

/** A two-way table's empty corner heads nothing, and a screen reader would announce it for each cell below. */
const withoutEmptyHeaders = (html: string): string => html.replace(/<th(?: [^>]*)?><\/th>/g, "<td></td>");

/** The course's own words, as the server rendered them. */
export const Prose = memo(({ html, className = "" }: { html?: string; className?: string }): ReactNode => {
  const lang = use(CourseLanguage);
  if (!html) return null;
  return (
    <div
      key={html}
      ref={watchOverflow}
      className={`prose ${className}`}
      lang={lang}
      dir="auto"
      dangerouslySetInnerHTML={{ __html: withoutEmptyHeaders(html) }}
    />
  );
});

export function Credit({ html }: { html?: string }): ReactNode {
  return <Prose html={html} className="credit" />;
}

export function Title({ of: { title, titleHtml } }: { of: { title: string; titleHtml?: string } }): ReactNode {
  const lang = use(CourseLanguage);
  const name = spokenName(titleHtml, useStrings().maths);
  return titleHtml ? (
    <span
      lang={lang}
      {...(name && { role: "img", "aria-label": name })}
      dangerouslySetInnerHTML={{ __html: titleHtml }}
    />
  ) : (
    <span lang={lang}>{title}</span>
  );
}
