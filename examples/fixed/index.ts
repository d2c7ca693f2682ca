import * as aws from "@pulumi/aws";

const worker = new aws.iam.Role("worker", {
  assumeRolePolicy: JSON.stringify({
    Version: "2012-10-17",
    Statement: [{ Effect: "Allow", Principal: { Service: "ec2.amazonaws.com" }, Action: "sts:AssumeRole" }],
  }),
});

// Each policy now has one owner: its attachment.
new aws.iam.RolePolicyAttachment("worker-ssm", {
  role: worker.name,
  policyArn: aws.iam.ManagedPolicy.AmazonSSMManagedInstanceCore,
});

new aws.iam.RolePolicyAttachment("worker-ecr", {
  role: worker.name,
  policyArn: aws.iam.ManagedPolicy.AmazonEC2ContainerRegistryReadOnly,
});
