import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { ACCOUNT, ignoring, pair, REPLACES, returning, rewritten, ROLE_ARN, UPDATES } from "./_values";

const containers = (environment: object[]) => ({
  containerDefinitions: JSON.stringify([{ environment, essential: true, image: "app", memory: 128, name: "app" }]),
});
const GIVEN = { name: "A", value: "1" };

const SERVICE = { name: "web", cluster: "main", taskDefinition: "app:1" };
const STRATEGY = [{ capacityProvider: "FARGATE", weight: 1, base: 0 }];

const scaled = (name: string, count: object): Scenario => {
  const program = { it: declare("ecs.Service", { ...SERVICE, ...count }) };
  const target = {
    serviceNamespace: "ecs",
    scalableDimension: "ecs:service:DesiredCount",
    minCapacity: 1,
    maxCapacity: 9,
  };
  return {
    id: "ecs-desired-count-autoscaled",
    name,
    ...UPDATES,
    on: "desiredCount",
    shared: { target: declare("appautoscaling.Target", { ...target, resourceId: "service/main/${it.name}" }) },
    program,
    fixed: ignoring(program, "desiredCount"),
    ...returning({ desiredCount: 3 }),
  };
};

const MANAGED = { tags: [{ key: "AmazonECSManaged", value: "", propagateAtLaunch: true }] };
const GROUP_ARN = `arn:aws:autoscaling:us-east-1:${ACCOUNT}:autoScalingGroup:1:autoScalingGroupName/hosts`;
const GROUP = {
  name: "hosts",
  minSize: 0,
  maxSize: 3,
  availabilityZones: ["us-east-1a"],
  launchTemplate: { id: "lt-0a1b2c3d" },
};
const version = (number: string) => ({ launchTemplate: { id: "lt-0a1b2c3d", version: number } });

export const scenarios: Scenario[] = [
  {
    id: "ecs-task-size-units",
    ...REPLACES,
    ...rewritten(
      "ecs.TaskDefinition",
      { family: "%name%", ...containers([GIVEN]) },
      { cpu: "1 vCPU", memory: "2 GB" },
      { cpu: "1024", memory: "2048" },
    ),
  },
  {
    id: "ecs-env-without-value",
    ...REPLACES,
    ...rewritten("ecs.TaskDefinition", { family: "%name%" }, containers([GIVEN, { name: "B" }]), containers([GIVEN])),
  },
  {
    id: "nodegroup-symbolic-version",
    ...UPDATES,
    ...rewritten(
      "eks.NodeGroup",
      {
        clusterName: "main",
        nodeRoleArn: ROLE_ARN,
        subnetIds: ["subnet-0a1b2c3d"],
        scalingConfig: { minSize: 1, maxSize: 3, desiredSize: 1 },
      },
      version("$Latest"),
      version("1"),
    ),
  },
  {
    id: "asg-missing-ecs-managed-tag",
    ...UPDATES,
    shared: {
      hosts: declare("ecs.CapacityProvider", {
        name: "%name%",
        autoScalingGroupProvider: { autoScalingGroupArn: "${it.arn}" },
      }),
    },
    ...pair("autoscaling.Group", GROUP, { tags: [] }, MANAGED),
    ...returning({ ...MANAGED, arn: GROUP_ARN }),
  },
  {
    id: "ecs-default-capacity-strategy",
    pack: "warns",
    expect: { fails: /force_new_deployment/ },
    shared: {
      defaults: declare("ecs.ClusterCapacityProviders", {
        clusterName: "main",
        capacityProviders: ["FARGATE"],
        defaultCapacityProviderStrategies: STRATEGY,
      }),
    },
    ...pair("ecs.Service", SERVICE, {}, { capacityProviderStrategies: STRATEGY }),
    ...returning({ capacityProviderStrategies: STRATEGY }),
  },
  scaled("declared", { desiredCount: 1 }),
  scaled("unset", {}),
];
