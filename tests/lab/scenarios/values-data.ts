import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { DATABASE, DATABASE_CLUSTER, ignoring, pair, REPLACES, returning, rewritten, TABLE, UPDATES } from "./_values";

const ZONES = ["us-east-1a", "us-east-1b", "us-east-1c"];
const zones = (type: string, engine: string, count: number): Scenario => ({
  id: "cluster-fewer-than-three-azs",
  name: type,
  ...REPLACES,
  ...pair(type, { ...DATABASE_CLUSTER, engine }, { availabilityZones: ZONES.slice(0, count) }),
  ...returning({ availabilityZones: ZONES }),
});

const directory = (domainName: string) => ({
  activeDirectoryConfiguration: {
    netbiosName: "FILES",
    selfManagedActiveDirectoryConfiguration: {
      dnsIps: ["10.0.0.1"],
      domainName,
      username: "user",
      password: "example",
    },
  },
});

const indexes = (capacity?: number) => ({
  globalSecondaryIndexes: [
    { name: "by-id", hashKey: "id", projectionType: "ALL", readCapacity: capacity, writeCapacity: capacity },
  ],
});

const provisioned = { it: declare("dynamodb.Table", { ...TABLE, readCapacity: 5, writeCapacity: 5 }) };
const READS = {
  serviceNamespace: "dynamodb",
  scalableDimension: "dynamodb:table:ReadCapacityUnits",
  minCapacity: 5,
  maxCapacity: 50,
};

const OBJECT = { bucket: "${bucket.bucket}", key: "file", content: "x" };
const MD5 = "9dd4e461268c8034f5c8564e155c67a6";
const SHA256 = "2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881";
const bucket = declare("s3.Bucket", { bucket: "%name%" });

export const scenarios: Scenario[] = [
  zones("rds.Cluster", "aurora-mysql", 2),
  zones("docdb.Cluster", "docdb", 1),
  {
    id: "rds-oracle-name-case",
    ...REPLACES,
    ...rewritten("rds.Instance", { ...DATABASE, engine: "oracle-se2" }, { dbName: "orcl" }, { dbName: "ORCL" }),
  },
  {
    id: "dms-id-case",
    name: "endpoint",
    ...REPLACES,
    ...rewritten(
      "dms.Endpoint",
      { endpointType: "source", engineName: "mysql" },
      { endpointId: "Orders" },
      { endpointId: "orders" },
    ),
  },
  {
    id: "dms-id-case",
    name: "subnet-group",
    ...REPLACES,
    ...rewritten(
      "dms.ReplicationSubnetGroup",
      { replicationSubnetGroupDescription: "subnets", subnetIds: ["subnet-a", "subnet-b"] },
      { replicationSubnetGroupId: "Main" },
      { replicationSubnetGroupId: "main" },
    ),
  },
  {
    id: "fsx-svm-domain-case",
    ...UPDATES,
    ...rewritten(
      "fsx.OntapStorageVirtualMachine",
      { fileSystemId: "fs-0123456789abcdef0", name: "files" },
      directory("corp.example.com"),
      directory("CORP.EXAMPLE.COM"),
    ),
  },
  {
    id: "dynamodb-on-demand-index-capacity",
    ...UPDATES,
    ...pair("dynamodb.Table", { ...TABLE, billingMode: "PAY_PER_REQUEST" }, indexes(5), indexes()),
    stored: { in: "moto", values: { it: indexes() } },
  },
  {
    id: "dynamodb-capacity-autoscaled",
    ...UPDATES,
    on: "readCapacity",
    shared: { target: declare("appautoscaling.Target", { ...READS, resourceId: "table/${it.name}" }) },
    program: provisioned,
    fixed: ignoring(provisioned, "readCapacity"),
    ...returning({ readCapacity: 20 }),
  },
  {
    id: "s3-etag-not-md5",
    name: "other-hash",
    ...UPDATES,
    shared: { bucket },
    ...pair("s3.BucketObjectv2", OBJECT, { etag: SHA256 }, { sourceHash: SHA256 }),
    controls: { md5: { program: { it: declare("s3.BucketObjectv2", { ...OBJECT, etag: MD5 }) } } },
  },
  {
    id: "s3-etag-not-md5",
    name: "kms",
    ...UPDATES,
    shared: { bucket },
    ...pair("s3.BucketObjectv2", { ...OBJECT, serverSideEncryption: "aws:kms" }, { etag: MD5 }, { sourceHash: MD5 }),
    stored: { in: "state", values: { it: { etag: SHA256.slice(0, 32) } } },
  },
  {
    id: "secret-stages-without-current",
    ...UPDATES,
    shared: { secret: declare("secretsmanager.Secret", { name: "%name%" }) },
    ...pair(
      "secretsmanager.SecretVersion",
      { secretId: "${secret.id}", secretString: "example" },
      { versionStages: ["mine"] },
      { versionStages: ["mine", "AWSCURRENT"] },
    ),
    stored: { in: "state", values: { it: { versionStages: ["mine", "AWSCURRENT"] } } },
  },
];
