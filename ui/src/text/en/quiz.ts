import { number, plural } from "..";
import type { QuestionLevel } from "../../platform";

export const text = {
  revival: {
    title: "Tut wakes",
    greeting:
      "“Who rattles the sticks? I am Tut, and I have waited over 3,000 years for a game! Before each move, you must answer my question. Get it wrong, and you lose that throw.”",
    makeBelieve: "The spirit is make-believe. His questions are about real things, old and new.",
    begin: "I am ready",
  },
  levelLabel: "Questions",
  setLabel: "What Tut asks",
  allQuestions: "All questions",
  onlySet: (name: string) => `Only “${name}”`,
  unnamedSet: "Your questions",
  level: { easy: "Easy", hard: "Hard" } satisfies Record<QuestionLevel, string>,
  threw: (value: number) => `Answer to play your ${number(value)}`,
  waiting: "Tut is waiting for your answer.",
  answer: "Answer",
  right: "That is right!",
  wrong: "You lose this throw",
  /** The first letters of the alphabet, which mark the answers and pick them from a keyboard. */
  letters: ["A", "B", "C", "D", "E", "F"],
  rightAnswer: "Right answer",
  yourWrongAnswer: "Your answer, which is wrong",
  makeMove: "Make my move",
  carryOn: "Continue",
  spoken: {
    right: (explanation: string) => `That is right! ${explanation}`,
    wrong: (answer: string, explanation: string) => `Not this time. The right answer is: ${answer}. ${explanation}`,
  },
  /** What Tut says. It is all play, and states no history. */
  tut: {
    yours: (name: string) => `${name}, this one is for you.`,
    asking: [
      "Not so fast! First, a question.",
      "Let us see what they teach you these days.",
      "I have had ages to think of this one.",
      "A riddle from your king, if you please.",
      "Think hard. I can wait. I am good at waiting.",
      "Here is one to make you scratch your head.",
      "No piece moves until you answer me this.",
    ],
    again: ["You have met this one before. Do you remember?", "This one got away from you once. Try again!"],
    losing: ["You are beating me? Me! Then try this one.", "I am letting you win, of course. Now, answer this."],
    winning: ["I seem to be winning. How very proper. Now then…", "Do keep up! Here is your chance."],
    right: [
      "By my golden beard, you know it!",
      "Splendid! I shall make you my royal scribe.",
      "Yes! Have you been peeking in my tomb?",
      "Well answered. You may move.",
      "Clever! I must find harder questions.",
    ],
    wrong: [
      "Aha! Not this time.",
      "A brave guess, but no. I shall ask it again.",
      "Got you! Never mind: now you know.",
      "No, my friend. Even a king had to learn it once.",
    ],
    playing: "I am keeping count, you know.",
    beaten: "Beaten, after all these years! Well played. Wake me again soon.",
    won: "The king wins! But that was my best game in ages. Shall we have another?",
  },
  recap: {
    open: "Tut’s questions",
    tally: (right: number, asked: number) =>
      asked === 0
        ? "You have not answered a question in this game yet."
        : plural(asked, {
            one: `You got ${number(right)} out of 1 question right.`,
            other: `You got ${number(right)} out of ${number(asked)} questions right.`,
          }),
    levelHint: "A change counts from the next new question.",
    missed: "The ones you missed",
    addOwn: "Add your own questions",
  },
};
