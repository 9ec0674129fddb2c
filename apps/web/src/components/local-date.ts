/** For spreadsheets and date fields, which have no time zone: in UTC it reads as this device's clock did. */
export function localDate(at: number): Date {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000);
}
