"""The rules as JavaScript that knows no host, and its linking to the runtime in sheet_workers/."""
