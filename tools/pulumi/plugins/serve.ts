import type * as Grpc from "@grpc/grpc-js";
import { PluginInfo } from "@pulumi/pulumi/proto/plugin_pb";
import { createRequire } from "node:module";
import { exitWithParent } from "./lifetime";

/** Loads the SDK's own copy of one of its dependencies: its protocol stubs work with no other. */
export const requireFromSdk = createRequire(require.resolve("@pulumi/pulumi"));

const grpc = requireFromSdk("@grpc/grpc-js") as typeof Grpc;

type Handler = (request: never) => unknown;

/** Serves a Pulumi plugin on loopback. A call with no handler answers "unimplemented", which the engine accepts. */
export function serve(service: unknown, handlers: Record<string, Handler>): void {
  exitWithParent();
  const getPluginInfo = (): PluginInfo => new PluginInfo().setVersion(process.env.PLUGIN_VERSION ?? "");
  const calls = Object.entries({ getPluginInfo, ...handlers }).map(([name, handler]) => [name, unary(handler)]);
  const server = new grpc.Server({ "grpc.max_receive_message_length": -1 });
  server.addService(service as Grpc.ServiceDefinition, Object.fromEntries(calls));
  server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (error, port) => {
    if (error) throw error;
    // The engine reads the port from the first line of output.
    process.stdout.write(`${port}\n`);
  });
}

function unary(handler: Handler): Grpc.handleUnaryCall<never, unknown> {
  return async (call, reply) => {
    try {
      reply(null, await handler(call.request));
    } catch (error) {
      reply(error as Error);
    }
  };
}
