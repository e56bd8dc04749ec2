/** What a new player is shown and offered during a game. */
export const text = {
  aim: "How to win",
  aims: {
    off: "Race all your pieces along the path and off the board. Be the first!",
    homes: "Race all your pieces to their homes at the far end. Be the first!",
    most: "Get more of your pieces off the board than your rival does.",
  },
  sidesToCome: "The sticks will decide who gets which pieces.",

  offer: "An offer",
  automaticThrows: "Shall the sticks throw themselves?",
  yes: "Yes, please",
  decided: "This race is all but decided.",
  finish: "Finish it",
  no: "No, thanks",
};
