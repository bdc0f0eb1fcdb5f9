export const topicQuestionsAddress = (code: string, topic: string): string =>
  `/teach/${code}/questions?${new URLSearchParams({ topic })}`;
