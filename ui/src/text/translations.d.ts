/** Made from the folders of `translations/` by `ui/translating/plugin.ts`. What is missing or outdated is left out. */
declare module "virtual:translations" {
  export const translations: Record<
    string,
    {
      name: string;
      direction: "ltr" | "rtl";
      /** ICU messages, by the number that the build gives to each sentence. */
      ui: () => Promise<(string | null)[]>;
      /** Plain text, by id. */
      content: () => Promise<Record<string, string>>;
    }
  >;
}
