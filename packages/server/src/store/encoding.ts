export * from './backends/encoding.ts'; // TEMP-ALIAS
