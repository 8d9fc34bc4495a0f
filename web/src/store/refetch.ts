/**
 * Downloads a file again, to replace the copy in the browser's cache. The site's files are cached
 * for a year, so one that arrived broken would otherwise stay broken. It never fails.
 */
export async function refetch(path: string): Promise<undefined> {
  await fetch(path, { cache: "reload" })
    .then((response) => response.arrayBuffer())
    .catch(() => {});
}
