import { Document, isScalar, visit } from "yaml";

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
  });
  return document.toString({ lineWidth: 120 });
}
