// What the stand-in provider knows of AWS: how things are named, and which policies are attached to a role.

import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";

export type Properties = Record<string, unknown>;

export interface Location {
  readonly account: string;
  readonly region: string;
}

const ROLE = "iam.Role";
const ATTACHMENT = "iam.RolePolicyAttachment";

/** The input that is filled with a generated name when the program leaves it out. */
const NAME_INPUTS: Record<string, string> = {
  [ROLE]: "name",
  "iam.User": "name",
  "iam.Group": "name",
  "iam.Policy": "name",
  "iam.RolePolicy": "name",
  "iam.PolicyAttachment": "name",
  "ec2.SecurityGroup": "name",
  "ecr.Repository": "name",
  "s3.Bucket": "bucket",
  "s3.BucketV2": "bucket",
  "sns.Topic": "name",
  "sqs.Queue": "name",
};

/** Optional lists that are outputs too: unknown in a first preview, even where the program never set them. */
const COMPUTED_LISTS: Record<string, string[]> = {
  [ROLE]: ["managedPolicyArns", "inlinePolicies"],
  "ec2.SecurityGroup": ["ingress", "egress"],
};

/** Each command starts a new provider, so attachments are kept in a file. */
const ATTACHMENTS = path.join(process.env.PULUMI_HOME ?? ".", "attachments.jsonl");

/** `iam.Role` for the URN of an `aws:iam/role:Role`. */
function kindOf(urn: string): string {
  const [, module = "", name] = urn.split("::")[2]?.split("$").at(-1)?.split(":") ?? [];
  return `${module.split("/")[0]}.${name}`;
}

const digestOf = (urn: string): string => createHash("sha256").update(urn).digest("hex");

export function withGeneratedName(urn: string, inputs: Properties): Properties {
  const key = NAME_INPUTS[kindOf(urn)];
  if (!key || "namePrefix" in inputs || "bucketPrefix" in inputs) return inputs;
  return { [key]: `${urn.split("::").at(-1)}-${digestOf(urn).slice(0, 7)}`, ...inputs };
}

/** The outputs that only the cloud can give. */
export function assignedOutputs(urn: string, inputs: Properties, location: Location): Properties & { id: string } {
  const kind = kindOf(urn);
  const [service, type = ""] = kind.split(".");
  const key = NAME_INPUTS[kind];
  const name = String((key && inputs[key]) ?? digestOf(urn).slice(0, 17));
  const region = service === "iam" ? "" : (inputs.region ?? location.region);
  const arn = (resource: string): string => `arn:aws:${service}:${region}:${location.account}:${resource}`;
  const common = {
    ...Object.fromEntries((COMPUTED_LISTS[kind] ?? []).map((list) => [list, []])),
    ...(key && { [key]: name }),
    id: name,
    arn: arn(`${type.toLowerCase()}/${name}`),
  };
  const url = `https://sqs.${region}.amazonaws.com/${location.account}/${name}`;
  const group = `sg-${digestOf(urn).slice(0, 17)}`;
  const special: Record<string, Properties> = {
    "ec2.SecurityGroup": { id: group, arn: arn(`security-group/${group}`) },
    "iam.Policy": { id: common.arn },
    "s3.Bucket": { arn: `arn:aws:s3:::${name}` },
    "s3.BucketV2": { arn: `arn:aws:s3:::${name}` },
    "sns.Topic": { id: arn(name), arn: arn(name) },
    "sqs.Queue": { id: url, url, arn: arn(name) },
  };
  return { ...common, ...special[kind] };
}

export function recordCreation(urn: string, { role, policyArn }: Properties): void {
  if (kindOf(urn) === ATTACHMENT) appendFileSync(ATTACHMENTS, `${JSON.stringify({ role, policyArn })}\n`);
}

/** Like the real provider, a refresh shows a role with the policies that other resources attached to it. */
export function refreshed(urn: string, state: Properties): Properties {
  if (kindOf(urn) !== ROLE || !existsSync(ATTACHMENTS)) return state;
  const lines = readFileSync(ATTACHMENTS, "utf8").trim().split("\n");
  const attachments = lines.map((line) => JSON.parse(line) as Properties).filter(({ role }) => role === state.name);
  const arns = [...(state.managedPolicyArns as unknown[]), ...attachments.map(({ policyArn }) => policyArn)];
  return { ...state, managedPolicyArns: [...new Set(arns)] };
}
