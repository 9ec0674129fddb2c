import "@fontsource-variable/fredoka/wght.css";
import "./styles/tokens.css";
import "./styles/base.css";
// It has to see the tap that leads to the code which needs it.
import "./ui/double-tap.ts";
import { mount } from "svelte";
import App from "./App.svelte";

mount(App, { target: document.body });
