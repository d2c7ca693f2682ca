import { aws } from "../core/tokens";

/** `guardrail` is an Organizations service or resource control policy. */
export type DocumentKind = "identity" | "session" | "guardrail" | "endpoint" | "trust" | "resource";

/** The services that a rewrite or a refusal is on record for. */
export type Service =
  | "apigateway"
  | "iam"
  | "logs"
  | "logs-resource"
  | "oam"
  | "redshift"
  | "s3"
  | "s3-access-point"
  | "search"
  | "sns"
  | "sqs";

interface Traits {
  readonly service?: Service;
  /** The provider compares this property as text or as plain JSON, so it forgives no change of form. */
  readonly comparedLiterally?: true;
  /** A difference replaces the resource. */
  readonly replaces?: true;
  /** The provider refuses an empty string here. Elsewhere one means "no policy". */
  readonly refusesEmpty?: true;
}

/** A property that holds a document in IAM's policy grammar. */
export interface DocumentProperty extends Traits {
  readonly type: string;
  /** A pattern, as in `core/path.ts`. */
  readonly path: string;
  readonly kind: DocumentKind;
}

type Row = readonly [name: `${string}.${string}`, path: string, traits?: Traits];

const rows = (kind: DocumentKind, ...table: readonly Row[]): DocumentProperty[] =>
  table.flatMap(([name, path, traits]) => aws(name).map((type) => ({ type, path, kind, ...traits })));

export const DOCUMENT_PROPERTIES: readonly DocumentProperty[] = [
  ...rows("trust", ["iam.Role", "assumeRolePolicy", { service: "iam", refusesEmpty: true }]),
  ...rows(
    "identity",
    ["iam.GroupPolicy", "policy", { service: "iam", refusesEmpty: true }],
    ["iam.Policy", "policy", { service: "iam", refusesEmpty: true }],
    ["iam.Role", "inlinePolicies[].policy", { service: "iam" }],
    ["iam.RolePolicy", "policy", { service: "iam", refusesEmpty: true }],
    ["iam.UserPolicy", "policy", { service: "iam", refusesEmpty: true }],
    ["iot.Policy", "policy"],
    ["ssoadmin.PermissionSetInlinePolicy", "inlinePolicy", { refusesEmpty: true }],
  ),
  ...rows(
    "session",
    ["eks.PodIdentityAssociation", "policy"],
    ["rolesanywhere.Profile", "sessionPolicy", { comparedLiterally: true }],
    ["transfer.Access", "policy", { refusesEmpty: true }],
    ["transfer.User", "policy"],
  ),
  ...rows("guardrail", ["organizations.Policy", "content", { comparedLiterally: true }]),
  ...rows(
    "endpoint",
    ["ec2.VpcEndpoint", "policy"],
    ["ec2.VpcEndpointPolicy", "policy"],
    ["odb.Network", "kmsPolicyDocument", { comparedLiterally: true }],
    ["odb.Network", "s3PolicyDocument", { comparedLiterally: true }],
    ["odb.Network", "stsPolicyDocument", { comparedLiterally: true }],
  ),
  ...rows(
    "resource",
    ["acmpca.Policy", "policy"],
    ["amp.ResourcePolicy", "policyDocument", { refusesEmpty: true }],
    ["apigateway.DomainName", "policy"],
    ["apigateway.RestApi", "policy", { service: "apigateway" }],
    ["apigateway.RestApiPolicy", "policy", { service: "apigateway" }],
    ["backup.VaultPolicy", "policy"],
    ["bedrock.AgentcoreResourcePolicy", "policy"],
    ["cloudsearch.DomainServiceAccessPolicy", "accessPolicy"],
    ["cloudwatch.EventBusPolicy", "policy"],
    ["cloudwatch.LogDeliveryDestinationPolicy", "deliveryDestinationPolicy", { service: "logs", refusesEmpty: true }],
    ["cloudwatch.LogDestinationPolicy", "accessPolicy", { service: "logs" }],
    ["cloudwatch.LogResourcePolicy", "policyDocument", { service: "logs-resource" }],
    ["codeartifact.DomainPermissions", "policyDocument"],
    ["codeartifact.RepositoryPermissionsPolicy", "policyDocument"],
    ["codebuild.ResourcePolicy", "policy"],
    ["dsql.ClusterPolicy", "policy"],
    ["dynamodb.ResourcePolicy", "policy", { refusesEmpty: true }],
    ["ecr.RegistryPolicy", "policy"],
    ["ecr.RepositoryCreationTemplate", "repositoryPolicy"],
    ["ecr.RepositoryPolicy", "policy"],
    ["ecrpublic.RepositoryPolicy", "policy"],
    ["efs.FileSystemPolicy", "policy"],
    ["elasticsearch.Domain", "accessPolicies", { service: "search" }],
    ["elasticsearch.DomainPolicy", "accessPolicies", { service: "search" }],
    ["fsx.S3AccessPointAttachment", "s3AccessPoint.policy", { replaces: true, refusesEmpty: true }],
    ["glacier.Vault", "accessPolicy"],
    ["glacier.VaultLock", "policy", { replaces: true }],
    ["glue.ResourcePolicy", "policy"],
    ["kinesis.ResourcePolicy", "policy", { refusesEmpty: true }],
    ["kms.ExternalKey", "policy"],
    ["kms.Key", "policy"],
    ["kms.KeyPolicy", "policy"],
    ["kms.ReplicaExternalKey", "policy"],
    ["kms.ReplicaKey", "policy"],
    ["lambda.ResourcePolicy", "policy"],
    ["mediastore.ContainerPolicy", "policy", { refusesEmpty: true }],
    ["msk.ClusterPolicy", "policy"],
    ["networkfirewall.ResourcePolicy", "policy"],
    ["oam.SinkPolicy", "policy", { service: "oam" }],
    ["opensearch.Domain", "accessPolicies", { service: "search" }],
    ["opensearch.DomainPolicy", "accessPolicies", { service: "search" }],
    ["opensearchingest.ResourcePolicy", "policy"],
    ["organizations.ResourcePolicy", "content"],
    ["pinpoint.Smsvoicev2ResourcePolicy", "policy"],
    ["redshift.ResourcePolicy", "policy", { service: "redshift" }],
    ["redshiftserverless.ResourcePolicy", "policy"],
    ["s3.AccessPoint", "policy", { service: "s3-access-point" }],
    ["s3.Bucket", "policy", { service: "s3" }],
    ["s3.BucketPolicy", "policy", { service: "s3" }],
    ["s3.BucketV2", "policy", { service: "s3" }],
    ["s3.FilesFileSystemPolicy", "policy", { refusesEmpty: true }],
    ["s3.VectorsVectorBucketPolicy", "policy", { refusesEmpty: true }],
    ["s3control.AccessGrantsInstanceResourcePolicy", "policy", { refusesEmpty: true }],
    ["s3control.AccessPointPolicy", "policy", { service: "s3-access-point" }],
    ["s3control.BucketPolicy", "policy"],
    ["s3control.MultiRegionAccessPointPolicy", "details.policy"],
    ["s3control.ObjectLambdaAccessPointPolicy", "policy"],
    ["s3tables.TableBucketPolicy", "resourcePolicy", { refusesEmpty: true }],
    ["s3tables.TablePolicy", "resourcePolicy", { refusesEmpty: true }],
    ["sagemaker.ModelPackageGroupPolicy", "resourcePolicy"],
    ["schemas.RegistryPolicy", "policy"],
    ["secretsmanager.Secret", "policy"],
    ["secretsmanager.SecretPolicy", "policy"],
    ["ses.IdentityPolicy", "policy"],
    ["sesv2.EmailIdentityPolicy", "policy"],
    ["sns.Topic", "policy", { service: "sns" }],
    ["sns.TopicPolicy", "policy", { service: "sns" }],
    ["sqs.Queue", "policy", { service: "sqs" }],
    ["sqs.QueuePolicy", "policy", { service: "sqs" }],
    ["vpclattice.AuthPolicy", "policy"],
    ["vpclattice.ResourcePolicy", "policy"],
    ["xray.ResourcePolicy", "policyDocument", { comparedLiterally: true, refusesEmpty: true }],
  ),
];
