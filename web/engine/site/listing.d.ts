/** foreword-site.json. py_model/site/listing.py writes it, and says what each part means. */
export interface Listing {
  files: Record<string, { size: number; digest: string }>;
  groups: Record<string, string[]>;
  packed: Record<string, { parts: string[]; gzipped: boolean }>;
  languages: Record<string, string>;
  packages: Record<string, string>;
  neural: { languages: string[]; width: number; capacity: number } | null;
}
