import { t } from "../../app/text.ts";
import type { RecordParts } from "../game.ts";

export default {
  recap: ({ variant, moves }) =>
    t("page.estimate.recap", { kind: t("page.estimate.kind", { kind: variant }), answers: moves }),
} satisfies RecordParts;
