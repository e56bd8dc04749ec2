export const PIN = "2468";

export const EVERY_ACTIVITY = "quick-game two-players whole-game tut twenty mehen lesson puzzle history".split(" ");

export const openGallery = (core, activities = ["quick-game", "two-players", "lesson", "history"], languages = []) =>
  core.call("open_gallery", { plan: { activities, idleMinutes: 2, languages }, pin: PIN });

/** Enters a PIN on the pad that is on show. */
export async function enterPin(page, pin) {
  for (const digit of pin) await page.locator(`[data-digit="${digit}"]`).click();
  await page.locator('.pin [data-hook="confirm"]').click();
}
