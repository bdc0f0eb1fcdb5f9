import type { Fault } from "../../server/api.ts";
import { count, list } from "./strings.ts";

// The words of diagnosis topics. They stand apart from the rest so that they load only with their screens.

interface Link {
  hypothesis: { label: string };
  finding: { label: string };
  fault: Fault;
  domain: number;
}

const capital = (text: string): string => text.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());

export const words = {
  /** A label that starts a line. One such as "pH" is left alone. */
  capital,
  chance: (p: number): string => (p < 0.01 ? "under 1%" : p > 0.99 ? "over 99%" : `${Math.round(p * 100)}%`),
  strength: (weight: number): string => String(Math.round(weight * 100)).replace("-", "−"),
  strengthMeans: "A link’s strength, out of 100, is how much the cause raises the chance of the finding.",
  negativeMeans: "Below zero, it makes the finding less likely.",
  faults: { missed: "Missed", invented: "No such link", overrated: "Overrated", underrated: "Underrated" },
  /** `who` is "You", or a number of learners. */
  misconception: (who: string, { hypothesis, finding, fault, domain }: Link): string => {
    const [cause, sign] = [`“${hypothesis.label}”`, `“${finding.label}”`];
    return {
      missed: `${who} overlooked that ${cause} makes ${sign} ${domain < 0 ? "less" : "more"} likely.`,
      invented: `${who} linked ${cause} with ${sign}, but the expert does not.`,
      overrated: `${who} took the link from ${cause} to ${sign} to be stronger than it is.`,
      underrated: `${who} took the link from ${cause} to ${sign} to be weaker than it is.`,
    }[fault];
  },
  case: {
    title: (n: number): string => `Case ${n}`,
    eyebrow: "Diagnosis",
    revisit: "A second look at a tricky link",
    shows: "A case shows",
    showsNot: "It does not show",
    onlyNot: "A case does not show",
    unknown: "Nothing else has been checked.",
    task: "Choose the hypotheses that explain it, and rank them",
    how: "Tick the likeliest first, then any others that are plausible.",
    search: "Find a hypothesis",
    found: (n: number): string => `${count(n, "hypothesis", "hypotheses")} found`,
    yours: "Your ranking, likeliest first",
    empty: "Nothing chosen yet.",
    up: (label: string): string => `Move ${label} up`,
    down: (label: string): string => `Move ${label} down`,
    placed: (label: string, place: number, of: number): string => `${capital(label)} is number ${place} of ${of}.`,
    removed: (label: string): string => `${capital(label)} is no longer ranked.`,
    chooseFirst: "Choose at least one hypothesis first.",
  },
  review: {
    same: "Your first choice is the expert’s.",
    first: (label: string): string => `The likeliest is “${label}”.`,
    tied: (label: string): string => `Your first choice ties with “${label}” as the likeliest.`,
    nearTie: "A near tie",
    justBehind: (chosen: string, best: string): string =>
      `Your first choice, “${chosen}”, is only just behind “${best}”.`,
    yours: "Your ranking",
    none: "You gave none.",
    experts: "The expert’s",
    more: (n: number): string => `and ${n} more`,
    why: "What speaks for and against each",
    for: "For",
    against: "Against",
    neutral: "Nothing in this case speaks for or against it.",
    force: (logOdds: number): string => (logOdds >= 1.5 ? "(strongly)" : logOdds < 0.5 ? "(slightly)" : ""),
    absent: (label: string): string => `Not seen: ${label}`,
    others: (n: number): string => count(n, "other hypothesis", "other hypotheses"),
    together: "The likeliest whole explanations",
    overlap: "More than one can be true at once, so the chances need not add up to 100%.",
    explanation: (labels: string[]): string =>
      labels.length === 0 ? "None of them" : capital(labels.length === 1 ? `${labels[0]} alone` : list.format(labels)),
  },
  result: {
    eyebrow: (round: number): string => (round > 1 ? `Your report · Round ${round}` : "Your report"),
    title: (n: number): string =>
      n === 0 ? "No clear misconception found" : `${count(n, "link", "links")} to remember`,
    unexplained: "No single link explains your answers",
    studyMap: "So your side of the map below says little. Study the expert’s side, then practise on new cases.",
    tally: (right: number, cases: number): string =>
      `Your first choice was the expert’s in ${right} of ${count(cases, "case", "cases")}.`,
    sure: "A misconception is named only when your answers make it fairly sure, so some may go unnamed.",
    you: "You",
    corrected: "You have since put this right.",
    strengths: (expert: string, first: string): string => `Strength: ${expert} for the expert, about ${first} for you.`,
    doubtful: "Worth a look",
    putRight: "Put right",
    again: "Practise on new cases",
    comeBack: "You can come back to this report from the course map.",
    map: "Your map beside the expert’s",
    estimated: "Yours is estimated from your answers, and stays near the expert’s where they showed nothing.",
    links: (n: number): string => count(n, "link", "links"),
    flagged: (n: number): string => `${n} to review`,
    finding: "Finding",
    expert: "Expert",
  },
};
