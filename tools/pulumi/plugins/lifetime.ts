/** The CLI leaves its plugins running when it is killed, and 3.125 leaves the pack after `pulumi policy publish`. */
export function exitWithParent(): void {
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(), 1000).unref();
}
