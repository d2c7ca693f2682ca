import { existsSync, readFileSync } from "node:fs";

export interface Violation {
  rule: string;
  level: string;
  urn: string;
  /** The resource's logical name. */
  name: string;
  /** The finding id that ends the message. */
  id?: string;
  message: string;
}

export interface Remediation {
  rule: string;
  name: string;
}

const nameOf = (urn: string) => urn.split("::").at(-1)!;

/** The policy events in a file written by `--event-log`. */
export function readPolicyEvents(file: string): { violations: Violation[]; remediations: Remediation[] } {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  const events = lines.filter(Boolean).map((line) => JSON.parse(line));
  return {
    violations: events
      .flatMap((event) => event.policyEvent ?? [])
      .map(({ policyName, enforcementLevel, resourceUrn = "", message }) => ({
        rule: policyName,
        level: enforcementLevel,
        urn: resourceUrn,
        name: nameOf(resourceUrn),
        id: /^\[([\w-]+)\] docs\//m.exec(message)?.[1],
        message: message.replace(/<\{%.*?%\}>/g, "").trim(),
      })),
    remediations: events
      .flatMap((event) => event.policyRemediationEvent ?? [])
      .map(({ policyName, resourceUrn }) => ({ rule: policyName, name: nameOf(resourceUrn) })),
  };
}
