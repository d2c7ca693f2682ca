// The types for which the provider needs its own account id. The provider's documented list is stale: the lab
// confirms this one.

import { aws } from "../core/tokens";

/** The outputs that the provider builds itself, by type. */
export const BUILT_ARNS: ReadonlyMap<string, string> = new Map([
  ...aws("apigateway.RestApi", "apigatewayv2.Api").map((type) => [type, "executionArn"] as const),
  ...aws(
    "appconfig.Application",
    "cognito.IdentityPool",
    "ebs.Volume",
    "ec2.Eip",
    "ec2.Instance",
    "ec2.LaunchTemplate",
    "guardduty.Detector",
    "ses.DomainIdentity",
    "ses.EmailIdentity",
    "ssm.Document",
    "vpc.SecurityGroupIngressRule",
  ).map((type) => [type, "arn"] as const),
]);

/** The types that cannot be deployed without it. */
export const FAILING_TYPES: ReadonlySet<string> = new Set(aws("athena.Workgroup", "glue.CatalogDatabase"));
