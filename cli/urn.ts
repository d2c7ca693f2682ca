export interface UrnParts {
  /** `urn:pulumi:dev::app::`, with which every URN of the stack starts. */
  readonly prefix: string;
  readonly stack: string;
  readonly project: string;
  readonly type: string;
  readonly name: string;
}

const SEPARATOR = "::";
const URN = /^urn:pulumi:(.*?)::(.*?)::/s;

/** A resource's name may hold the separator too; the parts before it cannot. */
export function resourceNameIn(urn: string): string | undefined {
  let end = 0;
  for (let part = 0; part < 3; part++) {
    const separator = urn.indexOf(SEPARATOR, end);
    if (separator < 0) return undefined;
    end = separator + SEPARATOR.length;
  }
  return urn.slice(end);
}

/** The parts of a URN, or of its start. Missing ones are empty. */
export function parseUrn(urn: string): UrnParts {
  const [prefix = "", stack = "", project = ""] = URN.exec(urn) ?? [];
  const type = urn.slice(prefix.length).split(SEPARATOR)[0]?.split("$").at(-1) ?? "";
  return { prefix, stack, project, type, name: resourceNameIn(urn) ?? "" };
}

/** `app/dev` */
export function stackNameIn(urn: string): string {
  const { project, stack } = parseUrn(urn);
  return `${project}/${stack}`;
}
