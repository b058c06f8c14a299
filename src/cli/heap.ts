/**
 * On Node 24, parsing a long file makes V8 grow its space for new objects to 64 MB, which gains no time. Its flags
 * change between releases and an unknown one prints an error, so other versions are left alone.
 */
export async function limitHeapGrowth(nodeVersion: string): Promise<void> {
  if (nodeVersion.startsWith("24.")) (await import("node:v8")).setFlagsFromString("--semi-space-growth-factor=1");
}
