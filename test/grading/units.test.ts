import fc from "fast-check";
import { expect, it } from "vitest";
import { grade, gradeAnswer } from "../../src/grading/grade.ts";

it.each([
  ["100 cm", "1 m", "right"],
  ["100 cm", "1000mm", "right"],
  ["100 cm", "1 Metre", "right"],
  ["100 cm", "2 m", "wrong"],
  ["100 cm", "1 mtr", "unreadable"],
  ["9.8 ± 0.1 m/s²", "9.9 N/kg", "right"],
  ["9.8 m/s^2 ± 1%", "981 cm s⁻²", "right"],
  ["9.8 m/s^2 ± 1%", "9.9 m/s2", "wrong"],
  ["1 m ± 5 mm", "100.5 cm", "right"],
  ["1 kW·h", "3.6 x 10^6 J", "right"],
  ["36 km/h", "10 metres per second", "right"],
  ["4.2 kJ/(kg·K)", "4.2 J/g °C", "right"],
  ["20 °C", "68°F", "right"],
  ["1 µF", "1e3 nF", "right"],
  ["5 mW", "5 MW", "wrong"],
  ["5 pm", "5 PM", "right"],
  ["3 apples", "3 Apples", "right"],
  ["3 apples", "3", "wrong"],
  ["1990s", "1990", "wrong"],
])("%s: %s is %s", (key, answer, verdict) => expect(gradeAnswer(key, answer).verdict).toBe(verdict));

it("names a wrong unit, and asks for a missing one", () => {
  expect(gradeAnswer("100 cm", "100 m")).toEqual({ verdict: "wrong", tip: "Check the unit “m”." });
  expect(gradeAnswer("100 cm", "100")).toEqual({ verdict: "unreadable", tip: "Add a unit to your number." });
  expect(gradeAnswer("150 cm", "1,5 m", { locale: "de" }).verdict).toBe("right");
});

it("takes the author's own units, and optional ones", () => {
  const verdicts = ["2 dozen", "25", "2", "24 kg"].map(
    (answer) =>
      grade({ type: "typed", accepted: ["24 ± 1 eggs"], units: "1 dozen = 12 eggs", unit: "optional" }, answer).verdict,
  );
  expect(verdicts).toEqual(["right", "right", "wrong", "wrong"]);
});

it("gives any text after a number a verdict", () => {
  const graded = (text: string): boolean => gradeAnswer("7 N", `3 ${text}`).verdict !== "ungraded";
  fc.assert(fc.property(fc.string(), graded), { seed: 1 });
});
