/** Begins the name of all that is stored, so that two sites under one origin keep apart. */
export const SCOPE = `foreword:${new URL("..", import.meta.url).pathname}`;
