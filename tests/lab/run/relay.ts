// OpenTofu reads a provider's whole schema on every call, which for AWS costs more than a small batch's own work.
// This relay answers that one request with only the resource types in use, and passes on all others untouched.

import { once } from "node:events";
import { connect, createServer, type ClientHttp2Session, type IncomingHttpHeaders } from "node:http2";
import { createConnection } from "node:net";
import { buffer } from "node:stream/consumers";

const GET_SCHEMA = "/tfplugin5.Provider/GetSchema";
const GRPC = { "content-type": "application/grpc" };
const FRAME_HEADER = 5;

// Field numbers of GetProviderSchema.Response in the plugin protocol, version 5.
const RESOURCE_SCHEMAS = 2;
const DATA_SOURCE_SCHEMAS = 3;

const dial = (socket: string) =>
  connect("http://localhost", { createConnection: () => createConnection(socket), maxSessionMemory: 1000 });

/** The provider's answer to GetSchema, as a protocol buffer. */
export async function fetchSchema(socket: string): Promise<Buffer> {
  const session = dial(socket).on("error", () => {});
  const request = session.request({ ":method": "POST", ":path": GET_SCHEMA, te: "trailers", ...GRPC });
  request.end(Buffer.alloc(FRAME_HEADER));
  const answer = await buffer(request).finally(() => session.close());
  if (answer.length <= FRAME_HEADER) throw new Error("The provider gave no schema");
  return answer.subarray(FRAME_HEADER);
}

/** The fields of a message in which every field is a string or a message, as in a schema's top level and its maps. */
function* fieldsOf(message: Buffer) {
  let offset = 0;
  const varint = () => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = message.readUInt8(offset++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  };
  while (offset < message.length) {
    const start = offset;
    const number = varint() >> 3;
    const length = varint();
    offset += length;
    yield { number, content: message.subarray(offset - length, offset), whole: message.subarray(start, offset) };
  }
}

export function trimSchema(schema: Buffer, types: ReadonlySet<string>): Buffer {
  const keyOf = (entry: Buffer) => String(fieldsOf(entry).next().value?.content);
  const kept = [...fieldsOf(schema)].filter(({ number, content }) =>
    number === RESOURCE_SCHEMAS ? types.has(keyOf(content)) : number !== DATA_SOURCE_SCHEMAS,
  );
  return Buffer.concat(kept.map(({ whole }) => whole));
}

/** Listens on the socket `from` for the provider at the socket `to`. Gives the function that stops it. */
export async function startRelay(from: string, to: string, schema: Buffer): Promise<() => void> {
  const framed = Buffer.concat([Buffer.alloc(FRAME_HEADER), schema]);
  framed.writeUInt32BE(schema.length, 1);
  const provider = dial(to).on("error", () => {});

  const server = createServer({ maxSessionMemory: 1000 }).on("stream", async (stream, headers) => {
    stream.on("error", () => {});
    try {
      const request = await buffer(stream.iterator({ destroyOnReturn: false }));
      const { body, trailers } =
        headers[":path"] === GET_SCHEMA
          ? { body: framed, trailers: { "grpc-status": "0" } }
          : await forward(provider, headers, request);
      stream.respond({ ":status": 200, ...GRPC }, { waitForTrailers: true });
      stream.on("wantTrailers", () => stream.sendTrailers(trailers));
      stream.end(body);
    } catch {
      // OpenTofu reports this as a plugin that did not respond.
      stream.destroy(new Error("The provider is gone"));
    }
  });
  await once(server.listen(from), "listening");
  return () => {
    server.close();
    provider.destroy();
  };
}

async function forward(provider: ClientHttp2Session, headers: IncomingHttpHeaders, request: Buffer) {
  const call = provider.request(headers);
  const trailers: Record<string, string> = {};
  // A failed call may carry its status in the response's headers.
  const noteStatus = (received: IncomingHttpHeaders) => {
    for (const [name, value] of Object.entries(received)) if (name.startsWith("grpc-")) trailers[name] = String(value);
  };
  call.on("response", noteStatus).on("trailers", noteStatus).end(request);
  const body = await buffer(call);
  if (!trailers["grpc-status"]) throw new Error("The call was cut short");
  return { body, trailers };
}
