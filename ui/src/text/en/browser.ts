export const text = {
  downloading: "Getting Senet ready",
  onceOnly: "Downloading, just this once. Then it works with no internet.",

  elsewhere: "Senet is open in another tab",
  elsewhereHint: "Your games can be open in one place at a time. Every move is saved, so you can carry on here.",
  takeOver: "Play here",

  updateReady: "A new version is ready.",
  update: "Update",
  mayClear: "This browser may clear your games.",
  keepThem: "Keep them",
  canInstall: "Put Senet on this device.",
  install: "Install",
  nothingKept: "Nothing will be kept here: your games go when this tab closes.",

  keepTitle: "Keep your games",
  storage: {
    kept: "This browser has promised to keep your games, until you clear its data yourself.",
    "may-clear": "A browser may clear a site’s games when it is short of room, or after a long time with no visit.",
    none: "This browser stores nothing for Senet, as in a private tab. You can play, and save a backup before you leave.",
  },
  safariClears: "Safari may clear a site’s games after a week with no visit. An app on the Home Screen is spared that.",
  installTitle: "Install Senet",
  installHint: "It gets an icon of its own, and works with no internet.",
  installByMenu: "Look for “Install” or “Add to Home screen” in the browser’s menu.",
  tapShare: "Tap Share",
  tapAdd: "Tap Add to Home Screen",
  startsEmpty: "The installed app starts with no games. To bring these along, save a backup here and restore it there.",
  backUpTitle: "Save a backup",
  backUpHint: "One file holds everything, and opens on any device.",
};
