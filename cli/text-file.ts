import { isAscii, isUtf8 } from "node:buffer";
import { closeSync, createReadStream, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { CommandError, fileError, systemCause } from "./exit";

export const STANDARD_INPUT = "-";

const MEGABYTE = 1024 * 1024;

/** Just below the longest string that Node.js can hold. */
const MAX_MEGABYTES = 500;

/** What to call a file in a message. */
export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? "standard input" : path;
}

/**
 * A file's text, however it was saved: UTF-8 or UTF-16, with or without a byte order mark, gzipped or not.
 * `-` is standard input. Any failure is a CommandError that names the file and never quotes it.
 */
export async function readTextFile(path: string, maxMegabytes: number = MAX_MEGABYTES): Promise<string> {
  const limit = maxMegabytes * MEGABYTE;
  const name = nameOf(path);
  let bytes: Buffer | undefined;
  try {
    const reading = path === STANDARD_INPUT ? readStandardInput(limit) : readBytes(path, limit);
    // Bytes in the shared buffer must be decoded before anything else can run.
    bytes = reading instanceof Promise ? await reading : reading;
  } catch (error) {
    throw error instanceof CommandError ? error : fileError(name, `cannot be read: ${systemCause(error)}`);
  }
  if (bytes?.[0] === 0x1f && bytes[1] === 0x8b) bytes = unzip(bytes, limit, name);
  if (!bytes) throw fileError(name, `is larger than the limit of ${maxMegabytes} MB`);
  const text = decode(bytes);
  if (text === undefined) throw fileError(name, "is not UTF-8 or UTF-16 text, or is cut short");
  return text;
}

// The readers below give undefined past the limit.

function readBytes(path: string, limit: number): Buffer | undefined | Promise<Buffer | undefined> {
  const descriptor = openSync(path, "r");
  const stats = fstatSync(descriptor);
  // A pipe, as in `<(pulumi stack export)`, has no size to check beforehand. The stream closes the descriptor.
  if (!stats.isFile() && !stats.isDirectory()) return collect(createReadStream(path, { fd: descriptor }), limit);
  try {
    if (stats.isDirectory()) throw fileError(path, "is a folder, not a file");
    return stats.size > limit ? undefined : readWhole(descriptor, stats.size);
  } finally {
    closeSync(descriptor);
  }
}

// An audit reads thousands of files, and fresh memory for each costs more than reading it.
const shared = Buffer.allocUnsafe(4 * MEGABYTE);

function readWhole(descriptor: number, size: number): Buffer {
  if (size >= shared.length) return readFileSync(descriptor);
  let length = 0;
  for (let read = 1; read > 0; length += read)
    read = readSync(descriptor, shared, length, shared.length - length, null);
  return shared.subarray(0, length);
}

function readStandardInput(limit: number): Promise<Buffer | undefined> {
  if (process.stdin.readableEnded) throw fileError(nameOf(STANDARD_INPUT), "can be read only once");
  return collect(process.stdin, limit);
}

async function collect(stream: AsyncIterable<Buffer>, limit: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > limit) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function unzip(bytes: Buffer, limit: number, name: string): Buffer | undefined {
  try {
    return gunzipSync(bytes, { maxOutputLength: limit });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") return undefined;
    throw fileError(name, "is a gzip file that is damaged or cut short");
  }
}

function decode(bytes: Buffer): string | undefined {
  const text = decodeUtf16(bytes) ?? (isAscii(bytes) ? bytes.toString("latin1") : isUtf8(bytes) && bytes.toString());
  // A second mark appears when a tool adds its own to a file that had one. A NUL means UTF-32 or no text at all.
  return text === false || text.slice(0, 4).includes("\0") ? undefined : text.replace(/^\ufeff+/, "");
}

/** With no byte order mark, the zero half of the first character shows the order: JSON starts with ASCII. */
function decodeUtf16(bytes: Buffer): string | undefined {
  const [first, second] = bytes;
  if (bytes.length % 2 === 1) return undefined;
  if ((first === 0xff && second === 0xfe) || second === 0) return bytes.toString("utf16le");
  if ((first === 0xfe && second === 0xff) || first === 0) return bytes.swap16().toString("utf16le");
  return undefined;
}
