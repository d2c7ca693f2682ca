interface UrnParts {
  /** `urn:pulumi:dev::app::`, with which every URN of the stack starts. */
  readonly prefix: string;
  readonly stack: string;
  readonly project: string;
  readonly type: string;
  readonly name: string;
}

const SEPARATOR = "::";
const URN = /^urn:pulumi:(.*?)::(.*?)::/s;

export function isUrn(text: string): boolean {
  return text.startsWith("urn:pulumi:") && startOfName(text) > 0;
}

export function resourceNameIn(urn: string): string {
  return urn.slice(startOfName(urn) || urn.length);
}

/** A resource's name may hold the separator too; the parts before it cannot. Zero if there is no name. */
function startOfName(urn: string): number {
  let start = 0;
  for (let part = 0; part < 3; part++) {
    const separator = urn.indexOf(SEPARATOR, start);
    if (separator < 0) return 0;
    start = separator + SEPARATOR.length;
  }
  return start;
}

/** The parts of a URN, or of its start. Missing ones are empty. */
export function parseUrn(urn: string): UrnParts {
  const [prefix = "", stack = "", project = ""] = URN.exec(urn) ?? [];
  const type = urn.slice(prefix.length).split(SEPARATOR)[0]?.split("$").at(-1) ?? "";
  return { prefix, stack, project, type, name: resourceNameIn(urn) };
}

/** `app/dev` */
export function stackNameIn(urn: string): string {
  const { project, stack } = parseUrn(urn);
  return `${project}/${stack}`;
}
