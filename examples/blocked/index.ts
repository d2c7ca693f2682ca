import * as aws from "@pulumi/aws";

const worker = new aws.iam.Role("worker", {
  // This document has no Version, so AWS stores it with one, and it never matches again.
  assumeRolePolicy: JSON.stringify({
    Statement: [{ Effect: "Allow", Principal: { Service: "ec2.amazonaws.com" }, Action: "sts:AssumeRole" }],
  }),
  // This list owns all of the role's managed policies...
  managedPolicyArns: [aws.iam.ManagedPolicy.AmazonSSMManagedInstanceCore],
});

// ...so the role detaches this one, and the attachment then puts it back.
new aws.iam.RolePolicyAttachment("worker-ecr", {
  role: worker.name,
  policyArn: aws.iam.ManagedPolicy.AmazonEC2ContainerRegistryReadOnly,
});
