/** Bad input from outside. The message names the cause and is fit to show as it is. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly code: string = 'bad-input',
  ) {
    super(message);
  }
}
