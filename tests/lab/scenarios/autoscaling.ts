import { ignoring, inVpc, vpc } from "../../support/network";
import { declare } from "../../support/program";
import type { Scenario } from "../scenario";

const template = declare("ec2.LaunchTemplate", { imageId: "ami-12c6146b", instanceType: "m5.large" });
const group = (props = {}, options = {}) =>
  declare(
    "autoscaling.Group",
    {
      name: "%name%",
      minSize: 0,
      maxSize: 2,
      availabilityZones: ["us-east-1a"],
      waitForCapacityTimeout: "0",
      launchTemplate: { id: "${template.id}" },
      ...props,
    },
    options,
  );
const targets = inVpc("lb.TargetGroup", { name: "%name%", port: 80, protocol: "HTTP" });
const attach = (name: string) =>
  declare("autoscaling.Attachment", { autoscalingGroupName: "${group.name}", lbTargetGroupArn: `\${${name}.arn}` });
const tag = { key: "team", value: "blue", propagateAtLaunch: false };

export const scenarios: Scenario[] = [
  {
    id: "asg-target-groups",
    shared: { vpc, template, a: targets, b: targets, attachment: attach("b") },
    program: { group: group({ targetGroupArns: ["${a.arn}"] }) },
    fixed: { group: group(), moved: attach("a") },
  },
  {
    id: "asg-tag",
    shared: { template, tag: declare("autoscaling.Tag", { autoscalingGroupName: "${group.name}", tag }) },
    program: { group: group() },
    fixed: { group: group({}, ignoring("tags")) },
  },
];
