/** The app as a gallery's visitors meet it. The core keeps their games apart from the owner's. */
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Sheet } from "../../components";
import { Languages } from "../../components/Languages";
import { call, type GalleryPlan } from "../../platform";
import { fillScreen, keepAwake } from "../../platform/device";
import { showError } from "../../state/errors";
import { forgetVisitorsLanguage, languagesOnOffer } from "../../state/language";
import { goHome, type Route, type ScreenName } from "../../state/router";
import { refreshStart } from "../../state/start";
import { text } from "../../text/en/gallery";
import { Invitation, Menu } from "./Front";
import "./gallery.css";
import { useIdle } from "./idle";

/** Any other screen leads back to the menu, however it was reached. */
const FOR_VISITORS: readonly (string | undefined)[] = [
  "game",
  "replay",
  "review",
  "full-review",
  "lesson",
  "puzzle",
  "history",
  "history-page",
  "glossary",
] satisfies ScreenName[];

/** Fills the screen and keeps it on. A browser allows the first only after a touch, and drops the second when hidden. */
function useWholeScreen(): void {
  useLayoutEffect(() => {
    const [fill, wake] = [(): void => fillScreen(true), (): void => keepAwake(!document.hidden)];
    document.documentElement.toggleAttribute("data-gallery", true);
    document.addEventListener("click", fill);
    document.addEventListener("visibilitychange", wake);
    fill();
    wake();
    return () => {
      document.documentElement.toggleAttribute("data-gallery", false);
      document.removeEventListener("click", fill);
      document.removeEventListener("visibilitychange", wake);
      fillScreen(false);
      keepAwake(false);
    };
  }, []);
}

interface GalleryProps {
  plan: GalleryPlan;
  route: Route;
  screen: VNode;
}

export default function Gallery({ plan, route, screen }: GalleryProps): VNode {
  const [visited, setVisited] = useState(false);
  const isShown = visited && FOR_VISITORS.includes(route.name);
  useWholeScreen();
  useLayoutEffect(() => forgetVisitorsLanguage, []);
  useLayoutEffect(() => {
    if (!isShown && route.name !== "home") goHome();
  }, [isShown, route]);

  function endVisit(): void {
    setVisited(false);
    forgetVisitorsLanguage();
    call("next_visitor", {}).then(refreshStart).catch(showError);
  }
  const { isAsking, stay } = useIdle(visited ? plan.idleMinutes : undefined, endVisit);

  if (!visited) return <Invitation onTouch={() => setVisited(true)} />;
  const keepGoing = (
    <Button variant="primary" large onClick={stay}>
      {text.stay}
    </Button>
  );
  return (
    <>
      <div class="gallery-visit">
        <div>{isShown ? screen : <Menu activities={plan.activities} onFinish={endVisit} />}</div>
        {languagesOnOffer.value.length > 1 && (
          // In one order for all, so that no button moves from under the finger.
          <aside class="gallery-languages" dir="ltr">
            <Languages />
          </aside>
        )}
      </div>
      {isAsking && (
        <Sheet title={text.stillThere} onClose={stay} footer={keepGoing}>
          <p>{text.startsAfresh}</p>
        </Sheet>
      )}
    </>
  );
}
