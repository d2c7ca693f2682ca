// A stand-in for a provider plugin. It calls no cloud, so it shows what a pack is handed and not what converges.

import { ResourceProviderService } from "@pulumi/pulumi/proto/provider_grpc_pb";
import * as rpc from "@pulumi/pulumi/proto/provider_pb";
import type * as Empties from "google-protobuf/google/protobuf/empty_pb";
import type * as Structs from "google-protobuf/google/protobuf/struct_pb";
import { assignedOutputs, recordCreation, refreshed, withGeneratedName, type Location, type Properties } from "./cloud";
import { requireFromSdk, serve } from "./serve";

const { Empty } = requireFromSdk("google-protobuf/google/protobuf/empty_pb") as typeof Empties;
const { Struct } = requireFromSdk("google-protobuf/google/protobuf/struct_pb") as typeof Structs;

/** The real provider sends the engine's marker for an unknown string, whatever the output's type. */
const UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

const decode = (struct: Structs.Struct | undefined): Properties => struct?.toJavaScript() ?? {};
const encode = (properties: Properties): Structs.Struct =>
  Struct.fromJavaScript(properties as Record<string, Structs.JavaScriptValue>);

let location: Location = { account: "111122223333", region: "us-east-1" };

/** A provider's account is the one in its `allowedAccountIds` or in the role that it assumes. */
function configure(request: rpc.ConfigureRequest): rpc.ConfigureResponse {
  const { region, allowedAccountIds, assumeRole, assumeRoles } = decode(request.getArgs());
  const account = /\d{12}/.exec(JSON.stringify([allowedAccountIds, assumeRole, assumeRoles]))?.[0];
  location = { account: account ?? location.account, region: String(region ?? location.region) };
  return new rpc.ConfigureResponse().setSupportspreview(true);
}

function check(request: rpc.CheckRequest): rpc.CheckResponse {
  return new rpc.CheckResponse().setInputs(encode(withGeneratedName(request.getUrn(), decode(request.getNews()))));
}

function create(request: rpc.CreateRequest): rpc.CreateResponse {
  const inputs = decode(request.getProperties());
  const assigned = assignedOutputs(request.getUrn(), inputs, location);
  if (request.getPreview()) {
    const unknowns = Object.fromEntries(Object.keys(assigned).map((key) => [key, UNKNOWN]));
    return new rpc.CreateResponse().setProperties(encode({ ...unknowns, ...inputs }));
  }
  recordCreation(request.getUrn(), inputs);
  return new rpc.CreateResponse().setId(assigned.id).setProperties(encode({ ...assigned, ...inputs }));
}

function update(request: rpc.UpdateRequest): rpc.UpdateResponse {
  return new rpc.UpdateResponse().setProperties(encode({ ...decode(request.getOlds()), ...decode(request.getNews()) }));
}

function read(request: rpc.ReadRequest): rpc.ReadResponse {
  const state = refreshed(request.getUrn(), decode(request.getProperties()));
  return new rpc.ReadResponse().setId(request.getId()).setInputs(request.getInputs()).setProperties(encode(state));
}

serve(ResourceProviderService, {
  configure,
  check,
  create,
  update,
  read,
  // An empty answer leaves the comparison of inputs to the engine.
  diff: () => new rpc.DiffResponse(),
  delete: () => new Empty(),
});
