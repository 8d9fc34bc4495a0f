import { refetch } from "../store/refetch";

let failures = 0;

/**
 * Imports a script of the site. A browser remembers an import that has failed or stalled, so a retry
 * gets a new address.
 */
export async function importScript<Module>(path: string, isRetry = false): Promise<Module> {
  if (isRetry) failures++;
  try {
    return await import(new URL(failures ? `${path}#${failures}` : path, location.href).href);
  } catch (error) {
    failures++;
    void refetch(path);
    throw error;
  }
}
