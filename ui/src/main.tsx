import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/languages.css";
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
import { refreshStart } from "./state/start";
import { guardTaps } from "./state/taps";

const root = document.getElementById("app") ?? document.body;

function prepare(): void {
  render(<Gate />, root);
  startRouter(screens);
}

async function launch(): Promise<void> {
  try {
    await Promise.all([refreshStart(), guessLanguage().then(prepare)]);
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
// public/too-old.js has run by now, and may have put its advice in the app's place.
if (!document.documentElement.hasAttribute("data-too-old")) {
  guardFocus(root);
  guardTaps();
  void launch();
}
