export const questionAddress = (code: string, question: string): string =>
  `/teach/${code}/reports?${new URLSearchParams({ question })}`;

export const timelineAddress = (code: string, learner: string): string =>
  `/teach/${code}/timeline?${new URLSearchParams({ learner })}`;
