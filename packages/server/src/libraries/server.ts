// The package's `holdline/server`. Every name here is public.
export {};
