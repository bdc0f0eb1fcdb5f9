/** Feedback that only gives the verdict, which learners are shown anyway. */
const BARE_VERDICT =
  /^(your answer is|(sua|su|votre|die|ihre) \p{L}+ (est[aá]?|es|ist)|respuesta|resposta)? ?((in)?correc?t[aeo]?|right|wrong|ok|richtig|falsch|(не)?(верно|правильно))[.!]*$/iu;

export const unlessVerdict = (markdown: string): string => markdown.replace(BARE_VERDICT, "");

/** Each text once. */
export const paragraphs = (texts: (string | undefined)[]): string => [...new Set(texts.filter(Boolean))].join("\n\n");
