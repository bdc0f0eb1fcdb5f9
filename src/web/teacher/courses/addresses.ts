/** Beneath `/teach` it is the course's page, and beneath `/api/teacher` its data. */
export const coursePath = (course: string): string => `/courses/${encodeURIComponent(course)}`;

export const draftPath = (course: string, rest = "", query?: Record<string, string>): string =>
  `${coursePath(course)}/draft${rest}${query ? `?${new URLSearchParams(query)}` : ""}`;

export const editorAddress = (course: string, file: string, line?: number): string =>
  `/teach${coursePath(course)}?${new URLSearchParams({ file, ...(line && { line: String(line) }) })}`;
