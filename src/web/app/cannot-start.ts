// Says why the page is blank, and what to do. It must run in browsers that can run nothing else
// here, so it is built as ES5: it has no `const`, imports nothing, and calls only what they have.

/** The build fills these in from the catalogues. */
declare var WORDS: Record<string, Words>;
declare var RULES_PATHS: Record<string, string>;

type Cause = "tooOld" | "tooOldTv" | "notLoaded";
type Words = Record<`cannotStart.${Cause}` | "common.reload" | "common.howToPlay", string>;

var SLOW_START_MS = 10000;
var NEEDED_FILES = "[type=module][src^='/assets/'], [rel=stylesheet][href^='/assets/']";
var notice: HTMLElement | undefined;

/** Something from each of HTML, CSS and JavaScript that is about as new as the build's target. */
function isNewEnough(): boolean {
  return Boolean(
    "noModule" in document.createElement("script") &&
      window.CSS?.supports("inset", "0") &&
      "replaceAll" in String.prototype &&
      window.Intl?.PluralRules &&
      window.ResizeObserver &&
      window.WebSocket,
  );
}

function oldBrowser(): Cause {
  var isTv = /^\/tv\b/.test(location.pathname) || /TV\b|Tizen|Web[0O]S/.test(navigator.userAgent);
  return isTv ? "tooOldTv" : "tooOld";
}

/** As `preferredLanguage`, but an invitation always comes before English. */
function readersLanguage(): string {
  var inAddress = (key: string): string | undefined =>
    new RegExp(`[?&]${key}=([\\w-]+)`).exec(location.search)?.[1];
  var spoken = (wish: string | undefined): string | undefined =>
    Object.keys(WORDS).filter((code) => new RegExp(`^${code}\\b`, "i").test(wish ?? ""))[0];
  var phones = (navigator.languages || [navigator.language]).map(spoken).filter(Boolean)[0];
  var notEnglish = phones === "en" ? "" : phones;
  var wishes = [inAddress("lang"), savedLanguage(), notEnglish, inAddress("in"), "en"];
  return wishes.map(spoken).filter(Boolean)[0] as string;
}

function savedLanguage(): string | undefined {
  try {
    return JSON.parse(localStorage.getItem("palat-do:v1:language") ?? '""');
  } catch {
    return undefined;
  }
}

function add(parent: HTMLElement, tag: string, text: string, style: string): HTMLElement {
  var element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  // The page's policy allows a style that is set this way, and the stylesheet may be missing.
  element.style.cssText = `display:block;${style}`;
  return element;
}

function say(cause: Cause): void {
  var language = readersLanguage();
  var words = WORDS[language] as Words;
  var page = "min-height:100vh;padding:8% 8%;background:#fff6e6;color:#33201a;text-align:center;";
  var way = "margin:1em auto;padding:.6em 1.2em;border-radius:1em;font:inherit;color:#33201a;";
  unsay();
  notice = add(
    document.body,
    "main",
    "",
    `${page}font:1.3rem/1.4 sans-serif;font-size:max(1.3rem,2.4vw)`,
  );
  notice.lang = language;
  add(notice, "h1", "Palat Do", "color:#8c1d35;font:bold 2em serif");
  add(notice, "p", words[`cannotStart.${cause}`], "margin:1em 0").setAttribute("role", "alert");
  if (cause === "notLoaded") {
    add(notice, "button", words["common.reload"], `${way}background:#f9b021`).onclick = () =>
      location.reload();
  } else {
    // Without its fragment, which may be a private link.
    add(notice, "b", location.host + location.pathname, "word-wrap:break-word");
    add(notice, "a", words["common.howToPlay"], way).setAttribute(
      "href",
      RULES_PATHS[language] as string,
    );
  }
}

function unsay(): void {
  notice?.parentNode?.removeChild(notice);
}

function watchStart(): void {
  var failure: Cause | undefined = isNewEnough() ? undefined : oldBrowser();
  var noteFailure = (event: ErrorEvent): void => {
    var target = event.target as Element;
    if (target !== (window as EventTarget)) {
      if (target.matches?.(NEEDED_FILES)) failure ??= "notLoaded";
    } else if (event.filename?.indexOf(`${location.host}/assets/`) > 0) {
      failure ??= /SyntaxError/.test(event.message) ? oldBrowser() : "notLoaded";
    }
  };
  addEventListener("error", noteFailure, true);

  // By then the page's code has run, or has failed to.
  addEventListener("DOMContentLoaded", () => {
    var app = document.getElementById("app") as HTMLElement;
    var isShowing = (): boolean => Boolean(app.firstChild);
    removeEventListener("error", noteFailure, true);
    if (failure) {
      app.style.display = "none";
      say(failure);
    } else {
      // The words may still come, and the page then takes over.
      setTimeout(() => isShowing() || say("notLoaded"), SLOW_START_MS);
      if (!isShowing()) new MutationObserver(unsay).observe(app, { childList: true });
    }
  });
}

watchStart();

export {};
