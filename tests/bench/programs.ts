import { documentOf, TRUST_POLICY } from "../support/documents";
import { declare, type Program } from "../support/program";

const times = (count: number, part: (index: number) => Program): Program =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => Object.entries(part(index))).flat());

const reading = (index: number, principal?: object) =>
  documentOf({
    Effect: "Allow",
    Principal: principal,
    Action: "s3:GetObject",
    Resource: `arn:aws:s3:::data-${index}/*`,
  });

/** Ten linked resources for each service, with documents of their own. One service in fifty has a conflict. */
function service(index: number): Program {
  const tags = { service: `service-${index}`, team: "platform", environment: "production" };
  const output = (name: string, property: string) => `\${${name}${index}.${property}}`;
  const resources = {
    role: declare("iam.Role", {
      name: `service-${index}`,
      assumeRolePolicy: TRUST_POLICY,
      managedPolicyArns: index % 50 === 0 ? [] : undefined,
      tags,
    }),
    policy: declare("iam.Policy", { name: `service-${index}`, policy: reading(index), tags }),
    attachment: declare("iam.RolePolicyAttachment", {
      role: output("role", "name"),
      policyArn: output("policy", "arn"),
    }),
    bucket: declare("s3.Bucket", { bucket: `data-${index}`, tags }),
    bucketPolicy: declare("s3.BucketPolicy", {
      bucket: output("bucket", "id"),
      policy: reading(index, { AWS: "arn:aws:iam::111122223333:root" }),
    }),
    group: declare("ec2.SecurityGroup", { name: `service-${index}`, vpcId: "vpc-0a1b2c3d", tags }),
    rule: declare("vpc.SecurityGroupIngressRule", {
      securityGroupId: output("group", "id"),
      ipProtocol: "tcp",
      fromPort: 443,
      toPort: 443,
      cidrIpv4: "10.0.0.0/16",
    }),
    queue: declare("sqs.Queue", { name: `service-${index}`, visibilityTimeoutSeconds: 60, tags }),
    logs: declare("cloudwatch.LogGroup", { name: `/services/${index}`, retentionInDays: 30, tags }),
    handler: declare("lambda.Function", {
      role: output("role", "arn"),
      runtime: "nodejs22.x",
      handler: "index.handler",
      environment: { variables: { QUEUE: output("queue", "id"), BUCKET: output("bucket", "bucket") } },
      tags,
    }),
  };
  return Object.fromEntries(Object.entries(resources).map(([name, resource]) => [`${name}${index}`, resource]));
}

/** Programs of a given number of resources: an ordinary one, and the two that would make a naive rule quadratic. */
export const PROGRAMS = {
  services: (size: number) => times(size / 10, service),
  "attachments on one role": (size: number) => ({
    role: declare("iam.Role", {
      name: "shared",
      managedPolicyArns: Array.from({ length: size / 2 }, (_, index) => `arn:aws:iam::111122223333:policy/p${index}`),
    }),
    ...times(size - 1, (index) => ({
      [`attachment${index}`]: declare("iam.RolePolicyAttachment", {
        role: "${role.id}",
        policyArn: `arn:aws:iam::111122223333:policy/p${index}`,
      }),
    })),
  }),
  "owners of one setting": (size: number) =>
    times(size, (index) => ({
      [`policy${index}`]: declare("s3.BucketPolicy", { bucket: "shared", policy: reading(index, { AWS: "*" }) }),
    })),
};
