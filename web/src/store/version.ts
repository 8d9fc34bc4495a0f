/** One state of a game: who made it, and which of that writer's changes it was. */
export interface Revision {
  writer: string;
  count: number;
}

export interface Version {
  revision: Revision;
  /** The revisions of other writers that this one was played on from, latest first. */
  past?: Revision[];
}

/** Whether `version` is `revision`, or was played on from it. Either may come from damaged storage. */
export function includes(version: Version | undefined, revision: Revision | undefined): boolean {
  return [version?.revision]
    .concat(version?.past)
    .some((each) => each && each.writer === revision?.writer && each.count >= revision?.count);
}
