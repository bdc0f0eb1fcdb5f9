/** The contents, a topic, or one of its sections. */
export const readingAddress = (code: string, topic?: string, section?: string): string =>
  `/c/${code}/read${topic ? `/${encodeURIComponent(topic)}` : ""}${section ? `?at=${encodeURIComponent(section)}` : ""}`;
