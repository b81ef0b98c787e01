import type { ReactNode } from "react";
import { SIGN_IN_CHANNEL } from "@/lib/client/sign-in";

// Shows a notice in a browser that is too old. It is inline ES5, so that it runs where the rest of the page cannot.
// It tests the two newest CSS features that Tailwind needs; a browser that has them can also run Next.
// It also reloads a page after Back, or after a sign-in in another tab, since it may show the previous child's work.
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

/** Its notices are in every language, because nobody has signed in yet. */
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
