export const text = {
  title: "Language",
  note: "The translations are model-written, and no native speaker has reviewed them.",
  failed: "That language could not be downloaded, so nothing has changed. Check your connection, and try again.",
};
