import type { ReactNode } from "react";
import { SIGN_IN_CHANNEL } from "@/lib/client/sign-in";

// ES5, inline and ahead of the page: it must run in the very browsers that cannot run the rest.
// The two CSS features are the newest that Tailwind needs, and arrived no earlier than what Next needs.
// A page kept in the back-forward cache, or open in another tab, may be the last child's: it is loaded afresh.
const SCRIPT = `(function () {
  if (!(window.CSS && CSS.registerProperty && CSS.supports("color", "color-mix(in srgb, red, red)"))) {
    document.getElementById("old-browser").style.display = "block";
    if (window.stop) window.stop(); else document.execCommand("Stop");
    return;
  }
  var root = document.documentElement;
  addEventListener("pagehide", function () { root.hidden = true; });
  addEventListener("pageshow", function (event) { if (event.persisted) location.reload(); });
  new BroadcastChannel("${SIGN_IN_CHANNEL}").onmessage = function () { if (!root.hidden) location.reload(); };
})();`;

const PLAIN = { padding: "2em", font: "24px/1.4 sans-serif", textAlign: "center" } as const;

export interface BrowserWords {
  locale: string;
  oldBrowser: string;
  noScript: string;
}

/** In every language, because nobody has said yet who they are. */
export function BrowserGuard({ nonce, words }: { nonce?: string; words: BrowserWords[] }): ReactNode {
  const lines = (key: "oldBrowser" | "noScript"): ReactNode =>
    words.map((language) => (
      <p key={language.locale} lang={language.locale}>
        {language[key]}
      </p>
    ));
  return (
    <>
      <div id="old-browser" style={{ ...PLAIN, display: "none" }}>
        {lines("oldBrowser")}
        <p>Chrome 111+, Edge 111+, Safari 16.4+, Firefox 128+</p>
      </div>
      <noscript>
        <div style={PLAIN}>{lines("noScript")}</div>
      </noscript>
      <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: SCRIPT }} />
    </>
  );
}
