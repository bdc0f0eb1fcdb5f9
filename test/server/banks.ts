const DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="15"/></svg>';

const category = (name: string): string =>
  `<question type="category"><category><text>$course$/top/${name}</text></category></question>`;

const choice = (text: string, right: string, wrong: string, file = ""): string =>
  `<question type="multichoice"><name><text></text></name><single>true</single>
<questiontext format="html"><text><![CDATA[${text}]]></text>${file}</questiontext>
<answer fraction="100"><text>${right}</text></answer><answer fraction="0"><text>${wrong}</text><feedback><text>Look again.</text></feedback></answer></question>`;

/** Two topics, one of them with a figure, and an essay on line 6. */
export const MOODLE_BANK = `<?xml version="1.0" encoding="UTF-8"?><quiz>
${category("Capitals")}
${choice("What is the capital of France?", "Paris", "Lyon")}
<question type="essay"><name><text>Your city</text></name><questiontext><text>Describe it.</text></questiontext></question>
${category("Shapes")}
${choice(
  '<p>What is this?</p><img src="@@PLUGINFILE@@/dot.svg" alt="A round shape">',
  "A circle",
  "A square",
  `<file name="dot.svg" path="/" encoding="base64">${Buffer.from(DOT).toString("base64")}</file>`,
)}
</quiz>`;

export const WESTERN_BANK = Buffer.from("Où est le café ?\nA. Ici\nB. Là\nANSWER: B\n", "latin1");
