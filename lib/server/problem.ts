/** Something that whoever runs Pipsum can put right. The command line prints its message and no stack. */
export class Problem extends Error {
  override name = "Problem";
}
