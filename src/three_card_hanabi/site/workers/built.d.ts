// The build puts these at the top of offline.js.

declare const VERSION: string;
declare const FILES: string[];
declare const FOR_LANGUAGE: Record<string, string[] | undefined>;
declare const TO_PRINT: string[];
