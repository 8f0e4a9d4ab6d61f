// A scenario as text that fits in a link.
import { InputError } from "../sim/errors.ts";
import { checkNesting, checkSize } from "./source.ts";

const VERSION = 1;
/** It has a checksum, unlike deflate-raw, so a damaged link never opens as another scenario. */
const PACKING = "deflate";
const DAMAGED = "the link is damaged or cut short; ask for it again, and copy all of it";

export async function packLink(data: object): Promise<string> {
  const text = new Blob([JSON.stringify(data)]);
  checkSize("the link", text.size);
  const bytes = new Uint8Array(await new Response(text.stream().pipeThrough(new CompressionStream(PACKING))).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  // It ends in a letter, since chat programs leave a last - or _ out of a link.
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
}

/** Stops unpacking as soon as the limit is passed. */
function limited(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      checkSize("the link, unpacked", size);
      output.enqueue(chunk);
    },
  });
}

export async function unpackLink(text: string): Promise<unknown> {
  checkSize("the link", text.length);
  const [, version, packed] = /^(\d+)\.([\w-]+)z[.,)]*$/.exec(text) ?? [];
  if (Number(version) > VERSION) throw new InputError("the link is from a later havenlab than this one");
  if (Number(version) !== VERSION) throw new InputError(DAMAGED);
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
    const chunks: BlobPart[] = [];
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(PACKING)).pipeThrough(limited());
    await unpacked.pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk as BlobPart) }));
    const data: unknown = JSON.parse(await new Blob(chunks).text());
    checkNesting(data);
    return data;
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
}
