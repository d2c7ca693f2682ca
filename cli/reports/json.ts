import type { Report } from "./report";

export function jsonReport({ findings, failures }: Report): string {
  const report = {
    version: 1,
    findings: findings.map(({ rule, id, level, urn, related, message }) => ({
      rule,
      id,
      level,
      urn,
      related,
      message,
    })),
    // Without this, the file from a failed run would read as clean.
    ...(failures.length > 0 && { errors: failures }),
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}
