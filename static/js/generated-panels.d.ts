// The server writes generated-panels.js from templates/pocket/panels.html. See web/pocket/generated.py.
export const PANELS: string;
