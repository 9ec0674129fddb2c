import { t } from "../../../app/text.ts";
import { workbookOfSheets } from "../../../components/workbook.ts";
import { saveFile } from "../../../ui/save-file.ts";
import { FIELDS } from "./columns.ts";
import { titleOf, type QuestionSet } from "./set.ts";
import { cellsOf } from "./spreadsheet.ts";
import { titleText } from "./wording.ts";

/** A workbook and no CSV, because only a workbook can say that =1+1 is text and that 1.234 is a number. */
export async function saveWorkbook(set: QuestionSet): Promise<void> {
  const headings = FIELDS.map((field) => t("page.sets.field", { field }));
  const blob = await workbookOfSheets([{ title: titleOf(set.title), headings, rows: cellsOf(set) }]);
  saveFile(blob, `${titleText(set.title)}.xlsx`);
}
