import { TRUST_POLICY } from "../../support/documents";
import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { ignoring, INSTANCE, pair, REPLACES, returning, UPDATES } from "./_values";

const vpc = declare("ec2.Vpc", { cidrBlock: "10.0.0.0/16" });
const network = { vpc, subnet: declare("ec2.Subnet", { vpcId: "${vpc.id}", cidrBlock: "10.0.1.0/24" }) };
const IN_SUBNET = { ...INSTANCE, subnetId: "${subnet.id}" };

const BY_ID = { vpcSecurityGroupIds: ["${group.id}"] };
const groupIds = pair("ec2.Instance", INSTANCE, { securityGroups: ["${group.id}"] }, BY_ID);

const publicIp = (name: string, address: Scenario["program"]): Scenario => ({
  id: "public-ip-false-with-eip",
  name,
  ...REPLACES,
  shared: { ...network, ...address },
  ...pair("ec2.Instance", IN_SUBNET, { associatePublicIpAddress: false }),
});

const IPV4 = { routeTableId: "rtb-0a1b2c3d", destinationCidrBlock: "0.0.0.0/0" };
const IPV6 = { routeTableId: "rtb-0a1b2c3d", destinationIpv6CidrBlock: "::/0" };
const NAT = "nat-0a1b2c3d";
const EGRESS_ONLY = "eigw-0a1b2c3d";
const misrouted = { id: "route-target-in-gateway-id", ...UPDATES };
const routes = (target: string) => ({ routes: [{ cidrBlock: "0.0.0.0/0", [target]: NAT }] });

const WEB = { protocol: "tcp", fromPort: 80, toPort: 80 };
const ignoringOwner = (keys: string[]) => ({
  provider: declare("pulumi:providers:aws", { ignoreTags: JSON.stringify({ keys }) }),
});
const tagged = (key: string) => ({
  it: declare("ec2.Vpc", { ...vpc.props, tags: { [key]: "team" } }, { provider: "provider" }),
});

export const scenarios: Scenario[] = [
  {
    id: "instance-security-group-ids",
    name: "ids",
    ...REPLACES,
    shared: { group: declare("ec2.SecurityGroup", { name: "%name%" }) },
    ...groupIds,
    controls: {
      names: { program: { it: declare("ec2.Instance", { ...INSTANCE, securityGroups: ["${group.name}"] }) } },
      ignored: { program: ignoring(groupIds.program, "securityGroups") },
    },
  },
  {
    id: "instance-security-group-ids",
    name: "names-in-own-vpc",
    expect: { fails: /InvalidGroup.NotFound/ },
    shared: { ...network, group: declare("ec2.SecurityGroup", { name: "%name%", vpcId: "${vpc.id}" }) },
    ...pair("ec2.Instance", IN_SUBNET, { securityGroups: ["${group.name}"] }, BY_ID),
  },
  publicIp("eip", { address: declare("ec2.Eip", { domain: "vpc", instance: "${it.id}" }) }),
  publicIp("association", {
    address: declare("ec2.Eip", { domain: "vpc" }),
    link: declare("ec2.EipAssociation", { allocationId: "${address.id}", instanceId: "${it.id}" }),
  }),
  {
    ...misrouted,
    name: "nat",
    shared: { nat: declare("ec2.NatGateway", { subnetId: "subnet-0a1b2c3d", connectivityType: "private" }) },
    ...pair("ec2.Route", IPV4, { gatewayId: "${nat.id}" }, { natGatewayId: "${nat.id}" }),
    ...returning({ gatewayId: "", natGatewayId: NAT }, { nat: { id: NAT } }),
  },
  {
    ...misrouted,
    name: "egress-only",
    ...pair("ec2.Route", IPV6, { gatewayId: EGRESS_ONLY }, { egressOnlyGatewayId: EGRESS_ONLY }),
    ...returning({ gatewayId: "", egressOnlyGatewayId: EGRESS_ONLY }),
  },
  {
    ...misrouted,
    name: "inline",
    ...pair("ec2.RouteTable", { vpcId: "vpc-0a1b2c3d" }, routes("gatewayId"), routes("natGatewayId")),
    ...returning(routes("natGatewayId")),
  },
  {
    id: "security-group-rule-no-source",
    ...UPDATES,
    ...pair(
      "ec2.SecurityGroup",
      { name: "%name%" },
      { ingress: [{ ...WEB, cidrBlocks: [] }] },
      { ingress: [{ ...WEB, cidrBlocks: ["10.0.0.0/8"] }] },
    ),
  },
  {
    id: "flow-log-star-suffix",
    ...REPLACES,
    silentInPreview: true,
    shared: {
      vpc,
      role: declare("iam.Role", { name: "%name%", assumeRolePolicy: TRUST_POLICY }),
      logs: declare("cloudwatch.LogGroup", { name: "%name%" }),
    },
    ...pair(
      "ec2.FlowLog",
      { vpcId: "${vpc.id}", trafficType: "ALL", iamRoleArn: "${role.arn}" },
      { logDestination: "${logs.arn}:*" },
      { logDestination: "${logs.arn}" },
    ),
  },
  {
    id: "tag-also-ignored",
    ...UPDATES,
    on: "tags",
    shared: ignoringOwner(["Owner"]),
    program: tagged("Owner"),
    fixed: tagged("Team"),
  },
  {
    id: "tag-aws-prefix",
    ...UPDATES,
    ...pair("ec2.Vpc", vpc.props, { tags: { "aws:team": "a" } }, { tags: { team: "a" } }),
  },
];
