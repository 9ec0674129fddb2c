/** Something that the user can put right. Its message is the one line that they are shown. */
export class Mistake extends Error {}
