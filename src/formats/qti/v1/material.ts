import { escapeUTF8 } from "entities";
import { all, innerHtml, type Node, openTag, rawText, textOf } from "../node.ts";

/** The HTML of all that is shown in `node`. `response` gives what stands for a place to answer. */
export function materialHtml(node: Node | undefined, response: (node: Node) => string = () => ""): string {
  const html = (part: Node): string => {
    const { texttype = "", uri, imagtype = "image/jpeg", label = "" } = part.attributes;
    if (/^(response_(lid|str|num|grp|xy|label)|render_choice)$/.test(part.name)) return response(part);
    switch (part.name) {
      case "mattext":
      case "matemtext":
        if (part.children.length > 0) return innerHtml(part);
        return /html/i.test(texttype) || isMislabelled(textOf(part))
          ? rawText(part)
          : escapeUTF8(rawText(part)).replace(/(?<=\S *)\n(?=\S)/g, "<br>");
      case "mat_formattedtext":
        return part.attributes.type === "PLAIN_TEXT" ? escapeUTF8(rawText(part)) : rawText(part);
      case "matimage":
        return openTag({
          name: "img",
          attributes: { src: uri ?? `data:${imagtype};base64,${textOf(part)}`, alt: label },
        });
      case "mataudio":
      case "matvideo":
        return `${openTag({ name: part.name.slice(3), attributes: { src: uri } })}</${part.name.slice(3)}>`;
      case "matbreak":
        return "<br>";
      case "altmaterial":
        return "";
      case "flow":
      case "flow_mat":
        return `<div>${materialHtml(part, response)}</div>`;
      default:
        return materialHtml(part, response);
    }
  };
  return node?.children.map(html).join("") ?? "";
}

/** Some generators call their coloured HTML plain text. Other tags stay text, as a question may be about them. */
const isMislabelled = (text: string): boolean =>
  /^(<(strong|b|em|i)>)*<span style="[^"]*">/.test(text) && /<\/\w+>$/.test(text);

export function metadata(owner: Node | undefined, label: string): string | undefined {
  const field = all(owner, "qtimetadatafield").find((field) => textOf(field.children[0]) === label);
  return field && textOf(field.children[1]);
}
