export function tuneCollector(): void {} // TEMP-ALIAS
