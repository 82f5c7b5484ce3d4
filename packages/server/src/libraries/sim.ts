// The package's `holdline/sim`. Every name here is public.
export {};
