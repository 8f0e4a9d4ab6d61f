// The streams that the shell opened for us, which are written into and never replaced.
import { fstatSync, lstatSync, readlinkSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";

export const STDOUT = 1;
const STDERR = 2;
const MOST_LINKS = 40;
const OWN_DESCRIPTORS = new RegExp(`^(/dev|/proc/${process.pid}(/task/\\d+)?)/fd$`);

/** The descriptor that a name such as /dev/stdout or /dev/fd/3 stands for, through any links. */
export function descriptorOf(name: string): number | undefined {
  let path = name;
  try {
    for (let links = 0; links < MOST_LINKS; links++) {
      const folder = realpathSync(dirname(path));
      if (OWN_DESCRIPTORS.test(folder) && /^\d+$/.test(basename(path))) return Number(basename(path));
      if (!lstatSync(path).isSymbolicLink()) break;
      path = resolve(folder, readlinkSync(path));
    }
  } catch {
    // A name that leads nowhere is no stream, and writing to it says what is wrong.
  }
  return undefined;
}

/** Node's own streams take a short write to a file for a whole one. */
export function failOnShortWrites(): void {
  for (const stream of [process.stdout, process.stderr]) {
    if (!fstatSync(stream.fd).isFile()) continue;
    stream._write = (chunk: Uint8Array, _encoding, done) => {
      try {
        writeFileSync(stream.fd, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    };
  }
}

export async function writeToStream(descriptor: number, content: string | Uint8Array): Promise<void> {
  // A failure of stdout is reported by its own listener.
  if (descriptor === STDOUT) process.stdout.write(content);
  else if (descriptor === STDERR)
    await new Promise<void>((done, fail) => process.stderr.write(content, (error) => (error ? fail(error) : done())));
  // A pipe is opened again, since ours may be set not to wait for a slow reader.
  else writeFileSync(fstatSync(descriptor).isFIFO() ? `/dev/fd/${descriptor}` : descriptor, content);
}
