export const text = {
  title: "For teachers and museums",
  hint: "A class, pages to print, and gallery mode",
  intro: "No account is needed, and nothing leaves this device unless you send it.",
  doors: {
    questions: "Your own questions",
    class: "Your class",
    tablet: "On a pupil’s tablet",
    paper: "Pages to print",
    gallery: "Gallery mode",
  },
  details: {
    questions: "Type them, or bring them from a spreadsheet, for games against Tut.",
    class: "Paste the names, hand out the work, and see who learned what.",
    tablet: "Open the hand-out, choose names, and hand in the results.",
    paper: "A board, sticks, a rule card and a worksheet.",
    gallery: "For a touch screen that is left alone.",
  },
};
