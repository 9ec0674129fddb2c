import { message } from "../../app/text.ts";
import { along, numberLine, type Storyboard } from "../examples/storyboard.ts";

export const LINE_EXAMPLE: Storyboard = {
  title: message("page.estimate.title"),
  text: message("page.estimate.primer"),
  beats: [
    { ...numberLine({ text: 0 }, { text: 100 }), asked: { text: 70, tone: "sun", x: 10, y: 1.4, size: 1.3 } },
    { fox: { character: "fox", x: along(0.45), y: 4.8 } },
    { panda: { character: "panda", x: along(0.74), y: 4.8 } },
    { lion: { character: "lion", x: along(0.92), y: 4.8 } },
    { asked: { x: along(0.7), y: 6.9, size: 1 } },
    { crown: { art: "crown", x: along(0.74), y: 3.2, size: 1.5 } },
  ],
};
