// Small valid documents for programs whose subject is something else.

export const documentOf = (...statements: object[]) => JSON.stringify({ Version: "2012-10-17", Statement: statements });

export const TRUST_POLICY = documentOf({
  Effect: "Allow",
  Principal: { Service: "ec2.amazonaws.com" },
  Action: "sts:AssumeRole",
});

export const identityPolicy = (action: string) => documentOf({ Effect: "Allow", Action: action, Resource: "*" });

export const resourcePolicy = (action: string) =>
  documentOf({ Effect: "Allow", Principal: { AWS: "arn:aws:iam::123456789012:root" }, Action: action, Resource: "*" });
