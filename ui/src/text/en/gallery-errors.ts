import { number, type Sentences } from "..";
import type { GalleryError } from "../../platform";

export const text = {
  "no-activity": "Choose at least one activity.",
  "idle-minutes": ({ most }) => `The screen can wait ${number(most)} minutes at most.`,
  "pin-digits": ({ least, most }) => `A PIN has ${number(least)} to ${number(most)} digits.`,
  "already-open": "Gallery mode is on already.",
  "wrong-pin": "That is not the PIN.",
  "too-many-tries": "Too many wrong PINs. Wait a minute, then try again.",
} satisfies Sentences<GalleryError>;
