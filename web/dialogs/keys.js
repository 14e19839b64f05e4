// Rebinding the letter keys.

export const keys = () => null;
