// Reads the output of `tofu plan -json` and `tofu apply -json`.

export interface Events {
  changes: { address: string; action: string }[];
  /** `place` holds whatever names the resource: its address, its file's name or else the message. */
  errors: { place: string; message: string }[];
  /** The resources whose refresh or apply began and did not succeed. */
  unfinished: string[];
  applied: boolean;
}

export function readEvents(output: string): Events {
  const events: Events = { changes: [], errors: [], unfinished: [], applied: false };
  const open = new Set<string>();
  // The last line may be cut short if the call was stopped.
  for (const line of output.split("\n").slice(0, -1)) {
    if (!line.startsWith("{")) continue;
    const { type, change, diagnostic, hook } = JSON.parse(line);
    if (type === "planned_change" && !["noop", "import"].includes(change.action)) {
      events.changes.push({ address: change.resource.addr, action: change.action });
    } else if (type === "diagnostic" && diagnostic.severity === "error") {
      const message = [diagnostic.summary, diagnostic.detail].filter(Boolean).join(": ");
      events.errors.push({
        place: `${diagnostic.address ?? ""} ${diagnostic.range?.filename ?? message}`,
        message: message.replace(/\s+/g, " ").replace(/(RequestID|HostID): [^,]*, /g, ""),
      });
    } else if (type === "apply_start" || type === "refresh_start") {
      events.applied ||= type === "apply_start";
      open.add(hook.resource.addr);
    } else if (type === "apply_complete" || type === "refresh_complete") {
      open.delete(hook.resource.addr);
    }
  }
  return { ...events, unfinished: [...open] };
}
