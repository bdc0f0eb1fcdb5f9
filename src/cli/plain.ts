/** Names, answers and imported files are other people's text, which must not steer the terminal. */
export const plain = (text: string): string => text.replace(/\p{Cc}+/gu, " ");
