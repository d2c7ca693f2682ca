import type { Row } from "../row";
import { IAM_ROWS } from "./iam";
import { AUTOSCALING_ROWS } from "./autoscaling";
import { EC2_ROWS } from "./ec2";
import { NETWORK_ACL_ROWS } from "./network-acls";
import { ROUTE53_ROWS } from "./route53";
import { ROUTE_ROWS } from "./routes";
import { SECURITY_GROUP_ROWS } from "./security-groups";
import { VPC_ROWS } from "./vpc";
import { VPC_ENDPOINT_ROWS } from "./vpc-endpoints";
import { KMS_ROWS } from "./kms";
import { OPENSEARCH_ROWS } from "./opensearch";
import { S3_ROWS } from "./s3";
import { SECRETS_MANAGER_ROWS } from "./secrets-manager";
import { SNS_ROWS } from "./sns";
import { SQS_ROWS } from "./sqs";

/** The tables, under the headings that the generated list of rows gives them. */
export const TABLES: Readonly<Record<string, readonly Row[]>> = {
  IAM: IAM_ROWS,
  "Auto Scaling and classic load balancers": AUTOSCALING_ROWS,
  EC2: EC2_ROWS,
  "Network ACLs": NETWORK_ACL_ROWS,
  "Route 53": ROUTE53_ROWS,
  "Route tables": ROUTE_ROWS,
  "Security groups": SECURITY_GROUP_ROWS,
  VPC: VPC_ROWS,
  "VPC endpoints": VPC_ENDPOINT_ROWS,
  KMS: KMS_ROWS,
  "OpenSearch and Elasticsearch": OPENSEARCH_ROWS,
  S3: S3_ROWS,
  "Secrets Manager": SECRETS_MANAGER_ROWS,
  SNS: SNS_ROWS,
  SQS: SQS_ROWS,
};

export const ROWS: readonly Row[] = Object.values(TABLES).flat();
