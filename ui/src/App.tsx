import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import "./App.css";
import { Button, Failure, NoSuchPage, Notice, Page } from "./components";
import { deferred } from "./components/deferred";
import { openSheets } from "./components/Sheet";
import { Toast } from "./components/Toast";
import { appError, browser } from "./platform";
import { Launch } from "./screens/browser/Launch";
import { gallery } from "./state/gallery";
import { useFault } from "./state/faults";
import { focusInto } from "./state/focus";
import { languageChanges } from "./state/language";
import { shown } from "./state/router";
import { common } from "./text/en/common";
import { text } from "./text/en/errors";

/** In a browser, holds the app back until its core is here, and while another tab has the saved games. */
export function Gate({ children }: { children?: ComponentChildren }): VNode {
  return <>{browser && browser.launch.value.type !== "ready" ? <Launch browser={browser} /> : children}</>;
}

/** Stands in for the whole app while its database cannot be opened. */
export function CannotStart({ error, onRetry }: { error: unknown; onRetry: () => void }): VNode {
  const failure = appError(error);
  const isDownload = failure.type === "file";
  return (
    <main class="cannot-start">
      <h1>{isDownload ? text.cannotDownload : text.cannotStart}</h1>
      <Failure error={error} onRetry={onRetry} />
      {failure.type === "store" && (
        <p class="muted small selectable" dir="auto" translate={false}>
          {failure.detail}
        </p>
      )}
    </main>
  );
}

function Broken(): VNode {
  return (
    <Page title={common.brokenTitle}>
      <Notice tone="error" actions={<Button onClick={() => location.reload()}>{common.tryAgain}</Button>}>
        {common.broken}
      </Notice>
    </Page>
  );
}

/** One visit to a screen: it takes the focus, and a fault in it leaves the rest of the app working. */
function Visit({ children }: { children: ComponentChildren }): VNode {
  const failed = useFault();
  useLayoutEffect(() => {
    const main = document.querySelector("main");
    if (main && !main.contains(document.activeElement)) focusInto(main);
  }, []);
  return <>{failed ? <Broken /> : children}</>;
}

const Gallery = deferred(() => import("./screens/gallery"));

export function App(): VNode | null {
  if (!shown.value) return null;
  const { route, Screen = route.name ? Broken : NoSuchPage } = shown.value;
  const screen = (
    // Mounted afresh in a new language, since a screen may keep sentences in its state.
    <Visit key={`${route.key} ${languageChanges.value}`}>
      <Screen {...route.params} />
    </Visit>
  );
  return (
    <>
      {gallery.value ? <Gallery plan={gallery.value} route={route} screen={screen} /> : screen}
      {openSheets.value.length === 0 && <Toast />}
    </>
  );
}
