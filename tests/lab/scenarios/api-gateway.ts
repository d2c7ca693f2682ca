import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { roleArn, settingTwice } from "./_service-shapes";

const api = (props = {}) => declare("apigateway.RestApi", { name: "%name%", ...props });

const body = (path: string) =>
  JSON.stringify({
    openapi: "3.0.1",
    info: { title: "%name%", version: "1" },
    paths: {
      [path]: {
        get: {
          responses: { 200: { description: "ok" } },
          "x-amazon-apigateway-integration": { type: "HTTP_PROXY", httpMethod: "GET", uri: "http://example.test" },
        },
      },
    },
  });

export const scenarios: Scenario[] = [
  {
    id: "rest-api-body",
    shared: {
      part: declare("apigateway.Resource", { restApi: "${api.id}", parentId: "${api.rootResourceId}", pathPart: "b" }),
    },
    program: { api: api({ body: body("/a") }) },
    expect: "converges",
    pack: "warns",
    fixed: { api: api({ body: body("/a"), putRestApiMode: "merge" }) },
    controls: {
      "body-changes": {
        after: [{ program: { api: api({ body: body("/a") }) } }],
        program: { api: api({ body: body("/c") }) },
        expect: "settles-late",
        pack: "warns",
      },
      "merged-body-changes": {
        after: [{ program: { api: api({ body: body("/a"), putRestApiMode: "merge" }) } }],
        program: { api: api({ body: body("/c"), putRestApiMode: "merge" }) },
      },
    },
  },
  settingTwice(
    "api-gateway-account-twice",
    (role) => declare("apigateway.Account", { cloudwatchRoleArn: roleArn(role) }),
    ["a", "b"],
  ),
];
