let failures = 0;

/** Imports a file of the site. A browser remembers a failed import, so a retry gets a new address. */
export async function importFile<Module>(path: string): Promise<Module> {
  try {
    return await import(new URL(failures ? `${path}#${failures}` : path, location.href).href);
  } catch (error) {
    failures++;
    throw error;
  }
}
