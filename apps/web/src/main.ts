import "@fontsource-variable/fredoka/wght.css";
import "./styles/typefaces.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/layouts.css";
import "./ui/double-tap.ts";
import { mount } from "svelte";
import App from "./App.svelte";
import { outliveTranslators } from "./app/browser-translation.ts";
import { language } from "./app/language.svelte.ts";
import { retryFailedParts } from "./app/reload.ts";

retryFailedParts();
outliveTranslators(document.body);
const mended = "toSorted" in Array.prototype || import("./app/older-browsers.ts");
void Promise.all([language.start(), mended]).then(() => mount(App, { target: document.body }));
