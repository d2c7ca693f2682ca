import assert from "node:assert/strict";
import { declare, secret, type Program } from "../../support/program";
import { pulumiProperty, terraformType } from "./names";
import { resourcesOf, translate } from "./program";
import { compactSchema } from "./schema";
import { patchState, withoutUnknowns } from "./values";

const text = { type: "string" };
const block = (attributes: object, block_types = {}) => ({ version: 0, block: { attributes, block_types } });
const listOf = (attributes: object) => ({ nesting_mode: "list", ...block(attributes) });

const schemas = {
  aws: compactSchema({
    provider: block(
      { skip_credentials_validation: { type: "bool" } },
      { ignore_tags: listOf({ keys: { type: ["set", "string"] } }) },
    ),
    resource_schemas: {
      aws_iam_role: block(
        { name: text, arn: text, assume_role_policy: text, tags: { type: ["map", "string"] } },
        { inline_policy: listOf({ name: text }) },
      ),
      aws_route_table: block({ route: { type: ["set", ["object", { cidr_block: "string", gateway_id: "string" }]] } }),
      aws_instance: block({}, { root_block_device: listOf({ kms_key_id: text, volume_size: { type: "number" } }) }),
      aws_db_instance: block({}),
      aws_s3_bucket: block({}),
      aws_api_gateway_rest_api: block({}),
      aws_lambda_function: block({ function_name: text, role: text }),
    },
  }),
};

const translated = (program: Program) => (translate({ program }, "s", schemas) as any).resource;

function configOf(...declaration: Parameters<typeof declare>) {
  const { provider, ...config } = Object.values<any>(translated({ it: declare(...declaration) }))[0].s_it;
  assert.equal(provider, "aws");
  return config;
}

describe("translating a program for OpenTofu", () => {
  it("finds each token's type", () => {
    const types = {
      "aws:ec2/instance:Instance": "aws_instance",
      "aws:rds/instance:Instance": "aws_db_instance",
      "aws:s3/bucketV2:BucketV2": "aws_s3_bucket",
      "aws:apigateway/restApi:RestApi": "aws_api_gateway_rest_api",
    };
    for (const [token, type] of Object.entries(types)) assert.equal(terraformType(token, schemas), type);
  });

  it("names what it cannot translate", () => {
    assert.throws(() => configOf("connect.Instance"), /no resource for aws:connect\/instance:Instance/);
    assert.throws(() => configOf("iam.Role", { inlinePolicies: [{ title: "" }] }), /inline_policy has no .*"title"/);
  });

  it("renames properties, plurals included, and leaves a map's keys alone", () => {
    assert.deepEqual(configOf("iam.Role", { inlinePolicies: [{ name: "a" }, {}], tags: { costCentre: "b" } }), {
      inline_policy: [{ name: "a" }, {}],
      tags: { costCentre: "b" },
    });
  });

  it("keeps an empty list and drops an unset property", () => {
    assert.deepEqual(configOf("ec2.RouteTable", { routes: [] }), { route: [] });
    assert.deepEqual(configOf("ec2.RouteTable", { routes: undefined }), {});
  });

  it("wraps a single block, and spells out an object's missing fields", () => {
    assert.deepEqual(configOf("ec2.Instance", { rootBlockDevice: { volumeSize: 8 } }), {
      root_block_device: [{ volume_size: 8 }],
    });
    assert.deepEqual(configOf("ec2.RouteTable", { routes: [{ gatewayId: "g" }] }), {
      route: [{ cidr_block: null, gateway_id: "g" }],
    });
  });

  it("writes a document as text, a secret as its value, and a policy variable as itself", () => {
    assert.deepEqual(configOf("iam.Role", { name: secret("%{x}"), assumeRolePolicy: { Resource: "${aws:userid}" } }), {
      name: "%%{x}",
      assume_role_policy: '{"Resource":"$${aws:userid}"}',
    });
  });

  it("follows references under their Terraform names, and creates resources in order", () => {
    const { aws_iam_role: roles } = translated({
      handler: declare("lambda.Function", { name: "f" }),
      group: declare("my:app:Component"),
      role: declare("iam.Role", { name: "for-${handler.name}-${handler.role}!" }),
    });
    const handler = "aws_lambda_function.s_handler";
    assert.equal(roles.s_role.name, `for-\${${handler}.function_name}-\${${handler}.role}!`);
    assert.deepEqual(roles.s_role.depends_on, [handler]);
    assert.equal(pulumiProperty("function_name", "aws_lambda_function"), "name");
  });

  it("translates the paths in ignoreChanges", () => {
    const ignored = (type: string, ...ignoreChanges: string[]) =>
      configOf(type, {}, { ignoreChanges }).lifecycle.ignore_changes;
    assert.deepEqual(ignored("iam.Role", "inlinePolicies", "inlinePolicies[1].name", "tags.aB", 'tags["a.b"]'), [
      "inline_policy",
      "inline_policy[1].name",
      'tags["aB"]',
      'tags["a.b"]',
    ]);
    assert.deepEqual(ignored("ec2.Instance", "rootBlockDevice.kmsKeyId"), ["root_block_device[0].kms_key_id"]);
  });

  it("decodes an explicit provider's settings, which SDKs send as text", () => {
    const program = {
      own: declare("pulumi:providers:aws", { skipCredentialsValidation: "true", ignoreTags: '{"keys":["k"]}' }),
      role: declare("iam.Role", {}, { provider: "own" }),
    };
    const { name, config } = resourcesOf(program, "s", schemas).role!.provider;
    assert.deepEqual(config, { skip_credentials_validation: true, ignore_tags: [{ keys: ["k"] }] });
    assert.notEqual(name, "aws");
    assert.equal(translated(program).aws_iam_role.s_role.provider, name);
  });
});

describe("preparing a state", () => {
  const { aws_instance: instance, aws_iam_role: role } = schemas.aws.resources;

  it("merges a block and replaces a map", () => {
    const device = { root_block_device: [{ kms_key_id: "alias", volume_size: 8 }] };
    assert.deepEqual(patchState(device, { rootBlockDevice: { kmsKeyId: "key" } }, instance!, ""), {
      root_block_device: [{ kms_key_id: "key", volume_size: 8 }],
    });
    assert.deepEqual(patchState({ name: "a", tags: { b: "" } }, { tags: { cD: "${e}" } }, role!, ""), {
      name: "a",
      tags: { cD: "${e}" },
    });
  });

  it("puts an empty value in place of each unknown", () => {
    const planned = { root_block_device: [{ volume_size: 8 }] };
    assert.deepEqual(withoutUnknowns(planned, { root_block_device: [{ kms_key_id: true }] }, instance!), {
      root_block_device: [{ kms_key_id: "", volume_size: 8 }],
    });
  });
});
