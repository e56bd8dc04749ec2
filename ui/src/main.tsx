import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/languages.css";
import { firstAnswers } from "./state/first-answers";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App, CannotStart, Gate } from "./App";
import { reload, watchOpenedFiles } from "./platform";
import { followFinds } from "./play/board/look";
import { screens } from "./screens/table";
import { showError } from "./state/errors";
import { guardFocus } from "./state/focus";
import { gallery } from "./state/gallery";
import { followLanguage, guessLanguage } from "./state/language";
import { navigate, shown, startRouter } from "./state/router";
import { settings } from "./state/settings";
import { receiveFirstAnswers } from "./state/start";
import { guardTaps } from "./state/taps";

const root = document.getElementById("app") ?? document.body;

function prepare(): void {
  render(<Gate />, root);
  startRouter(screens);
}

async function launch(loading: Promise<void>): Promise<void> {
  try {
    await Promise.all([loading, guessLanguage().then(prepare)]);
  } catch (error) {
    return render(<CannotStart error={error} onRetry={reload} />, root);
  }
  await followLanguage();
  effect(() => void (document.documentElement.dataset.theme = settings.value.theme));
  followFinds();
  effect(() => void (root.dataset.screen = shown.value?.route.name ?? ""));
  render(
    <Gate>
      <App />
    </Gate>,
    root,
  );
  watchOpenedFiles((file) => gallery.peek() ?? navigate("import", { file }), showError);
}

// A long press or a right click would offer the web view's own menu, with Reload and Back.
addEventListener("contextmenu", (event) => {
  if (!(event.target instanceof Element && event.target.closest("input, textarea, .selectable")))
    event.preventDefault();
});
if (firstAnswers) {
  document.documentElement.toggleAttribute("data-linux", navigator.userAgent.includes("X11"));
  guardFocus(root);
  guardTaps();
  void launch(firstAnswers.then(receiveFirstAnswers));
}
