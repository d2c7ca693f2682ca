import assert from "node:assert/strict";
import { trimSchema } from "./relay";

function field(number: number, ...parts: (Buffer | string)[]) {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const length = content.length < 128 ? [content.length] : [(content.length & 127) | 128, content.length >> 7];
  return Buffer.concat([Buffer.from([(number << 3) | 2, ...length]), content]);
}

describe("trimming a provider's schema", () => {
  it("drops data sources and unused resource types, and keeps every other byte", () => {
    const entry = (number: number, type: string) => field(number, field(1, type), field(2, "x".repeat(300)));
    const [provider, used, capabilities] = [field(1, "config"), entry(2, "aws_vpc"), field(6, "flags")];
    const schema = Buffer.concat([provider, entry(2, "aws_vpc_endpoint"), used, entry(3, "aws_vpc"), capabilities]);
    assert.deepEqual(trimSchema(schema, new Set(["aws_vpc"])), Buffer.concat([provider, used, capabilities]));
  });
});
