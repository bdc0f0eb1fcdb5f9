import { describe, expect, test } from "vitest";
import { gradeAnswer } from "../../src/grading/grade.ts";
import type { GradeOptions, Verdict } from "../../src/grading/key.ts";

type Expected = Partial<Record<Verdict, string[]>>;
const tex = String.raw;

/** One key, with the answers that should get each verdict. */
function key(source: string | string[], expected: Expected, options?: GradeOptions): void {
  const cases = Object.entries(expected).flatMap(([verdict, answers]) => answers.map((answer) => [answer, verdict]));
  test.each(cases)(
    `${String(source).replaceAll("%", "%%")} ${JSON.stringify(options ?? "")}: %j is %s`,
    (answer, verdict) => {
      const grade = gradeAnswer(source, answer, options);
      expect(grade.verdict).toBe(verdict);
      expect(grade.tip !== undefined).toBe(verdict === "unreadable" || verdict === "wrong-form");
    },
  );
}

describe("numbers", () => {
  key("16", {
    right: ["16", " 16. ", "+16", "16.00", "016", "１６", "1.6e1", "$16$"],
    wrong: ["16,000", "-16", "1.6", "1/0", "0/0", "9^9^9^9", "1e999999999", "16.000000000000000001"],
    "wrong-form": ["8+8", "4^2", "sqrt(256)", "--16", "x = 16", "16%"],
    unreadable: ["", "  ", "sixteen", "1 6", "16 cm", "16,0", "1.6.0", "16+", "(16", "16!", "constructor", "16>3"],
  });
  key("-3", { right: ["\u22123", "\uff0d3", "\ufe633", "–3", "-3\u200b", "\u200e-3", "- 3", "(-3)"], wrong: ["3"] });
  key("102", { wrong: ["10²"], unreadable: ["10₂"] });
  key("24", { wrong: ["2/4"] });
  key("11/5", { right: ["2 1/5", "2⅕", tex`2\frac{1}{5}`, "2.2", "22/10", "220%"], wrong: ["21/5", "2*1/5"] });
  key("21/5", { wrong: ["2 1/5"] });
  key("-2 1/2", { right: ["-5/2", "5/-2", "-2.5", "-2½"], wrong: ["-1.5"] });
  key(tex`$\frac{-4}{7}$`, { right: ["-4/7", tex`-\dfrac47`, "-(4/7)"], wrong: ["-0.5714285714285714", "4/7"] });
  key("1000000000000", { right: ["1e12", "1,000,000,000,000", "1×10^12"], wrong: ["1000000000001"] });
  key("1e-400", { right: ["10E-401"], wrong: ["0", "2e-400"] });
  key("0", { right: ["-0", "0.0"], wrong: ["1e-999", "exp(-9999)", "0.5^99999", "0^0"] });
  key("12", { right: ["12"], "wrong-form": ["u=12"] }, { prompt: "Find $|u|$ when $u=12$." });
  key("$5.83", { right: ["5.83", "$5.83", "$ 5.83", tex`\$5.83`, "5.83$"], wrong: ["5.84", "€5.83", "-$5.83"] });
  key("12.5%", { right: ["12.5 %", "0.125", "1/8", "12 1/2%"], wrong: ["0.125%"], "wrong-form": ["12.5"] });
  key("3", { right: ["x=3", "3 = x"], wrong: ["x=4"], "wrong-form": ["y=3"] }, { prompt: "Solve $2x=6$." });
});

describe("tolerance", () => {
  key("0.3 ± 0.1", { right: ["0.2", "0.4", "1/3"], wrong: ["0.40000000000000001", "0.19", "9^9^9^9", "1/0"] });
  key("-5.5 ± 10%", { right: ["-5.2", "-6.05", "-4.95"], wrong: ["5.5", "-6.051"] });
  key("1.6e-19 ± 1%", { right: ["1.61e-19", "1.6 × 10⁻¹⁹", tex`1.6\times10^{-19}`], wrong: ["0", "1.6e-18"] });
  key("50% ± 2%", { right: ["48%", "0.52"], wrong: ["47.9%"] });
  for (const source of ["3.14 +- 0.01", "3.14+/-0.01", tex`$3.14 \pm 0.01$`]) {
    key(source, { right: ["3.15", "22/7"], wrong: ["3.16"], "wrong-form": ["pi"] });
  }
});

describe("locales", () => {
  key("1234.56", { right: ["1,234.56"], unreadable: ["1.234,56", "12,34.56"] }, { locale: "en" });
  key("1234.56", { right: ["1.234,56", "1234,56"], unreadable: ["1,234.56"] }, { locale: "de" });
  key("1234.56", { right: ["1 234,56", "1\u202f234,56", "1234.56"] }, { locale: "fr" });
  key("1234.56", { right: ["1’234.56", "1'234.56"] }, { locale: "de-CH" });
  key("1234.56", { right: ["١٬٢٣٤٫٥٦", "1234.56"] }, { locale: "ar-EG" });
  key("1234567", { right: ["12,34,567", "1,234,567"] }, { locale: "en-IN" });
  key("1.5", { right: ["1,5", "1{,}5"], wrong: ["1.500"], unreadable: ["1.5"] }, { locale: "de_DE" });
  key("500", { unreadable: ["0,500"] });
  key("$1.5x$", { right: ["1,5x"] }, { locale: "de" });
  for (const locale of ["en", "", "*", "not a tag", "zz", "__proto__"]) {
    key("1.5", { right: ["1.5"], unreadable: ["1,5"] }, { locale });
  }
});

describe("formulas", () => {
  key("$x$", {
    right: ["x", "2x/2", "(x^3)^(1/3)", "𝑥"],
    wrong: ["sqrt(x^2)", "sqrt(x)^2", "|x|", "exp(ln x)", "x+1e-30", "y", "|x+1000|-1000", "x+0/0", "9^9^9^9"],
    unreadable: ["X", "no idea", "x2", "x^", "|x", "x)", tex`\href{x}`],
  });
  key(tex`$2\sqrt{2}$`, {
    right: ["sqrt(8)", tex`\sqrt{8}`, "2√2", "2^(3/2)", "4/sqrt2"],
    wrong: ["2.83", "2.8284271247461903", "-sqrt(8)", "sqrt(-8)", "sqrt(8)+10^-20"],
  });
  key("$2x + 2$", { right: ["2(x+1)", "2+x*2", tex`2\left(x+1\right)`], wrong: ["2x+1"], "wrong-form": ["y=2x+2"] });
  key("$-x^2$", { right: ["-x²", "-(x**2)"], wrong: ["(-x)^2"] });
  key("$x^{10}$", { right: ["x^10", "x¹⁰"], wrong: ["x^1*0"] });
  key("$2^{3^x}$", { right: ["2^3^x"], wrong: ["8^x"] });
  key(tex`$\frac{1}{2x}$`, { right: ["1/(2x)", "0.5/x", "1/2/x", "(2x)^-1"], wrong: ["1/2x"] });
  key("$a - b$", { right: ["-b+a", "a+-b"], wrong: ["b-a", "|a-b|"] });
  key("$|xy|$", { right: ["|x||y|", "abs(yx)", "||x|y|"], wrong: ["xy", "x|y|"] });
  key("$|x z| + y$", { wrong: ["xz+y"] });
  key("$x_1 + 2x_2$", { right: ["2x₂+x_{1}"], wrong: ["3x_1"] });
  key("$r + R$", { right: ["R+r"], wrong: ["2r"] });
  key(tex`$\pi r^2$`, { right: ["pi r^2", "πr²"], wrong: ["3.14r^2", "3.141592653589793r^2"] });
  key(tex`$\sin 2\theta$`, { right: ["2 sin(theta) cos(theta)", "2sinθcosθ"], wrong: ["2sin θ"] });
  key(tex`$\cos^2 x$`, { right: ["1-sin(x)^2"], wrong: ["cos(x^2)"], unreadable: ["cos^-1 x"] });
  key("$e^{2x}$", { right: ["exp(x)^2"], wrong: ["e^2x"] });
  key(tex`$\log_2 x$`, { right: ["ln(x)/ln(2)"], wrong: ["log x", "log_2|x|"] });
  key(tex`$\sqrt{1-x^2}$`, { right: ["sqrt((1-x)(1+x))"], wrong: ["1-x"] });
  key(tex`$\ln(xy)$`, { right: ["ln x+ln y"], wrong: ["ln(x)ln(y)", "ln(x+y)", "ln|xy|", "ln(-xy)"] });
  key(tex`$2\log x-\log y$`, { right: ["log(x^2/y)"], wrong: ["log(2x/y)"] });
  key(tex`$\ln|x|$`, { wrong: ["ln x"] });
  key("$(-1)^n$", { right: ["(-1)^(n+2)"], wrong: ["1", "-1", "(-1)^(n+1)"] });
  key("$10^{-12}x$", { right: ["x/1e12"], wrong: ["2e-12x", "0"] });
  key("$x+y$", { "wrong-form": ["(x^2-y^2)/(x-y)", "(x+y)y/y"] });
  key("$(x+1)/x^2$", { right: ["1/x+1/x^2"] });
  key("$x+1$", { "wrong-form": ["(x^2-1)/(x-1)"] });
  key(tex`$\frac{1}{x+1}$`, { right: ["2/(2x+2)", "(x+1)^-1"], "wrong-form": ["(x-1)/(x^2-1)"] });
});

describe("equations and inequalities", () => {
  key(tex`$x=\frac{11}{8}$`, {
    right: ["11/8", "x = 1.375", "1 3/8 = x"],
    wrong: ["x=11/9", "y=11/8", "0=0", "x=x", "x<11/8", "x", "x^2=121/64", "11/8=11/8"],
    "wrong-form": ["8x=11", "x-5/8=3/4", "x=3/4+5/8", "3/4+5/8", "x=2x-11/8"],
  });
  key("$2x+3y=6$", { right: ["6=3y+2x", "4x+6y=12", "y=2-2x/3"], wrong: ["2x+3y", "0=0", "0x=0y", "2x+3y=-6"] });
  key("$y=2x+1$", { right: ["y-1=2x"], "wrong-form": ["2x+1"] });
  key("$y=2x+1$", { right: ["2x+1", "y=1+2x"], "wrong-form": ["y-1=2x"] }, { prompt: "Solve $2y-4x=2$ for $y$." });
  key("$72=72+207z$", { right: ["207z=0", "z=0"], wrong: ["72=72+208z"] });
  key("$y=1/x$", { right: ["xy=1", "x=1/y", "2=2yx"], wrong: ["xy=2", "y=x", "x^2y=x", "xy<1"] });
  key("$1/f=1/u+1/v$", { right: ["f=uv/(u+v)"], wrong: ["f=u+v"] });
  key("$y<1/x$", { wrong: ["xy<1"] });
  key("$12/x=3/4$", { right: ["3x=48", "x=16"], wrong: ["x=9", "9", "(x-16)/(x-16)=0"], "wrong-form": ["16"] });
  for (const prompt of ["Make $t$ the subject.", "Löse $d=rt$ nach $t$ auf."]) {
    key("$t=d/r$", { right: ["d/r=t"], wrong: ["t=r/d"], "wrong-form": ["rt=d", "r=d/t", "2t=2d/r"] }, { prompt });
  }
  key("$n+5=12$", { right: ["12=5+n"], "wrong-form": ["n=7"] }, { prompt: "Translate: five more than n is 12." });
  key("$n+5=12$", { right: ["n=7"] }, { prompt: "Translate and solve: five more than n is 12." });
  key("$4(x/4)=35*4$", { right: ["4x/4=35*4"], wrong: ["4x/4=35"] }, { prompt: "Solve $x/4=35$. Multiply by 4." });
  key("$x=0$", { right: ["0"], "wrong-form": ["5x=0"] });
  key("$27=-22$", { right: ["-22=27"], wrong: ["1=2", "27=-23"] });
  key("$-3=-3$", { right: ["-3 = -3"], wrong: ["0=0", "x=x"] });
  key("$x>3$", { right: ["3<x", tex`x \gt 3`], wrong: ["x>=3", "x<3", "-x>-3", "3", "x=3"], "wrong-form": ["2x>6"] });
  key(tex`$x+y\le 2$`, { right: ["-x-y >= -2", "y≤2-x"], wrong: ["-x-y<=-2", "x+y<2"] });
  key(tex`$-1<x\leq 3$`, { right: ["3>=x>-1"], wrong: ["-1<=x<3", "x>-1"], "wrong-form": ["0<x+1<=4"] });
  key(tex`$x\ne 0$`, { right: ["x != 0", "0<>x"], wrong: ["x=0"] });
});

describe("the form asked for", () => {
  for (const prompt of ["simplify y+12+28", "Vereinfache $y+12+28$.", "What is $$y+12+28$$?", "$y+12+28=$"]) {
    key("$y+40$", { right: ["40+y"], wrong: ["y+41"], "wrong-form": ["y+12+28", "28+y+12", "y+20+20"] }, { prompt });
  }
  key("$y+40$", { right: ["y+20+20"] }, { prompt: "Ann is $y$ years old. How old will she be in 40 years?" });
  key("$y+40$", { "wrong-form": ["y+20+20"] }, { form: "simplified" });
  key("$2x+6$", { right: ["6+2x"], "wrong-form": ["2(x+3)", "(3+x)*2"] }, { prompt: "Expand 2(x+3)." });
  key("$(x+1)(x+2)$", { right: ["(2+x)(x+1)"], "wrong-form": ["2+3x+x^2"] }, { prompt: "Factor $x^2+3x+2$." });
  key("$-y-5$", { right: ["-5-y"], "wrong-form": ["-(5+y)", "-1(y+5)"] }, { prompt: "$-(y+5)$" });
  key("$a+b$", { right: ["a+b"], "wrong-form": ["b+a"] }, { prompt: "Reorder $b+a$." });
  key("$x/2$", { right: ["0.5x", "(1/2)x"], "wrong-form": ["2x/4"] }, { prompt: "Simplify $4x/8$." });
  key("$4sqrt(2)$", { "wrong-form": ["2sqrt(8)", "sqrt(32)"] }, { prompt: tex`Simplify $\sqrt{32}$.` });
  key("$7x=-21$", { right: ["-21=7x"], "wrong-form": ["7x+8=-13"] }, { prompt: "Subtract 8 in $7x+8=-13$." });
  key("0.75", { right: [".75"], "wrong-form": ["3/4", "6/8"] }, { prompt: tex`Write $\frac{3}{4}$ as a decimal.` });
  key("3", { right: ["3.0"], "wrong-form": ["12/4", "6/2", "3/1"] }, { prompt: "What is 12 ÷ 4?" });
  key("5", { right: ["5"] }, { prompt: "Which is larger, $5$ or $3$?" });
  key("11/5", { right: ["22/10", "2+1/5"] }, { form: "any", prompt: "Simplify 22/10." });
  for (const options of [{ form: "lowest-terms" as const }, { prompt: "Give it in lowest terms." }]) {
    key("11/5", { right: ["11/5", "2 1/5"], wrong: ["23/10"], "wrong-form": ["22/10", "2 2/10"] }, options);
  }
});

describe("lists", () => {
  key("8, 13", {
    right: ["8,13", "8, 13", "8; 13", "8 , 13", "8 and 13", "(8, 13)", "8.0,13"],
    wrong: ["13,8", "8,14", "8,13,13"],
    "wrong-form": ["8, 8+5"],
    unreadable: ["8", "8 13", "8,,13", "8.13"],
  });
  key("330, 367", { right: ["330,367"] });
  key("90, 60, 30", { right: ["90,60, 30", "90, 60, and 30"] });
  key("1000, 2000", { right: ["1,000, 2,000", "1,000; 2,000"] });
  key("1.5, 2", { right: ["1,5; 2", "1,5, 2"] }, { locale: "de" });
  key("(2, -1/2)", { right: ["(2,-0.5)"], wrong: ["(-1/2, 2)", "[2, -1/2]"], "wrong-form": ["2, -1/2"] });
  key(tex`$\left[3, \infty\right)$`, { right: ["[3, inf)", "[3,∞)"], wrong: ["(3, inf)"] });
  key("(1, 2), (3, 4)", { right: ["(1,2),(3,4)"], wrong: ["1,2,3,4", "(1,2),(4,3)"] });
  key("$x+1$, $2x$", { right: ["1+x, x*2"], wrong: ["x+1, x"] });
});

describe("text", () => {
  key("don't", { right: ["don’t", " DON'T\u00a0", "don't\u200b"], wrong: ["dont"], unreadable: [" "] });
  key("São Paulo", { right: ["sa\u0303o  paulo", "são\u00a0paulo"], wrong: ["Sao Paulo"] });
  key("Paris, France", { right: ["paris, france", "Paris,France."], wrong: ["Paris France"] });
  key("No.", { right: ["no"] });
  key("45 km/h", { right: ["45km/h", "45 km / h"], unreadable: ["4 5 km/h", "45 k m/h"] });
  key("45 words/page", { right: ["45words / page"], wrong: ["4 5 words/page", "45 wo rds/page"] });
  key("1:N", { right: ["1 : n"], wrong: ["N:1"] });
  key("`SELECT *`", { right: [" SELECT * "], wrong: ["select *", "SELECT  *"] });
  key("`007`", { right: ["007"], wrong: ["7"] });
  key(["3", "three"], { right: ["3.0", "Three"], wrong: ["four", "4"], "wrong-form": ["1+2"] });
});

test.each(["3", "$x$", "$x=1$", "1, 2"])("text past a limit is unreadable for the key %s", (source) => {
  const nested = (open: string, close = ""): string => `${open.repeat(90)}1${close.repeat(90)}`;
  for (const answer of [
    "1".repeat(1e6),
    nested("(", ")"),
    nested("-"),
    nested("2^"),
    nested("sqrt"),
    nested("(1,", ")"),
  ]) {
    expect(gradeAnswer(source, answer).verdict).toBe("unreadable");
  }
});

test("an interval given for an inequality is not taken for a mistyped decimal alone", () => {
  expect(gradeAnswer("$x>3$", "(3,inf)").tip).toMatch(/not a list or an interval/);
});
