import { Document, isScalar, visit } from "yaml";
import { escapeSteering } from "./document.ts";

/** Short lists and sets of plain values go on one line, as a person would write them. */
export function toYaml(entries: object): string {
  const document = new Document(entries, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
    Map(_, map) {
      map.flow = map.items.length <= 4 && map.items.every(({ value }) => isScalar(value));
    },
    Scalar(_, scalar) {
      if (typeof scalar.value === "string" && escapeSteering(scalar.value) !== scalar.value) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return escapeSteering(document.toString({ lineWidth: 120 }));
}
